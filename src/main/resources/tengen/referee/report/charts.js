// @ts-check
import { svg } from "../../web/goban.js";

const CHART_WIDTH = 540;
const LABEL_HEIGHT = 12;
/** The evaluation that is plotted three quarters of the way from level to won. */
const EVALUATION_SCALE = 500;

/**
 * @param {Element} chart @param {string} tag
 * @param {Record<string, string | number>} attributes @param {string} [text]
 * @returns {Element}
 */
function draw(chart, tag, attributes, text = "") {
  return chart.appendChild(svg(tag, attributes, text));
}

/** @param {Element} chart @param {number} width @param {number} height @returns {void} */
function clear(chart, width, height) {
  chart.replaceChildren();
  chart.setAttribute("viewBox", `0 0 ${width} ${height}`);
}

/**
 * @param {Element} chart @param {number} x @param {number} y @param {string} text
 * @param {string} [anchor] @param {string} [style] @returns {Element}
 */
function label(chart, x, y, text, anchor = "middle", style = "") {
  return draw(chart, "text", { x, y, dy: "0.35em", "text-anchor": anchor, class: style }, text);
}

/** Hues a golden angle apart stay distinct. @param {number} engine @returns {string} */
export function colour(engine) {
  return `hsl(${(210 + engine * 137.5) % 360} 62% 50%)`;
}

/**
 * Lines against a count of games or pairs. The last level is drawn as the axis.
 * @param {Element} chart @param {{value: number, label: string}[]} levels
 * @param {number[][][]} lines each of points @param {string} unit @param {number} height
 * @returns {void}
 */
export function drawLines(chart, levels, lines, unit, height) {
  const [left, right, top, bottom] = [70, CHART_WIDTH - 24, 10, height - 38];
  const count = Math.max(1, ...lines.map((line) => line.at(-1)?.[0] ?? 0));
  const heights = [...levels.map(({ value }) => value), ...lines.flat().map(([, y]) => y)];
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  /** @type {(x: number) => number} */
  const across = (x) => left + ((right - left) * x) / count;
  /** @type {(y: number) => number} */
  const up = (y) => bottom - ((bottom - top) * (y - low)) / (high - low);
  clear(chart, CHART_WIDTH, height);
  levels.forEach((level, i) => {
    const y = up(level.value);
    const style = i === levels.length - 1 ? "axis" : "grid";
    draw(chart, "line", { class: style, x1: left, x2: right, y1: y, y2: y });
    if (levels.slice(i + 1).every(({ value }) => Math.abs(up(value) - y) > LABEL_HEIGHT)) {
      label(chart, left - 6, y, level.label, "end");
    }
  });
  for (const x of new Set([0, 0.25, 0.5, 0.75, 1].map((share) => Math.round(count * share)))) {
    label(chart, across(x), bottom + 14, String(x));
  }
  label(chart, (left + right) / 2, bottom + 30, unit);
  lines.forEach((line, i) => {
    const points = line.map(([x, y]) => `${across(x)},${up(y)}`).join(" ");
    draw(chart, "polyline", { class: "series", stroke: colour(i), points });
  });
}

/** From -1 (White wins) to 1 (Black wins). @param {number | string} value @param {number} move @returns {number} */
function forBlack(value, move) {
  const won = String(value).startsWith("-") ? -1 : 1;
  const own = typeof value === "number" ? 0.94 * Math.tanh(value / EVALUATION_SCALE) : won;
  return move % 2 === 0 ? own : -own;
}

/**
 * @param {Element} chart @param {import("./dom.js").Evaluation[]} evaluations @param {number} shown moves on the board
 * @param {(moves: number) => void} seek @returns {void}
 */
export function drawEvaluations(chart, evaluations, shown, seek) {
  const [left, right, middle, reach] = [76, CHART_WIDTH - 8, 64, 54];
  if (evaluations.every((value) => value === null)) {
    clear(chart, CHART_WIDTH, 24);
    label(chart, 0, 12, "Neither engine gave evaluations.", "start");
    return;
  }
  const step = (right - left) / evaluations.length;
  clear(chart, CHART_WIDTH, 2 * middle);
  ["Black wins", "Level", "White wins"].forEach((text, i) => {
    const y = middle + (i - 1) * reach;
    draw(chart, "line", { class: i === 1 ? "axis" : "grid", x1: left, x2: right, y1: y, y2: y });
    label(chart, left - 6, y, text, "end");
  });
  const x = left + shown * step;
  draw(chart, "line", { class: "cursor", x1: x, x2: x, y1: 2, y2: 2 * middle - 2 });
  ["black", "white"].forEach((stone, side) => {
    const dots = evaluations.flatMap((value, i) =>
      value === null || i % 2 !== side
        ? []
        : [[left + (i + 1) * step, middle - reach * forBlack(value, i)]],
    );
    draw(chart, "polyline", {
      class: "series",
      stroke: side ? "#b9b4a8" : "#666",
      points: dots.join(" "),
    });
    const r = Math.max(1.5, Math.min(3.5, step));
    dots.forEach(([cx, cy]) => draw(chart, "circle", { class: stone, cx, cy, r }));
  });
  evaluations.forEach((_, i) => {
    const strip = { x: left + (i + 0.5) * step, width: step, height: 2 * middle, opacity: 0 };
    draw(chart, "rect", strip).addEventListener("click", () => seek(i + 1));
  });
}
