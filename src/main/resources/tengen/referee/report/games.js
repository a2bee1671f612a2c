// @ts-check
import { element, fillTable, FORFEITS, onChoose, overview } from "./dom.js";
import { view, viewedNumber } from "./viewer.js";

/**
 * @typedef {{place: number, number: number, black: number, white: number, halfPoints: number,
 *   reason: string, moves: number, claim: boolean, game?: import("./dom.js").Game}} Entry
 *   halfPoints are Black's; the game is there if it came as news, and else in a block of the page
 */

const PAGE_ROWS = 20;
const RETRY_MILLIS = 30;

/** In the order of the schedule. @type {Entry[]} */
export const entries = [];

/** @type {{listed: Entry[], page: number, retry: number}} */
const list = { listed: [], page: 0, retry: 0 };

/** @param {number[][]} index @param {import("./dom.js").Game[]} games @returns {void} */
export function addGames(index, games) {
  index.forEach(([number, black, white, halfPoints, why, moves, claim], i) => {
    const [place, reason] = [entries.length, overview.reasons[why]];
    entries.push({
      place,
      number,
      black,
      white,
      halfPoints,
      reason,
      moves,
      claim: claim === 1,
      game: games[i],
    });
  });
  entries.sort((a, b) => a.number - b.number);
  element("browser").hidden = entries.length === 0;
  list.listed = matching();
  showPage(list.page);
  if (viewedNumber() === undefined) {
    openGame(list.listed[0]);
  }
}

/** @param {Entry} entry @returns {number} the engine that lost; -1 in a draw */
export function loser(entry) {
  return [entry.black, -1, entry.white][entry.halfPoints];
}

/** @returns {Entry[]} */
function matching() {
  const any = element("engine").value === "";
  const engine = Number(element("engine").value);
  /** @type {(entry: Entry) => boolean} */
  const lost = (entry) => (any ? loser(entry) >= 0 : loser(entry) === engine);
  /** @type {Record<string, (entry: Entry) => boolean>} */
  const kinds = {
    all: () => true,
    won: (entry) => loser(entry) >= 0 && (any || !lost(entry)),
    lost,
    drawn: (entry) => loser(entry) < 0,
    forfeit: (entry) => FORFEITS.includes(entry.reason) && lost(entry),
    claim: (entry) => entry.claim && (lost(entry) || loser(entry) < 0),
  };
  return entries
    .filter((entry) => any || entry.black === engine || entry.white === engine)
    .filter(kinds[element("kind").value]);
}

/** @returns {void} */
export function filter() {
  list.listed = matching();
  showPage(0);
  openGame(list.listed[0]);
}

/** @param {number} page @returns {void} */
function showPage(page) {
  list.page = page;
  const from = page * PAGE_ROWS;
  const listed = list.listed.slice(from, from + PAGE_ROWS);
  const rows = listed.map((entry) => [
    String(entry.number),
    overview.names[entry.black],
    overview.names[entry.white],
    ["0–1", "½–½", "1–0"][entry.halfPoints],
    entry.reason,
    String(entry.moves),
  ]);
  const heading = ["Game", "Black", "White", "Result", "Reason", "Moves"];
  fillTable("games", [heading, ...rows]).forEach((row, i) => {
    const entry = listed[i];
    row.dataset.game = String(entry.number);
    row.children[1].classList.toggle("winner", entry.halfPoints === 2);
    row.children[2].classList.toggle("winner", entry.halfPoints === 0);
    row.children[4].classList.toggle("bad", FORFEITS.includes(entry.reason));
    onChoose(row, () => {
      openGame(entry);
      element("board").scrollIntoView({ block: "nearest" });
    });
  });
  markChosen();
  element("range").textContent = listed.length
    ? `${from + 1}–${from + listed.length} of ${list.listed.length}`
    : "No such games";
  element("earlier").disabled = page === 0;
  element("later").disabled = from + PAGE_ROWS >= list.listed.length;
}

/** @returns {void} */
function markChosen() {
  element("games")
    .querySelectorAll("tr")
    .forEach((row) => row.classList.toggle("chosen", Number(row.dataset.game) === viewedNumber()));
}

/** @param {number} number @returns {void} */
function goTo(number) {
  const position = entries.findIndex((entry) => entry.number === number);
  if (position >= 0) {
    element("engine").value = "";
    element("kind").value = "all";
    list.listed = entries;
    showPage(Math.floor(position / PAGE_ROWS));
    openGame(entries[position]);
  }
}

/** @param {Entry | undefined} entry @returns {void} */
function openGame(entry) {
  if (entry === undefined) {
    return;
  }
  const block = element(`block-${Math.floor(entry.place / overview.gamesPerBlock)}`);
  clearTimeout(list.retry);
  if (!entry.game && document.readyState === "loading" && !block?.nextSibling) {
    // The games come last in the file, and this one has not been read yet.
    list.retry = setTimeout(() => openGame(entry), RETRY_MILLIS);
    return;
  }
  view(entry.game ?? JSON.parse(block.textContent ?? "")[entry.place % overview.gamesPerBlock]);
  markChosen();
}

/** @returns {void} */
export function listenInList() {
  element("engine").onchange = element("kind").onchange = filter;
  element("goto").oninput = () => goTo(Number(element("goto").value));
  element("earlier").onclick = () => showPage(list.page - 1);
  element("later").onclick = () => showPage(list.page + 1);
}
