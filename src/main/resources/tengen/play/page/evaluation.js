// @ts-check
/** The search: the win-rate bar, the best lines and the threats, in the panel and on the board. */
import { at, caption, placeOf, svg } from "../../web/goban.js";
import { Follower, post } from "./api.js";
import { board, showLine } from "./board.js";
import { isMappingDefences } from "./defences.js";
import { button, byId, find, html, pebble, update } from "./dom.js";
import { act, colourAfter, game, isOver } from "./game.js";
import { recall, remember } from "./preferences.js";
import { isProving } from "./proof.js";
import { report } from "./toast.js";
import { say, word } from "./words.js";

/** @typedef {import("./types.js").Candidate} Candidate */
/** @typedef {import("./types.js").Threat} Threat */

const LINE_COUNTS = [1, 2, 3, 4, 5, 8, 12, 20];
const USUAL_LINES = 3;

const lines = find("lines", HTMLSelectElement);
const threads = find("threads", HTMLSelectElement);

let stopped = false;

/** The position in which a line is under the pointer. The lines hold still meanwhile. */
let previewed = 0;

/** @type {Follower<import("./types.js").Evaluation>} */
const search = new Follower(
  "evaluate",
  () => ({
    subject: `${game.position} ${lines.value} ${threads.value}`,
    // Tengen's own search, a proof and the defences each get the processor to themselves.
    wanted:
      !byId("analysis").hidden &&
      !stopped &&
      !game.thinking &&
      !isProving() &&
      !isMappingDefences(),
    body: { lines: Number(lines.value), threads: Number(threads.value) },
  }),
  (error) => (error ? report(error) : drawEvaluation()),
  () => post("stop").catch(report),
);

/** @type {(rate: number) => string} */
const percent = (rate) => `${Math.round(rate * 100)}%`;

/** @type {(count: number) => string} */
const compact = (count) =>
  count.toLocaleString(document.documentElement.lang, { notation: "compact" });

/** @type {(points: string[]) => string} */
const names = (points) => points.map((point) => board.shownName(point)).join(" ");

/** @type {(line: Candidate) => string} */
function worth({ winRate, plies }) {
  return plies
    ? word(winRate > 0.5 ? "page.winsIn" : "page.losesIn", Math.ceil(plies / 2))
    : percent(winRate);
}

/** @type {(moves: string[]) => void} No moves end the preview. */
function preview(moves) {
  previewed = moves.length ? game.position : 0;
  showLine(moves, colourAfter);
  if (!moves.length) {
    drawEvaluation();
  }
}

/**
 * Each move of a line shows the line up to itself, and a click puts that much into the tree.
 * @type {(line: Candidate) => HTMLElement}
 */
function candidateRow(line) {
  const { node } = game.place;
  /** @type {(moves: string[], attributes: import("./dom.js").Attributes, text: string) => HTMLElement} */
  const link = (moves, attributes, text) => {
    const add = () => act("line", { node, text: moves.join("") });
    const element = button({ title: word("page.addLine"), ...attributes }, add, text);
    element.addEventListener(
      "pointerenter",
      (event) => event.pointerType !== "touch" && preview(moves),
    );
    element.addEventListener("focus", () => preview(moves));
    element.addEventListener("blur", () => previewed && preview([]));
    return element;
  };
  const [first, ...rest] = line.moves.map((point, i) =>
    link(line.moves.slice(0, i + 1), {}, board.shownName(point)),
  );
  const mirrors = line.mirrors.length
    ? [html("span", { class: "note" }, word("page.mirrors", names(line.mirrors)))]
    : [];
  return html(
    "li",
    { "data-node": node },
    link(line.moves, { class: "worth" }, worth(line)),
    html("b", {}, first),
    ...mirrors,
    ...rest,
  );
}

/** @type {(line: Candidate, rank: number) => SVGElement[]} */
const candidateMarks = (line, rank) =>
  [line.moves[0], ...line.mirrors].map((point) =>
    at(
      point,
      rank ? "candidate" : "candidate best",
      svg("circle", { r: 0.42 }),
      caption(String(Math.round(line.winRate * 100))),
    ),
  );

/** @type {(threat: Threat) => HTMLElement} */
const threatRow = ({ side, name, stones, points }) =>
  html(
    "li",
    {},
    pebble(side),
    say(name),
    html("span", { class: "note" }, names(stones.length ? stones : points)),
  );

/** @type {(threat: Threat) => SVGElement} */
function threatMark({ stones }) {
  const path = stones.map(placeOf).map(({ x, y }) => `${x},${y}`);
  return svg("polyline", { class: "threat", points: path.join(" ") });
}

/** @type {(rate: number) => void} */
function drawBalance(rate) {
  const shares = [percent(rate), percent(1 - Math.round(rate * 100) / 100)];
  byId("balance").style.setProperty("--black", shares[0]);
  byId("balance").setAttribute("aria-label", word("page.balance", ...shares));
  [byId("black-share").textContent, byId("white-share").textContent] = shares;
}

/** @type {() => void} */
export function drawEvaluation() {
  search.follow();
  const { result, done } = search.now();
  const current = !byId("analysis").hidden && result?.position === game.position ? result : null;
  byId("balance").classList.toggle("thinking", !current);
  byId("halt").textContent = word(stopped ? "page.go" : "page.stop");
  byId("halt").toggleAttribute("disabled", done || isOver() || isMappingDefences());
  byId("progress").textContent = current?.depth
    ? word("page.progress", current.depth, compact(current.nodes), compact(current.nodesPerSecond))
    : "";
  if (current) {
    drawBalance(current.blackWinRate);
  }
  if (previewed && current && previewed === game.position) {
    return;
  }
  if (previewed && !isProving()) {
    showLine([], colourAfter);
  }
  previewed = 0;
  const { best, threats } = current ?? { best: [], threats: [] };
  update(byId("best"), best.map(candidateRow));
  update(byId("threats"), threats.map(threatRow));
  byId("threats-title").hidden = !threats.length;
  board.draw("threats", threats.filter(({ stones }) => stones.length).map(threatMark));
  board.draw("analysis", best.flatMap(candidateMarks));
}

/** @type {(select: HTMLSelectElement, counts: number[], usual: number) => void} */
function offerCounts(select, counts, usual) {
  select.replaceChildren(...counts.map((count) => html("option", {}, String(count))));
  select.value = String(counts.find((count) => count === Number(recall(select.id))) ?? usual);
  select.addEventListener("change", () => {
    remember(select.id, select.value);
    select.blur();
    stopped = false;
    drawEvaluation();
  });
}

/** @type {(manual: import("./types.js").Manual) => void} */
export function listenToEvaluation(manual) {
  offerCounts(lines, LINE_COUNTS, USUAL_LINES);
  offerCounts(
    threads,
    Array.from({ length: manual.mostThreads }, (_, i) => i + 1),
    1,
  );
  byId("best").addEventListener("pointerleave", () => previewed && preview([]));
  byId("halt").addEventListener("click", () => {
    stopped = !stopped;
    drawEvaluation();
  });
}
