// @ts-check
/** Choosing a point by mouse, touch or keyboard, with a stone that follows. */
import { board, layers } from "./board.js";
import { byId, svg } from "./dom.js";
import { act, colourAfter, game } from "./game.js";
import { at, columnName, nameOf, pointOf, stone } from "./shapes.js";
import { toast } from "./toast.js";
import { word } from "./words.js";

/** @typedef {import("./shapes.js").Point} Point */

/** @type {Record<string, Point | undefined>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @type {Point | null} */
let aim = null;

/** How the aim was last set: "mouse", "pen", "touch" or "keys". */
let device = "mouse";
let hasExplainedTaps = false;

/**
 * Moves imagined on top of the game, and what takes the next point in the game's place.
 * @typedef {{moves: string[], choose: ((name: string) => void) | null}} Diversion
 */

/** @type {Diversion | null} */
let diversion = null;

/** @type {(next: Diversion | null) => void} */
export function divert(next) {
  diversion = next;
  drawAim();
}

/** @type {() => string[]} */
const stones = () => [...game.moves, ...(diversion?.moves ?? [])];

/** @type {() => boolean} */
const isOpen = () => (diversion ? diversion.choose !== null : game.phase !== "over" && !game.tengensTurn);

/** @type {(name: string) => boolean} */
const isForbidden = (name) => !diversion && name in game.forbidden;

/** @type {(name: string) => boolean} */
const isPlayable = (name) =>
  isOpen() &&
  !stones().includes(name) &&
  (game.zone?.includes(name) ?? true) &&
  (game.choices.claimFouls || !isForbidden(name));

/** @type {() => void} */
export function drawAim() {
  if (aim && (aim.x >= game.width || aim.y >= game.height)) {
    aim = null;
  }
  const name = aim ? nameOf(aim) : "";
  const playable = aim !== null && isPlayable(name);
  const frame = svg("rect", { x: -0.52, y: -0.52, width: 1.04, height: 1.04, rx: 0.18 });
  layers.aim.replaceChildren(
    ...(playable ? [stone(name, colourAfter(stones().length), "ghost")] : []),
    ...(aim && (device === "keys" || device === "touch") ? [at(name, "cursor", frame)] : []),
  );
  board.classList.toggle("aiming", playable);
  const lit = aim ? [columnName(aim.x), String(aim.y + 1)] : [];
  for (const label of layers.lines.querySelectorAll(".coordinate")) {
    label.classList.toggle("lit", lit.includes(label.textContent ?? ""));
  }
}

/** @type {(point: Point | null) => void} */
function aimAt(point) {
  const name = point ? nameOf(point) : "";
  if (name === (aim ? nameOf(aim) : "")) {
    return;
  }
  aim = point;
  if (isForbidden(name)) {
    toast(word("error.forbidden", name, game.forbidden[name]));
  }
  drawAim();
}

/** @type {(event: MouseEvent) => Point | null} */
function pointUnder(event) {
  const place = new DOMPoint(event.clientX, event.clientY).matrixTransform(board.getScreenCTM()?.inverse());
  const point = { x: Math.abs(Math.round(place.x)), y: Math.abs(Math.round(place.y)) };
  const inside = Math.min(place.x, place.y) >= -0.5 && point.x < game.width && point.y < game.height;
  return inside ? point : null;
}

/** @type {(point: Point) => void} */
function play(point) {
  if (diversion) {
    diversion.choose?.(nameOf(point));
  } else if (isOpen()) {
    act("step", { step: nameOf(point) });
  }
}

/**
 * A finger covers several points, so its first tap only aims.
 * @type {(event: MouseEvent) => void}
 */
function onClick(event) {
  const point = pointUnder(event);
  if (point && device !== "touch") {
    play(point);
  } else if (point && aim && nameOf(point) === nameOf(aim)) {
    aimAt(null);
    play(point);
  } else {
    aimAt(isOpen() ? point : null);
    if (point && isPlayable(nameOf(point)) && !hasExplainedTaps) {
      hasExplainedTaps = true;
      toast(word("page.tapAgain", nameOf(point)));
    }
  }
}

/** @type {(step: Point) => void} */
function moveAim(step) {
  const last = game.moves.at(-1);
  const centre = { x: Math.floor(game.width / 2), y: Math.floor(game.height / 2) };
  /** @type {(value: number, count: number) => number} */
  const within = (value, count) => Math.max(0, Math.min(count - 1, value));
  const start = last ? pointOf(last) : centre;
  const next = aim ? { x: within(aim.x + step.x, game.width), y: within(aim.y + step.y, game.height) } : start;
  device = "keys";
  board.focus({ preventScroll: true });
  aimAt(next);
  const index = game.moves.indexOf(nameOf(next));
  byId("aim").textContent = nameOf(next) + (index < 0 ? "" : ` ${word(`stone.${colourAfter(index)}`)}`);
}

/**
 * Says whether the key was one of the board's.
 * @type {(key: string) => boolean}
 */
export function pressOnBoard(key) {
  const step = ARROWS[key];
  if (step) {
    moveAim(step);
    return true;
  }
  if ((key === "Enter" || key === " ") && aim && document.activeElement === board) {
    play(aim);
    return true;
  }
  return false;
}

/** @type {() => void} */
export function listenToPointer() {
  board.addEventListener("pointerdown", (event) => (device = event.pointerType));
  board.addEventListener("click", onClick);
  board.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "touch") {
      device = event.pointerType;
      aimAt(pointUnder(event));
    }
  });
  board.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && aimAt(null));
}
