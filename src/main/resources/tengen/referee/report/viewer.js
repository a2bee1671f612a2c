// @ts-check
import { Goban } from "../../web/goban.js";
import { drawEvaluations } from "./charts.js";
import { element, FORFEITS, overview, picture } from "./dom.js";

/** @typedef {import("./dom.js").Game} Game */

/** @type {Record<string, [string, string]>} The words for a win and for a draw. */
const ENDINGS = {
  five: ["wins with a five", ""],
  foul: ["wins, because Black played a foul", ""],
  full: ["", "Draw: the board is full"],
  "move-cap": ["", "Draw: the move cap was reached"],
  adjudicated: ["wins by adjudication", "Draw by adjudication"],
};

/** @type {{game: Game | null, shown: number}} */
const viewer = { game: null, shown: 0 };
const viewerBoard = newBoard(picture("board"));

/** @param {SVGSVGElement} surface @returns {Goban} */
export function newBoard(surface) {
  const board = new Goban(surface);
  board.setSize(Number(overview.settings.size), Number(overview.settings.size), overview.rows);
  return board;
}

/** @param {string} pos @returns {string[]} */
export function pointsOf(pos) {
  return pos.match(/[a-z]+\d+/g) ?? [];
}

/** As the board's labels have them. @param {string} pos @returns {string[]} */
function shownNames(pos) {
  return pointsOf(pos).map((point) => viewerBoard.shownName(point));
}

/** @param {Goban} board @param {string[]} points @returns {void} */
export function showMoves(board, points) {
  board.setStones(
    points.map((point, i) => ({
      point,
      colour: i % 2 === 0 ? "black" : "white",
      label: String(i + 1),
      classes: i === points.length - 1 ? "last" : "",
    })),
  );
}

/** @returns {number | undefined} */
export function viewedNumber() {
  return viewer.game?.game;
}

/** @param {Game} game @returns {string} */
function ending(game) {
  const [winner, other] =
    game.result === "black" ? [game.black, game.white] : [game.white, game.black];
  if (FORFEITS.includes(game.reason)) {
    return `${winner} wins by forfeit (${game.reason}): ${other} ${game.detail}`;
  }
  const [won, drawn] = ENDINGS[game.reason] ?? ["wins", "Draw"];
  const words = game.result === "draw" ? drawn : `${winner} ${won}`;
  return game.detail ? `${words}: ${game.detail}` : words;
}

/** @param {Game} game @returns {void} */
export function view(game) {
  viewer.game = game;
  element("players").textContent =
    `Game ${game.game}: ${game.black} (Black) vs ${game.white} (White)`;
  element("ending").textContent = ending(game);
  element("pos").textContent = shownNames(game.moves).join("");
  element("evidence").hidden = game.transcript === undefined;
  element("stderr").textContent = game.stderr || "(nothing on stderr)";
  element("transcript").textContent = game.transcript?.join("\n") ?? "";
  element("transcript").scrollTop = element("transcript").scrollHeight;
  element("stderr").scrollTop = element("stderr").scrollHeight;
  element("slider").max = String(game.times.length);
  seek(Infinity);
}

/** @param {Game} game @param {number} index @returns {string} */
function factsOfMove(game, index) {
  if (index < game.opening) {
    return "opening";
  }
  const search = game.searches?.[index];
  const facts = {
    "own evaluation": game.evaluations[index],
    depth: search?.depth,
    nodes: search?.nodes?.toLocaleString("en"),
    line: search?.line && shownNames(search.line).join(" "),
  };
  const known = Object.entries(facts).filter(([, value]) => (value ?? "") !== "");
  return [`${game.times[index]} ms`, ...known.map((fact) => fact.join(" "))].join(", ");
}

/** @param {number} wanted how many moves to show @returns {void} */
function seek(wanted) {
  const game = viewer.game;
  if (game === null) {
    return;
  }
  const points = pointsOf(game.moves);
  const shown = Math.max(0, Math.min(points.length, wanted));
  viewer.shown = shown;
  showMoves(viewerBoard, points.slice(0, shown));
  drawEvaluations(element("evaluations"), game.evaluations, shown, seek);
  element("slider").value = String(shown);
  const side = shown % 2 ? "Black" : "White";
  element("move").textContent =
    shown === 0
      ? "The empty board"
      : `Move ${shown} of ${points.length}: ${side} ${viewerBoard.shownName(points[shown - 1])}, ${factsOfMove(game, shown - 1)}`;
}

/** @returns {void} */
export function listenInViewer() {
  element("first").onclick = () => seek(viewer.game?.opening ?? 0);
  element("back").onclick = () => seek(viewer.shown - 1);
  element("forward").onclick = () => seek(viewer.shown + 1);
  element("last").onclick = () => seek(Infinity);
  element("slider").oninput = () => seek(Number(element("slider").value));
  document.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const typing =
      event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
    if (step && !typing && !event.altKey && !event.metaKey) {
      event.preventDefault();
      seek(viewer.shown + step);
    }
  });
}
