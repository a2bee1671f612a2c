// @ts-check
/** Hands a file to the browser to save. */
import { html } from "./dom.js";

const DOWNLOAD_MILLIS = 60_000;

/** @type {(content: Blob, extension: string) => void} */
export function download(content, extension) {
  const url = URL.createObjectURL(content);
  // Swedish dates are written as ISO 8601, and this way in local time.
  const stamp = new Date().toLocaleString("sv").slice(0, 16).replace(" ", "-").replace(":", "");
  html("a", { href: url, download: `tengen-${stamp}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_MILLIS);
}
