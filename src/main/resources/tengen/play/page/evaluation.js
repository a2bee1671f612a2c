// @ts-check
/** The win-rate bar, the best moves and the threats, in the panel and on the board. */
import { post } from "./api.js";
import { layers } from "./board.js";
import { byId, html, pebble, svg } from "./dom.js";
import { game } from "./game.js";
import { at, caption, pointOf } from "./shapes.js";
import { report } from "./toast.js";
import { say, word } from "./words.js";

/** @typedef {import("./types.js").Candidate} Candidate */
/** @typedef {import("./types.js").Threat} Threat */

const MOVES_SHOWN = 7;

/** @type {import("./types.js").Evaluation | null} */
let latest = null;
let asking = false;

/** @type {(rate: number) => string} */
const percent = (rate) => `${Math.round(rate * 100)}%`;

/**
 * One question at a time: a change of position ends the server's search, and then the next is asked.
 * @type {() => Promise<void>}
 */
async function ask() {
  asking = true;
  try {
    latest = await post("evaluate");
  } finally {
    asking = false;
  }
  drawEvaluation();
}

/** @type {(line: Candidate) => string} */
function worth({ winRate, plies }) {
  return plies ? word(winRate > 0.5 ? "page.winsIn" : "page.losesIn", Math.ceil(plies / 2)) : percent(winRate);
}

/** @type {(line: Candidate) => HTMLElement} */
const candidateRow = (line) =>
  html(
    "li",
    {},
    html("b", {}, line.moves[0]),
    html("span", { class: "worth" }, worth(line)),
    html("span", { class: "note" }, line.moves.slice(1, MOVES_SHOWN).join(" ")),
  );

/** @type {(line: Candidate, rank: number) => SVGElement} */
const candidateMark = (line, rank) =>
  at(
    line.moves[0],
    rank === 0 ? "candidate best" : "candidate",
    svg("circle", { r: 0.42 }),
    caption(String(Math.round(line.winRate * 100))),
  );

/** @type {(threat: Threat) => HTMLElement} */
const threatRow = ({ side, name, stones, points }) =>
  html("li", {}, pebble(side), say(name), html("span", { class: "note" }, (stones.length ? stones : points).join(" ")));

/** @type {(threat: Threat) => SVGElement} */
function threatMark({ stones }) {
  const path = stones.map(pointOf).map(({ x, y }) => `${x},${y}`);
  return svg("polyline", { class: "threat", points: path.join(" ") });
}

/** @type {(key: string, id: string, rows: HTMLElement[]) => HTMLElement[]} */
const list = (key, id, rows) => (rows.length ? [html("h3", {}, word(key)), html("ul", { id }, ...rows)] : []);

/** @type {(rate: number) => void} */
function drawBalance(rate) {
  const shares = [percent(rate), percent(1 - Math.round(rate * 100) / 100)];
  byId("balance").style.setProperty("--black", shares[0]);
  byId("balance").setAttribute("aria-label", word("page.balance", ...shares));
  [byId("black-share").textContent, byId("white-share").textContent] = shares;
}

/** @type {() => void} */
export function drawEvaluation() {
  const open = !byId("analysis").hidden;
  const current = latest?.version === game.version ? latest : null;
  // Tengen's own search gets the processor while it thinks.
  const waiting = game.tengensTurn && !game.canRedo && !game.offered;
  if (open && !current && !asking && !waiting) {
    ask().catch(report);
  }
  const { best, threats } = open && current ? current : { best: [], threats: [] };
  byId("balance").classList.toggle("thinking", !current);
  if (latest) {
    drawBalance(latest.blackWinRate);
  }
  byId("evaluation").replaceChildren(
    ...list("page.best", "best", best.map(candidateRow)),
    ...list("page.threats", "threats", threats.map(threatRow)),
  );
  layers.threats.replaceChildren(...threats.filter(({ stones }) => stones.length).map(threatMark));
  layers.analysis.replaceChildren(...best.map(candidateMark));
}
