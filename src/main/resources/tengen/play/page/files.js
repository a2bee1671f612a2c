// @ts-check
/** Saving and opening games. The browser reads and writes the files; the server sees only their text. */
import { post, request } from "./api.js";
import { confirm } from "./dialogs.js";
import { byId, find, html } from "./dom.js";
import { isInProgress, receive } from "./game.js";
import { report, toast } from "./toast.js";
import { word } from "./words.js";

/** The server's limit, checked here too since a browser hides the answer to an upload cut short. */
const MAX_BYTES = 1 << 20;
const DOWNLOAD_MILLIS = 60_000;

/** @type {() => Promise<void>} */
async function save() {
  const url = URL.createObjectURL(await (await request("save")).blob());
  // Swedish dates are written as ISO 8601, and this way in local time.
  const stamp = new Date().toLocaleString("sv").slice(0, 16).replace(" ", "-").replace(":", "");
  html("a", { href: url, download: `tengen-${stamp}.sgf` }).click();
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_MILLIS);
}

/** @type {(file: File | undefined) => Promise<void>} */
async function open(file) {
  if (file && file.size > MAX_BYTES) {
    toast(word("error.tooLarge"));
  } else if (file && (!isInProgress() || (await confirm(word("page.askOpen", file.name), word("page.open"))))) {
    receive(await post("load", file));
    toast(word("page.loaded", file.name));
  }
}

/** @type {() => void} */
export function listenToFiles() {
  const picker = find("file", HTMLInputElement);
  byId("save").addEventListener("click", () => save().catch(report));
  byId("open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    open(picker.files?.[0]).catch(report);
    picker.value = "";
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]).catch(report);
  });
}
