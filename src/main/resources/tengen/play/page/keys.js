// @ts-check
/** Keyboard shortcuts. Each presses a control, so it is off whenever that control is. */
import { pressOnBoard } from "./aim.js";
import { byId } from "./dom.js";

/** @type {Record<string, string | undefined>} */
const CONTROLS = {
  u: "undo",
  r: "redo",
  h: "hint",
  n: "numbers",
  "?": "help",
  home: "first",
  pageup: "back",
  pagedown: "forward",
  end: "last",
};

/** @type {(event: KeyboardEvent) => string | undefined} */
function controlFor(event) {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    return key === "z" ? (event.shiftKey ? "redo" : "undo") : undefined;
  }
  if (key === "a") {
    return byId("analysis").hidden ? "show-analysis" : "show-moves";
  }
  return CONTROLS[key];
}

/** @type {() => void} */
export function listenToKeys() {
  document.addEventListener("keydown", (event) => {
    if (event.altKey || document.querySelector("dialog[open]")) {
      return;
    }
    const control = controlFor(event);
    if (control) {
      byId(control).click();
    }
    if (control || (!event.ctrlKey && !event.metaKey && pressOnBoard(event.key))) {
      event.preventDefault();
    }
  });
}
