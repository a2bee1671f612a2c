// @ts-check
/** The moves with their variations, and the buttons that go through them. */
import { board } from "./board.js";
import { button, byId, enable, html, pebble, update } from "./dom.js";
import { act, game, goTo } from "./game.js";
import { say, word } from "./words.js";

const DEEPEST_INDENT = 6;

/** All that the rows depend on. A step along a line leaves it as it is. */
let drawn = "";

/** @type {(entry: import("./types.js").Entry) => HTMLElement} */
function entryButton({ id, text, number, colour, commented, folded }) {
  const kind = colour ? "move" : text.key === "step.offer" ? "event offering" : "event";
  const classes = [kind, commented ? "commented" : "", folded ? "folded" : ""];
  const lead = colour ? [html("small", {}, String(number)), pebble(colour)] : [];
  return button(
    { class: classes.join(" ").trim(), "data-node": id },
    () => goTo(id),
    ...lead,
    say(text.key === "step.keep" ? { ...text, key: "plain" } : text),
  );
}

/** @type {(list: HTMLElement, tree: import("./types.js").Row[]) => void} */
function drawRows(list, tree) {
  /** @type {(row: import("./types.js").Row) => HTMLElement} */
  const row = ({ depth, entries }) =>
    html("div", {
      class: depth ? `row variation depth-${Math.min(depth, DEEPEST_INDENT)}` : "row",
      "data-first": entries[0].id,
    });
  update(list, tree.length ? tree.map(row) : [html("p", {}, word("moves.none"))]);
  tree.forEach(({ entries }, i) => update(list.children[i], entries.map(entryButton)));
  list.classList.toggle("single", tree.length === 1);
}

/** @type {() => void} */
export function drawMoves() {
  const { tree, line, node } = game.place;
  const list = byId("tree");
  const hadFocus = list.contains(document.activeElement);
  const look = JSON.stringify([tree, board.rows, document.documentElement.lang]);
  if (look !== drawn) {
    drawn = look;
    drawRows(list, tree);
  }
  const cursor = line.indexOf(node);
  const past = new Set(line.slice(0, cursor + 1).map(String));
  /** @type {HTMLElement | undefined} */
  let current;
  for (const entry of list.querySelectorAll("button")) {
    const id = entry.dataset.node ?? "";
    entry.classList.toggle("undone", !past.has(id));
    entry.setAttribute("aria-current", String(id === String(node)));
    current = id === String(node) ? entry : current;
  }
  // Not scrollIntoView, which on a phone would scroll the board away.
  const top = current?.offsetTop ?? 0;
  if (
    top < list.scrollTop ||
    top + (current?.offsetHeight ?? 0) > list.scrollTop + list.clientHeight
  ) {
    list.scrollTop = top - list.clientHeight / 2;
  }
  if (hadFocus) {
    current?.focus({ preventScroll: true });
  }
  enable({
    first: cursor > 0,
    back: cursor > 0,
    forward: cursor < line.length - 1,
    last: cursor < line.length - 1,
  });
}

/** @type {() => void} */
export function listenToStepper() {
  for (const id of ["first", "back", "forward", "last"]) {
    byId(id).addEventListener("click", () => act(id));
  }
}
