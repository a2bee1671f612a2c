// @ts-check
/** The list of moves, and the buttons that go through it. */
import { button, byId, find, html, pebble } from "./dom.js";
import { colourAfter, game, goTo } from "./game.js";
import { say, word } from "./words.js";

/** @type {Record<string, () => number>} */
const TARGETS = {
  first: () => 0,
  back: () => Math.max(0, game.cursor - 1),
  forward: () => Math.min(game.history.length, game.cursor + 1),
  last: () => game.history.length,
};

/** @type {() => void} */
export function drawMoves() {
  const entries = game.history.map(({ text, number }, i) => {
    const classes = `${number ? "move" : "event"} ${i < game.cursor ? "" : "undone"}`;
    const lead = number ? [html("small", {}, String(number)), pebble(colourAfter(number - 1))] : [];
    return button({ class: classes, "aria-current": i + 1 === game.cursor }, () => goTo(i + 1), ...lead, say(text));
  });
  const list = byId("moves");
  const hadFocus = list.contains(document.activeElement);
  list.replaceChildren(...(entries.length ? entries : [html("p", {}, word("moves.none"))]));
  const current = entries[game.cursor - 1];
  // Not scrollIntoView, which on a phone would scroll the board away.
  list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
  if (hadFocus) {
    current?.focus({ preventScroll: true });
  }
  for (const [id, target] of Object.entries(TARGETS)) {
    find(id, HTMLButtonElement).disabled = target() === game.cursor;
  }
}

/** @type {() => void} */
export function listenToStepper() {
  for (const [id, target] of Object.entries(TARGETS)) {
    byId(id).addEventListener("click", () => goTo(target()));
  }
}
