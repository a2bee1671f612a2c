// @ts-check
/** The study tools: comments, labels and marks, and what changes the tree. */
import { divert } from "./aim.js";
import { ask } from "./dialogs.js";
import { byId, enable, find, html } from "./dom.js";
import { act, command, game, isOver } from "./game.js";
import { toast } from "./toast.js";
import { word } from "./words.js";

const SAVE_AFTER_MILLIS = 400;
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

const comment = find("comment", HTMLTextAreaElement);
const tool = find("tool", HTMLSelectElement);

/** The node whose comment the box holds, and how many changes to it the server has yet to confirm. */
let commented = 0;
let unconfirmed = 0;
let timer = 0;

/** @type {() => boolean} */
export const isStudying = () => find("study-mode", HTMLInputElement).checked;

/** @type {() => Promise<void>} */
export async function saveComment() {
  if (timer) {
    clearTimeout(timer);
    timer = 0;
    unconfirmed++;
    await command("act", { action: "comment", node: commented, text: comment.value });
    unconfirmed--;
  }
}

/** @type {(point: string) => Promise<string | null>} */
async function askLabel(point) {
  const field = /** @type {HTMLInputElement} */ (
    html("input", { id: "label-text", maxlength: 8, autofocus: "" })
  );
  field.value = game.board.labels[point] ?? "";
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) {
      event.preventDefault();
      byId("answer-0").click();
    }
  });
  return (await ask(word("study.askLabel", { point }), [word("study.set")], field)) === 0
    ? field.value
    : null;
}

/** @type {(point: string) => Promise<unknown>} A second click takes a sign away. */
async function annotate(point) {
  const { labels, marks } = game.board;
  const { node } = game.place;
  if (tool.value !== "letter" && tool.value !== "text") {
    return act("mark", { node, point, text: marks[point] === tool.value ? "" : tool.value });
  }
  const free = LETTERS.find((letter) => !Object.values(labels).includes(letter)) ?? "?";
  const text = tool.value === "text" ? await askLabel(point) : point in labels ? "" : free;
  return text !== null && act("label", { node, point, text });
}

/** @type {() => void} */
export function drawTools() {
  const { place } = game;
  byId("tools").hidden = !isStudying();
  comment.hidden = !isStudying() && !place.comment;
  if (commented !== place.node) {
    saveComment();
  }
  if ((commented !== place.node || (!timer && !unconfirmed)) && comment.value !== place.comment) {
    comment.value = place.comment;
  }
  commented = place.node;
  enable({
    promote: !place.onMainLine,
    delete: place.node !== place.root,
    restore: place.canRestore,
    puzzle: !isOver() && game.board.stones.length > 0,
  });
  divert(
    "tool",
    isStudying() && tool.value !== "move" ? { choose: annotate, ghost: () => null } : null,
  );
}

/** @type {() => void} Makes a click on the board a move again. */
export function putToolAway() {
  tool.value = "move";
}

/** @type {() => void} */
export function listenToTools() {
  comment.addEventListener("input", () => {
    clearTimeout(timer);
    timer = window.setTimeout(saveComment, SAVE_AFTER_MILLIS);
  });
  comment.addEventListener("blur", saveComment);
  window.addEventListener("pagehide", () => {
    if (timer) {
      navigator.sendBeacon(
        "api/act",
        JSON.stringify({ action: "comment", node: commented, text: comment.value }),
      );
    }
  });
  tool.addEventListener("change", () => {
    tool.blur();
    drawTools();
  });
  byId("promote").addEventListener(
    "click",
    async () => (await act("promote")) && toast(word("study.promoted")),
  );
  byId("restore").addEventListener("click", () => act("restore"));
  byId("delete").addEventListener("click", async () => {
    if (await act("delete", { node: game.place.node })) {
      toast(word("study.deleted"));
    }
  });
}
