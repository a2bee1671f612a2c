// @ts-check
/** A short message over the board. */
import { CallError } from "./api.js";
import { byId } from "./dom.js";

const LEAST_MILLIS = 2500;
const MILLIS_PER_CHARACTER = 40;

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
  toast(error.message);
}
