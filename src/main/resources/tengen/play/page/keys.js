// @ts-check
/** Keyboard shortcuts. Most press a control, and so are off whenever that control is. */
import { pressOnBoard } from "./aim.js";
import { byId } from "./dom.js";
import { isEditing } from "./editor.js";
import { act } from "./game.js";
import { isStudying } from "./tools.js";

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

/** @type {Record<string, string | undefined>} */
const TREE_STEPS = { ArrowLeft: "back", ArrowRight: "forward", ArrowUp: "up", ArrowDown: "down" };

/** @type {(event: KeyboardEvent) => string | undefined} */
function controlFor(event) {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    return key === "z" ? (event.shiftKey ? "redo" : "undo") : undefined;
  }
  if (key === "a") {
    return byId("analysis").hidden ? "show-analysis" : "show-moves";
  }
  return key === "delete" && isStudying() ? "delete" : CONTROLS[key];
}

/** @type {(event: KeyboardEvent) => boolean} Says whether the key meant anything. */
function press(event) {
  const plain = !event.ctrlKey && !event.metaKey;
  const control = isEditing() ? undefined : controlFor(event);
  const step =
    plain && !event.shiftKey && isStudying() && !isEditing() ? TREE_STEPS[event.key] : undefined;
  if (control) {
    byId(control).click();
  } else if (step) {
    act(step);
  }
  return Boolean(control ?? step) || (plain && pressOnBoard(event.key));
}

/** @type {() => void} */
export function listenToKeys() {
  document.addEventListener("keydown", (event) => {
    const typing =
      event.target instanceof Element && event.target.matches("textarea, select, [type=radio]");
    if (!typing && !event.altKey && !document.querySelector("dialog[open]") && press(event)) {
      event.preventDefault();
    }
  });
}
