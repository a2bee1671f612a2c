// @ts-check
"use strict";

/** @typedef {{x: number, y: number, name: string}} Move */
/** @typedef {number | string | null} Evaluation */

const CHART_WIDTH = 540;
const CELL = 34;
/** The evaluation that is plotted three quarters of the way from level to won. */
const EVALUATION_SCALE = 500;

/**
 * Adds an SVG element. Text goes in as text, never as markup.
 * @param {Element} parent @param {string} tag
 * @param {Record<string, string | number>} attributes @param {string} [text]
 * @returns {Element}
 */
function draw(parent, tag, attributes, text = "") {
  const node = document.createElementNS(parent.namespaceURI, tag);
  Object.entries(attributes).forEach(([key, value]) => node.setAttribute(key, String(value)));
  node.textContent = text;
  return parent.appendChild(node);
}

/** @param {Element} svg @param {number} width @param {number} height @returns {void} */
function clear(svg, width, height) {
  svg.replaceChildren();
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
}

/**
 * @param {Element} svg @param {number} x @param {number} y @param {string} text
 * @param {string} [anchor] @param {string} [style] @returns {Element}
 */
function label(svg, x, y, text, anchor = "middle", style = "") {
  return draw(svg, "text", { x, y, dy: "0.35em", "text-anchor": anchor, class: style }, text);
}

/** Hues a golden angle apart stay distinct. @param {number} engine @returns {string} */
function colour(engine) {
  return `hsl(${(210 + engine * 137.5) % 360} 62% 50%)`;
}

/** @param {string} pos @returns {Move[]} */
function parseMoves(pos) {
  return [...pos.matchAll(/([a-z]+)(\d+)/g)].map(([name, letters, row]) => ({
    x: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0) - 1,
    y: Number(row) - 1,
    name,
  }));
}

/** Row 1 is at the top. @param {Element} svg @param {number} size @param {Move[]} moves @returns {void} */
function drawBoard(svg, size, moves) {
  const side = (size + 1.4) * CELL;
  /** @type {(line: number) => number} */
  const at = (line) => (line + 1.5) * CELL;
  clear(svg, side, side);
  for (let i = 0; i < size; i++) {
    const far = size - 1;
    draw(svg, "line", { class: "line", x1: at(i), x2: at(i), y1: at(0), y2: at(far) });
    draw(svg, "line", { class: "line", x1: at(0), x2: at(far), y1: at(i), y2: at(i) });
    label(svg, at(i), at(-0.95), (i < 26 ? "" : "a") + String.fromCharCode(97 + (i % 26)));
    label(svg, at(-0.95), at(i), String(i + 1));
  }
  moves.forEach((move, i) => {
    const stone = i % 2 === 0 ? "black" : "white";
    const style = i === moves.length - 1 ? `${stone} latest` : stone;
    draw(svg, "circle", { class: style, cx: at(move.x), cy: at(move.y), r: CELL * 0.46 });
    label(svg, at(move.x), at(move.y), String(i + 1), "middle", `on-${stone}`);
  });
}

/**
 * @param {Element} svg @param {number} games
 * @param {[number, number][][]} series for each engine: games played by all, and its score
 * @returns {void}
 */
function drawHistory(svg, games, series) {
  const [left, right, top, bottom] = [44, CHART_WIDTH - 24, 10, 220];
  /** @type {(game: number) => number} */
  const across = (game) => left + ((right - left) * game) / Math.max(1, games);
  /** @type {(score: number) => number} */
  const up = (score) => bottom - (bottom - top) * score;
  clear(svg, CHART_WIDTH, 258);
  for (const share of [0, 0.25, 0.5, 0.75, 1]) {
    const style = share === 0.5 ? "axis" : "grid";
    draw(svg, "line", { class: style, x1: left, x2: right, y1: up(share), y2: up(share) });
    label(svg, left - 6, up(share), `${share * 100}%`, "end");
    const game = Math.round(games * share);
    label(svg, across(game), bottom + 14, String(game));
  }
  label(svg, (left + right) / 2, bottom + 30, "games played");
  series.forEach((line, engine) => {
    const points = line.map(([game, score]) => `${across(game)},${up(score)}`).join(" ");
    draw(svg, "polyline", { class: "series", stroke: colour(engine), points });
  });
}

/** From -1 (White wins) to 1 (Black wins). @param {number | string} value @param {number} move @returns {number} */
function forBlack(value, move) {
  const won = String(value).startsWith("-") ? -1 : 1;
  const own = typeof value === "number" ? 0.94 * Math.tanh(value / EVALUATION_SCALE) : won;
  return move % 2 === 0 ? own : -own;
}

/**
 * @param {Element} svg @param {Evaluation[]} evaluations @param {number} shown moves on the board
 * @param {(moves: number) => void} seek @returns {void}
 */
function drawEvaluations(svg, evaluations, shown, seek) {
  const [left, right, middle, reach] = [76, CHART_WIDTH - 8, 64, 54];
  if (evaluations.every((value) => value === null)) {
    clear(svg, CHART_WIDTH, 24);
    label(svg, 0, 12, "Neither engine gave evaluations.", "start");
    return;
  }
  const step = (right - left) / evaluations.length;
  clear(svg, CHART_WIDTH, 2 * middle);
  ["Black wins", "Level", "White wins"].forEach((text, i) => {
    const y = middle + (i - 1) * reach;
    draw(svg, "line", { class: i === 1 ? "axis" : "grid", x1: left, x2: right, y1: y, y2: y });
    label(svg, left - 6, y, text, "end");
  });
  const x = left + shown * step;
  draw(svg, "line", { class: "cursor", x1: x, x2: x, y1: 2, y2: 2 * middle - 2 });
  ["black", "white"].forEach((stone, side) => {
    const dots = evaluations.flatMap((value, i) =>
      value === null || i % 2 !== side
        ? []
        : [[left + (i + 1) * step, middle - reach * forBlack(value, i)]],
    );
    draw(svg, "polyline", { class: "series", stroke: side ? "#b9b4a8" : "#666", points: dots.join(" ") });
    const r = Math.max(1.5, Math.min(3.5, step));
    dots.forEach(([cx, cy]) => draw(svg, "circle", { class: stone, cx, cy, r }));
  });
  evaluations.forEach((_, i) => {
    const strip = { x: left + (i + 0.5) * step, width: step, height: 2 * middle, opacity: 0 };
    draw(svg, "rect", strip).addEventListener("click", () => seek(i + 1));
  });
}
