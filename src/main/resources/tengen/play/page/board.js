// @ts-check
/** Draws the game on the board, in layers that others may add to. */
import { at, disc, Goban, svg } from "../../web/goban.js";
import { find } from "./dom.js";
import { game } from "./game.js";
import { namePointsBy } from "./words.js";

const LAYERS = [
  "zone",
  "threats",
  "stones",
  "marks",
  "next",
  "notes",
  "analysis",
  "review",
  "defences",
  "line",
  "hint",
  "aim",
];

export const board = new Goban(find("board", SVGSVGElement), LAYERS);
namePointsBy((point) => board.shownName(point));

/** @type {(point: string) => SVGElement} */
export const cross = (point) => board.mark(point, "cross", "foul");

/** @type {(point: string) => SVGElement} */
const zone = (point) =>
  at(point, "zone", svg("rect", { x: -0.47, y: -0.47, width: 0.94, height: 0.94, rx: 0.2 }));

/**
 * @param {{numbered: boolean, fresh: boolean, rows: "top" | "bottom"}} style Fresh is whether the last stone has just been played.
 * @returns {void}
 */
export function drawBoard({ numbered, fresh, rows }) {
  const { width, height, stones, moves, labels, marks, next, ...rest } = game.board;
  if (board.width !== width || board.height !== height || board.rows !== rows) {
    board.setSize(width, height, rows);
  }
  board.draw("zone", (rest.zone ?? []).map(zone));
  board.setStones(
    stones.map(({ point, colour, number }) => ({
      point,
      colour,
      label: numbered && number && !(point in labels) && !(point in marks) ? String(number) : "",
      classes: !number || number < moves ? "" : fresh ? "last fresh" : "last",
    })),
  );
  board.draw("marks", [
    ...rest.winningLine.map((point) =>
      disc(point, "five", 0.47, { fill: "none", stroke: "#e8452a", "stroke-width": 0.09 }),
    ),
    ...rest.offers.map((point, i) =>
      board.stone({ point, colour: "black", classes: "ghost offer", label: String(i + 1) }),
    ),
    ...Object.keys(rest.forbidden).map(cross),
  ]);
  const forks = next.length > 1 ? next : [];
  board.draw(
    "next",
    forks.map(({ point, colour }, i) => disc(point, `next ${colour} ${i ? "" : "main"}`, 0.17)),
  );
  board.draw("notes", [
    ...Object.entries(marks).map(([point, shape]) => board.mark(point, shape)),
    ...Object.entries(labels).map(([point, text]) => board.label(point, text)),
  ]);
}

/**
 * Shows moves that are only imagined, numbered from 1.
 * @type {(moves: string[], colourOf: (index: number) => import("./types.js").Colour, ...more: SVGElement[]) => void}
 */
export function showLine(moves, colourOf, ...more) {
  const stones = moves.map((point, i) =>
    board.stone({ point, colour: colourOf(i), classes: "imagined", label: String(i + 1) }),
  );
  board.draw("line", [...stones, ...more]);
  board.element.classList.toggle("imagining", moves.length > 0);
}

/** @type {(point: string) => void} An empty name takes the hint away. */
export function showHint(point) {
  board.draw("hint", point ? [disc(point, "hint", 0.38)] : []);
}
