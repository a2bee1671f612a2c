// @ts-check
/** Opening and closing dialogs, and asking before something that loses a game. */
import { byId, find } from "./dom.js";

/** @type {(id: string) => HTMLDialogElement} */
export const dialog = (id) => find(id, HTMLDialogElement);

/** @type {(question: string, yes: string) => Promise<boolean>} */
export function confirm(question, yes) {
  const box = dialog("confirm");
  byId("question").textContent = question;
  byId("yes").textContent = yes;
  box.returnValue = "";
  box.showModal();
  return new Promise((resolve) => {
    box.addEventListener("close", () => resolve(box.returnValue === "yes"), { once: true });
  });
}

/** @type {() => void} */
export function listenToDialogs() {
  byId("yes").addEventListener("click", () => dialog("confirm").close("yes"));
  for (const closer of document.querySelectorAll("[data-close]")) {
    closer.addEventListener("click", () => closer.closest("dialog")?.close());
  }
}
