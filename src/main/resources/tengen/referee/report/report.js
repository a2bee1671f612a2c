// @ts-check
import { svg } from "../../web/goban.js";
import { colour, drawLines } from "./charts.js";
import { add, element, fillTable, FORFEITS, onChoose, overview } from "./dom.js";
import { addGames, entries, filter, listenInList, loser } from "./games.js";
import { listenInViewer, newBoard, pointsOf, showMoves } from "./viewer.js";

/**
 * @typedef {{game: number, black: string, white: string, moves: string}} RunningGame
 * @typedef {{run: string, ended: boolean, overview: import("./dom.js").Overview,
 *   games: import("./dom.js").Game[], boards: RunningGame[]}} News
 */

const HISTORY_POINTS = 400;
const NEWS_MILLIS = 500;
const MOST_BOARDS = 24;
const { names, settings } = overview;
const isTuning = "parameter 1" in settings;

/** @returns {void} */
function showFrame() {
  const players = names.length <= 3 ? names.join(" vs ") : `Tournament of ${names.length} engines`;
  document.title = isTuning ? `Tuning: ${players}` : players;
  element("title").textContent = document.title;
  element("standings-title").textContent = isTuning ? "Parameters" : "Standings";
  element("pairings").hidden = names.length === 2;
  element("scores").hidden = isTuning;
  const given = Object.entries(settings).filter(([key, value]) => value && key !== "shard");
  fillTable("settings", [["Setting", "Value"], ...given]);
  names.forEach((name, engine) => {
    add(element("legend"), "span", name).style.borderColor = colour(engine);
    add(element("engine"), "option", name).setAttribute("value", String(engine));
  });
}

/** @param {import("./dom.js").Overview} now @param {import("./dom.js").Game[]} games @returns {void} */
function showResults(now, games) {
  addGames(now.index, games);
  const swap2 = settings["opening-rule"] === "swap2" ? ", swap2" : "";
  element("subtitle").textContent =
    `${settings.rule}${swap2}, ${settings.size}×${settings.size}, ${entries.length} games`;
  fillTable("standings", now.standings);
  fillTable("cross", now.cross);
  element("remarks").replaceChildren();
  now.remarks.forEach((remark) => add(element("remarks"), "li", remark));
  element("plots").replaceChildren();
  for (const { title, levels, points } of now.plots) {
    const section = add(element("plots"), "section");
    add(section, "h2", title);
    const chart = section.appendChild(
      svg("svg", { class: "chart", role: "img", "aria-label": title }),
    );
    drawLines(chart, levels, [points], "pairs of games", 190);
  }
  showHistory();
  showForfeits();
}

/** @returns {void} */
function showHistory() {
  const totals = names.map(() => ({ games: 0, halfPoints: 0 }));
  /** @type {[number, number][][]} */
  const series = names.map(() => []);
  const stride = 2 * Math.ceil(entries.length / HISTORY_POINTS / 2);
  entries.forEach((entry, i) => {
    totals[entry.black].games++;
    totals[entry.white].games++;
    totals[entry.black].halfPoints += entry.halfPoints;
    totals[entry.white].halfPoints += 2 - entry.halfPoints;
    if (i === 0 || (i + 1) % stride === 0 || i === entries.length - 1) {
      totals.forEach(
        ({ games, halfPoints }, engine) =>
          games > 0 && series[engine].push([i + 1, halfPoints / 2 / games]),
      );
    }
  });
  const levels = [0, 0.25, 0.75, 1, 0.5].map((value) => ({ value, label: `${value * 100}%` }));
  drawLines(element("history"), levels, series, "games played", 258);
}

/** @returns {void} */
function showForfeits() {
  const counts = names.map(() => FORFEITS.map(() => 0));
  entries
    .filter((entry) => FORFEITS.includes(entry.reason) && loser(entry) >= 0)
    .forEach((entry) => counts[loser(entry)][FORFEITS.indexOf(entry.reason)]++);
  const rows = names.map((name, engine) => [name, ...counts[engine].map(String)]);
  const heading = ["Engine", "Time", "Illegal", "Crash", "Memory"];
  fillTable("forfeits", [heading, ...rows]).forEach((row, engine) => {
    counts[engine].forEach((count, i) => row.children[i + 1].classList.toggle("bad", count > 0));
    if (counts[engine].some((count) => count > 0)) {
      onChoose(row, () => {
        element("engine").value = String(engine);
        element("kind").value = "forfeit";
        filter();
        element("browser").scrollIntoView();
      });
    }
  });
}

/** Frames stay between games, so that the page below does not jump. @type {((game: RunningGame) => void)[]} */
const frames = [];

/** @returns {(game: RunningGame) => void} */
function newFrame() {
  const figure = add(element("boards"), "figure");
  const board = newBoard(figure.appendChild(/** @type {SVGSVGElement} */ (svg("svg"))));
  const title = add(figure, "figcaption");
  return ({ game, black, white, moves }) => {
    title.textContent = title.title = `${game}: ● ${black}  ○ ${white}`;
    showMoves(board, pointsOf(moves));
  };
}

/** Follows a run that is being served, until it ends. @param {string} run @returns {Promise<void>} */
async function follow(run) {
  /** @type {News | null} */
  const news = await fetch(`news/${entries.length}`)
    .then((reply) => reply.json())
    .catch(() => null);
  element("live").hidden = false;
  if (news === null) {
    element("state").textContent = "The referee does not answer. This is the last that it told.";
  } else if (news.run !== run) {
    location.reload();
    return;
  } else {
    element("state").textContent = news.ended ? "The run has ended" : "In progress";
    if (news.games.length > 0 || news.ended) {
      showResults(news.overview, news.games);
    }
    news.boards.slice(0, MOST_BOARDS).forEach((game, i) => {
      frames[i] ??= newFrame();
      frames[i](game);
    });
    element("boards").hidden = news.ended;
  }
  if (!news?.ended) {
    setTimeout(() => follow(run), NEWS_MILLIS);
  }
}

showFrame();
showResults(overview, []);
listenInList();
listenInViewer();
const servedRun = element("overview").dataset.run;
if (servedRun) {
  follow(servedRun);
}
