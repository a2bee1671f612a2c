// @ts-check
/** Draws the game on the board, in layers that others may add to. */
import { find, svg } from "./dom.js";
import { colourAfter, game } from "./game.js";
import { at, cross, disc, emptyBoard, stone } from "./shapes.js";

/** The wood around the lines: the coordinates need more of it at the top and the left. */
const LEADING_MARGIN = 1.1;
const TRAILING_MARGIN = 0.8;

export const board = find("board", SVGSVGElement);

/** From the bottom up. */
export const layers = {
  lines: svg("g"),
  zone: svg("g"),
  threats: svg("g"),
  stones: svg("g", { id: "stones" }),
  marks: svg("g"),
  analysis: svg("g"),
  proof: svg("g", { id: "proof-stones" }),
  hint: svg("g"),
  aim: svg("g"),
};
board.append(...Object.values(layers));

/**
 * @param {boolean} numbered Whether each stone shows its number.
 * @param {boolean} fresh Whether the last stone has just been played.
 * @returns {void}
 */
export function drawBoard(numbered, fresh) {
  const { width, height, moves } = game;
  const margins = LEADING_MARGIN + TRAILING_MARGIN - 1;
  board.setAttribute("viewBox", `${-LEADING_MARGIN} ${-LEADING_MARGIN} ${width + margins} ${height + margins}`);
  layers.lines.replaceChildren(...emptyBoard(width, height));
  layers.zone.replaceChildren(
    ...(game.zone ?? []).map((name) =>
      at(name, "zone", svg("rect", { x: -0.47, y: -0.47, width: 0.94, height: 0.94, rx: 0.2 })),
    ),
  );
  layers.stones.replaceChildren(
    ...moves.map((name, i) => {
      const classes = i < moves.length - 1 ? "" : fresh ? "last fresh" : "last";
      return stone(name, colourAfter(i), classes, numbered ? String(i + 1) : "");
    }),
  );
  layers.marks.replaceChildren(
    ...(numbered ? [] : moves.slice(-1)).map((name) => disc(name, "dot", 0.12)),
    ...game.winningLine.map((name) => disc(name, "five", 0.47)),
    ...game.offers.map((name, i) => stone(name, "black", "ghost offer", "AB"[i])),
    ...Object.keys(game.forbidden).map(cross),
  );
}

/** @type {(name: string | null) => void} */
export function showHint(name) {
  layers.hint.replaceChildren(...(name ? [disc(name, "hint", 0.38)] : []));
}
