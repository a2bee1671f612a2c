// @ts-check
/** Choosing a point by mouse, touch or keyboard, with a stone that follows. */
import { at, nameOf, placeOf, svg } from "../../web/goban.js";
import { board } from "./board.js";
import { byId } from "./dom.js";
import { act, game, isOver } from "./game.js";
import { toast } from "./toast.js";
import { word } from "./words.js";

/** @typedef {import("../../web/goban.js").Place} Place */

/**
 * What takes the next point, and the stone that it would put there.
 * @typedef {{choose: (point: string) => unknown, ghost: (point: string) => import("./types.js").Colour | null}} Target
 */

/** @type {Record<string, Place | undefined>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @type {string | null} */
let aim = null;

/** How the aim was last set: "mouse", "pen", "touch" or "keys". */
let device = "mouse";
let hasExplainedTaps = false;

/** @type {Record<"editor" | "proof" | "tool", Target | null>} The first of these comes before the game. */
const diversions = { editor: null, proof: null, tool: null };

/** @type {(owner: keyof typeof diversions, next: Target | null) => void} */
export function divert(owner, next) {
  diversions[owner] = next;
  drawAim();
}

/** @type {(point: string) => boolean} */
export const isTaken = (point) => game.board.stones.some((stone) => stone.point === point);

/** @type {() => boolean} */
const isOpen = () => !isOver() && !game.tengensTurn;

/** @type {Target} */
const GAME = {
  choose: (point) => isOpen() && act("step", { text: point }),
  ghost(point) {
    const { zone, forbidden, toMove } = game.board;
    const allowed =
      (zone?.includes(point) ?? true) && (game.choices.claimFouls || !(point in forbidden));
    return isOpen() && !isTaken(point) && allowed ? toMove : null;
  },
};

/** @type {() => Target} */
const target = () => Object.values(diversions).find((diversion) => diversion) ?? GAME;

/** @type {() => void} A finger's aim is for one position: its next tap must not play in another. */
export function forgetTouch() {
  aim = device === "touch" ? null : aim;
}

/** @type {() => void} */
export function drawAim() {
  if (aim && (placeOf(aim).x >= board.width || placeOf(aim).y >= board.height)) {
    aim = null;
  }
  const colour = aim && target().ghost(aim);
  const frame = svg("rect", { x: -0.52, y: -0.52, width: 1.04, height: 1.04, rx: 0.18 });
  board.draw("aim", [
    ...(aim && colour ? [board.stone({ point: aim, colour, classes: "ghost" })] : []),
    ...(aim && (device === "keys" || device === "touch") ? [at(aim, "cursor", frame)] : []),
  ]);
  board.element.classList.toggle("aiming", Boolean(colour));
  /** @type {string[]} */
  const lit = (aim && board.shownName(aim).match(/\D+|\d+/g)) || [];
  for (const label of board.element.querySelectorAll(".coordinate")) {
    label.classList.toggle("lit", lit.includes(label.textContent ?? ""));
  }
}

/** @type {(point: string | null) => void} */
function aimAt(point) {
  if (point === aim) {
    return;
  }
  aim = point;
  if (point && target() === GAME && point in game.board.forbidden) {
    toast(word("error.forbidden", { point }, game.board.forbidden[point]));
  }
  drawAim();
}

/**
 * A finger covers several points, so its first tap only aims.
 * @type {(event: MouseEvent) => void}
 */
function onClick(event) {
  const point = board.pointUnder(event);
  if (point && device !== "touch") {
    // The second click of two would keep a move just offered, or take a new label away.
    if (event.detail < 2) {
      target().choose(point);
    }
  } else if (point && point === aim) {
    aimAt(null);
    target().choose(point);
  } else {
    aimAt(target() !== GAME || isOpen() ? point : null);
    if (point && target().ghost(point) && !hasExplainedTaps) {
      hasExplainedTaps = true;
      toast(word("page.tapAgain", { point }));
    }
  }
}

/** @type {(step: Place) => void} */
function moveAim(step) {
  const { width, height, stones, moves } = game.board;
  /** @type {(value: number, count: number) => number} */
  const within = (value, count) => Math.max(0, Math.min(count - 1, value));
  const last = stones.find(({ number }) => number > 0 && number === moves)?.point;
  const point = aim
    ? nameOf({
        x: within(placeOf(aim).x + step.x, width),
        y: within(placeOf(aim).y + step.y, height),
      })
    : (last ?? nameOf({ x: Math.floor(width / 2), y: Math.floor(height / 2) }));
  device = "keys";
  board.element.focus({ preventScroll: true });
  aimAt(point);
  const stone = stones.find((piece) => piece.point === point);
  byId("aim").textContent =
    board.shownName(point) + (stone ? ` ${word(`stone.${stone.colour}`)}` : "");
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
  if ((key === "Enter" || key === " ") && aim && document.activeElement === board.element) {
    target().choose(aim);
    return true;
  }
  return false;
}

/** @type {() => void} */
export function listenToPointer() {
  board.element.addEventListener("pointerdown", (event) => (device = event.pointerType));
  board.element.addEventListener("click", onClick);
  board.element.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "touch") {
      device = event.pointerType;
      aimAt(board.pointUnder(event));
    }
  });
  board.element.addEventListener(
    "pointerleave",
    (event) => event.pointerType !== "touch" && aimAt(null),
  );
}
