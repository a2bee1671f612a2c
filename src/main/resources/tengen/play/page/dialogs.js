// @ts-check
/** Opening and closing dialogs, and asking questions. */
import { button, byId, find } from "./dom.js";

/** @type {(id: string) => HTMLDialogElement} */
export const dialog = (id) => find(id, HTMLDialogElement);

/**
 * Asks a question, and gives the index of the answer, or -1 for Cancel.
 * @type {(question: string, answers: string[], ...fields: HTMLElement[]) => Promise<number>}
 */
export function ask(question, answers, ...fields) {
  const box = dialog("confirm");
  byId("question").textContent = question;
  byId("fields").replaceChildren(...fields);
  byId("answers").replaceChildren(
    ...answers.map((answer, i) =>
      button({ id: `answer-${i}`, class: "primary" }, () => box.close(String(i)), answer),
    ),
  );
  box.returnValue = "-1";
  box.showModal();
  return new Promise((resolve) => {
    box.addEventListener("close", () => resolve(Number(box.returnValue || -1)), { once: true });
  });
}

/** @type {(question: string, yes: string) => Promise<boolean>} */
export const confirm = async (question, yes) => (await ask(question, [yes])) === 0;

/** @type {() => void} */
export function listenToDialogs() {
  for (const closer of document.querySelectorAll("[data-close]")) {
    closer.addEventListener("click", () => closer.closest("dialog")?.close());
  }
}
