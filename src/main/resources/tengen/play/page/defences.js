// @ts-check
/** "Every defence": what the solver says of each point, for a side under threat. */
import { at, caption, svg } from "../../web/goban.js";
import { Follower, post } from "./api.js";
import { board } from "./board.js";
import { byId, enable, html, update } from "./dom.js";
import { game, isOver } from "./game.js";
import { report } from "./toast.js";
import { word } from "./words.js";

/** @typedef {import("./types.js").Defence} Defence */

/** The position for which they were asked. */
let asked = 0;

/** @type {() => boolean} */
const isShown = () => asked === game.position && !byId("analysis").hidden;

const redraw = () => byId("analysis").dispatchEvent(new Event("redraw"));

/** @type {Follower<import("./types.js").Defences>} */
const map = new Follower(
  "defences",
  () => ({ subject: String(game.position), wanted: isShown() }),
  (error) => (error ? report(error) : redraw()),
  () => post("unmap").catch(report),
);

/** @type {() => boolean} */
export const isMappingDefences = () => isShown() && !map.now().done;

/** @type {(defence: Defence) => SVGElement} */
const mark = ({ point, verdict, moves }) =>
  at(
    point,
    `verdict ${verdict}`,
    svg("circle", { r: verdict === "none" ? 0.4 : 0.3 }),
    caption({ win: String(moves), none: "✓", unknown: "?" }[verdict]),
  );

/** @type {(result: import("./types.js").Defences) => HTMLElement[]} */
function legend({ threatened, points }) {
  if (!threatened) {
    return [html("li", {}, word("defences.none", word(`stone.${game.board.toMove}`)))];
  }
  /** @type {(verdict: string) => string[]} */
  const named = (verdict) =>
    points
      .filter((defence) => defence.verdict === verdict)
      .map(({ point }) => board.shownName(point));
  /** @type {(verdict: string, key: string, value: string | number) => HTMLElement} */
  const row = (verdict, key, value) =>
    html("li", {}, html("i", { class: `swatch ${verdict}` }), word(key, value));
  return [
    row("none", "defences.open", named("none").join(" ") || 0),
    row("win", "defences.lost", named("win").length),
    row("unknown", "defences.unknown", named("unknown").length),
  ];
}

/** @type {() => void} */
export function drawDefences() {
  map.follow();
  const { result } = map.now();
  const current = isShown() && result?.position === game.position ? result : null;
  enable({ "map-defences": !isOver() });
  byId("map-defences").setAttribute("aria-pressed", String(isShown()));
  byId("map-defences").classList.toggle("thinking", isMappingDefences());
  update(byId("defences"), current ? legend(current) : []);
  board.draw("defences", current?.threatened ? current.points.map(mark) : []);
  board.element.classList.toggle("mapping", Boolean(current?.threatened));
}

/** @type {() => void} */
export function listenToDefences() {
  byId("map-defences").addEventListener("click", () => {
    asked = isShown() ? 0 : game.position;
    redraw();
  });
}
