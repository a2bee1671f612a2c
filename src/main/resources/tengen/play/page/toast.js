// @ts-check
/** A short message beside the board, or inside the dialog that is open. */
import { CallError } from "./api.js";
import { byId } from "./dom.js";

const LEAST_MILLIS = 2500;
const MILLIS_PER_CHARACTER = 50;

let timer = 0;

/** @type {(message: string) => void} */
export function toast(message) {
  byId("toast").textContent = message;
  byId("toast").hidden = false;
  clearTimeout(timer);
  timer = window.setTimeout(clearToast, LEAST_MILLIS + MILLIS_PER_CHARACTER * message.length);
}

/** @type {() => void} */
export function clearToast() {
  byId("toast").hidden = true;
}

/**
 * Says why a call failed. Any other error is a bug, and goes on to the console.
 * @type {(error: unknown) => void}
 */
export function report(error) {
  if (!(error instanceof CallError)) {
    throw error;
  }
  const place = document.querySelector("dialog[open] .error");
  if (place) {
    place.textContent = error.message;
    place
      .closest("dialog")
      ?.addEventListener("close", () => place.replaceChildren(), { once: true });
  } else {
    toast(error.message);
  }
}
