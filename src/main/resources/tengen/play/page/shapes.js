// @ts-check
/** Lines, stones and marks, in units of one square. */
import { svg } from "./dom.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {import("./types.js").Colour} Colour */

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const STONE_RADIUS = 0.465;
const SMALLEST_BOARD_WITH_CORNER_STARS = 9;
const SMALLEST_BOARD_WITH_FOURTH_LINE_STARS = 13;

/** @type {(x: number) => string} */
export const columnName = (x) => (x < LETTERS.length ? "" : "a") + LETTERS[x % LETTERS.length];

/** @type {(point: Point) => string} */
export const nameOf = ({ x, y }) => columnName(x) + (y + 1);

/** @type {(name: string) => Point} */
export function pointOf(name) {
  const letters = name.replace(/\d+/, "");
  const x = (letters.length - 1) * LETTERS.length + LETTERS.indexOf(letters.slice(-1));
  return { x, y: Number(name.slice(letters.length)) - 1 };
}

/** @type {(name: string, classes: string, ...children: SVGElement[]) => SVGElement} */
export function at(name, classes, ...children) {
  const { x, y } = pointOf(name);
  const place = { class: classes, transform: `translate(${x} ${y})`, "data-point": name };
  return svg("g", place, ...children);
}

/**
 * Text centred on a place. Not by dominant-baseline, which browsers round badly in units this small.
 * @type {(text: string, attributes?: import("./dom.js").Attributes) => SVGElement}
 */
export const caption = (text, attributes = {}) => svg("text", { dy: ".36em", ...attributes }, text);

/** @type {(name: string, classes: string, radius: number) => SVGElement} */
export const disc = (name, classes, radius) => at(name, classes, svg("circle", { r: radius }));

/** @type {(name: string, colour: Colour, classes?: string, label?: string) => SVGElement} */
export function stone(name, colour, classes = "", label = "") {
  return at(
    name,
    `stone ${colour} ${classes}`,
    svg("circle", { class: "shadow", cx: 0.04, cy: 0.07, r: 0.53 }),
    svg("circle", { class: "body", r: STONE_RADIUS }),
    ...(label ? [caption(label)] : []),
  );
}

/** @type {(name: string) => SVGElement} */
export const cross = (name) =>
  at(name, "foul", svg("circle", { r: 0.3 }), svg("path", { d: "M-.18-.18 .18 .18M-.18 .18 .18-.18" }));

/**
 * The lines of a board, or with an overhang those of a piece cut from its middle.
 * @type {(width: number, height: number, overhang?: number) => SVGElement}
 */
export function grid(width, height, overhang = 0) {
  const rows = Array.from({ length: height }, (_, y) => `M${-overhang} ${y}H${width - 1 + overhang}`);
  const columns = Array.from({ length: width }, (_, x) => `M${x} ${-overhang}V${height - 1 + overhang}`);
  return svg("path", { class: "grid", d: [...rows, ...columns].join("") });
}

/**
 * All of an empty board: lines, star points and coordinates.
 * @type {(width: number, height: number) => SVGElement[]}
 */
export function emptyBoard(width, height) {
  const side = Math.min(width, height);
  const inset = side >= SMALLEST_BOARD_WITH_FOURTH_LINE_STARS ? 3 : 2;
  const stars = [{ x: Math.floor(width / 2), y: Math.floor(height / 2) }];
  if (side >= SMALLEST_BOARD_WITH_CORNER_STARS) {
    for (const x of [inset, width - 1 - inset]) {
      stars.push({ x, y: inset }, { x, y: height - 1 - inset });
    }
  }
  /** @type {(x: number, y: number, text: string) => SVGElement} */
  const label = (x, y, text) => caption(text, { class: "coordinate", x, y });
  return [
    grid(width, height),
    svg("rect", { class: "grid edge", width: width - 1, height: height - 1 }),
    ...stars.map((point) => disc(nameOf(point), "star", 0.1)),
    ...Array.from({ length: width }, (_, x) => label(x, -0.74, columnName(x))),
    ...Array.from({ length: height }, (_, y) => label(-0.74, y, String(y + 1))),
  ];
}
