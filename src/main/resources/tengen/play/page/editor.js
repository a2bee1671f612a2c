// @ts-check
/** The position editor. The game stays as it is until Done opens the position as a record. */
import { divert } from "./aim.js";
import { post } from "./api.js";
import { board } from "./board.js";
import { byId, enable, find } from "./dom.js";
import { game, onChange } from "./game.js";
import { openPrepared } from "./shelf.js";
import { report } from "./toast.js";

/** @typedef {import("./types.js").Colour} Colour */

const form = find("editor", HTMLFormElement);

/** @type {Map<string, Colour> | null} Null while the editor is closed. */
let stones = null;

/** @type {(name: string) => HTMLInputElement} */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @type {() => Colour} */
const brush = () => (field("brush").value === "white" ? "white" : "black");

/** @type {() => boolean} */
export const isEditing = () => stones !== null;

/** @type {(point: string) => void} */
function toggle(point) {
  if (!stones?.delete(point)) {
    stones?.set(point, brush());
  }
  drawEditor();
}

/** @type {() => void} */
export function drawEditor() {
  document.body.classList.toggle("editing", isEditing());
  form.hidden = !isEditing();
  enable({ new: !stones, invite: !stones, open: !stones, save: !stones });
  if (stones) {
    board.setStones([...stones].map(([point, colour]) => ({ point, colour })));
  }
  divert(
    "editor",
    stones && { choose: toggle, ghost: (point) => (stones?.has(point) ? null : brush()) },
  );
}

/** @type {() => Promise<boolean>} */
async function submit() {
  /** @type {(colour: Colour) => string} */
  const points = (colour) =>
    [...(stones ?? [])].flatMap(([point, own]) => (own === colour ? point : [])).join("");
  await post("edit", {
    rule: field("rule").value,
    width: board.width,
    height: board.height,
    black: points("black"),
    white: points("white"),
    whiteToMove: field("toMove").value === "white",
  });
  return openPrepared([]);
}

/** @type {(redraw: () => void) => void} */
export function listenToEditor(redraw) {
  const close = () => {
    stones = null;
    redraw();
  };
  onChange((before) => before?.place.root !== game.place.root && stones && close());
  byId("edit").addEventListener("click", () => {
    stones = new Map(game.board.stones.map(({ point, colour }) => [point, colour]));
    field("toMove").value = field("brush").value = game.board.toMove;
    field("rule").value = game.choices.rule;
    drawEditor();
  });
  byId("editor-clear").addEventListener("click", () => {
    stones?.clear();
    drawEditor();
  });
  byId("editor-cancel").addEventListener("click", close);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit().catch(report);
  });
}
