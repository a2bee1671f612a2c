// @ts-check

/**
 * @typedef {{names: string[], remarks: string[], reasons: string[], standings: string[][],
 *   cross: string[][], settings: Record<string, string>, gamesPerBlock: number,
 *   index: number[]}} Overview
 * @typedef {{place: number, number: number, black: number, white: number, halfPoints: number,
 *   reason: string, moves: number, claim: boolean}} Entry halfPoints are Black's
 * @typedef {{game: number, black: string, white: string, result: string, reason: string,
 *   detail?: string, moves: string, opening: number, times: number[],
 *   evaluations: Evaluation[], stderr?: string, transcript?: string[]}} Game
 */

const INDEX_FIELDS = 7;
const PAGE_ROWS = 20;
const RETRY_MILLIS = 30;
const HISTORY_POINTS = 400;
const FORFEITS = ["time", "illegal", "crash", "memory"];
/** @type {Record<string, string>} */
const ENDINGS = {
  five: "wins with a five",
  foul: "wins, because Black played a foul",
  full: "Draw: the board is full",
  "move-cap": "Draw: the move cap was reached",
};

/** @param {string} id @returns {HTMLInputElement} typed as the kind with the most properties */
function element(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/** @type {Overview} */
const overview = JSON.parse(element("overview").textContent ?? "");
const { names, settings } = overview;
const entries = readIndex();
/** @type {{listed: Entry[], page: number, game: Game | null, shown: number, retry: number}} */
const view = { listed: entries, page: 0, game: null, shown: 0, retry: 0 };

/** @returns {Entry[]} in the order of the schedule */
function readIndex() {
  return Array.from({ length: overview.index.length / INDEX_FIELDS }, (_, place) => {
    const [number, black, white, halfPoints, reason, moves, claim] = overview.index.slice(
      place * INDEX_FIELDS, (place + 1) * INDEX_FIELDS);
    const why = overview.reasons[reason];
    return { place, number, black, white, halfPoints, reason: why, moves, claim: claim === 1 };
  }).sort((a, b) => a.number - b.number);
}

/** @param {Element} parent @param {string} tag @param {string} [text] @returns {HTMLElement} */
function add(parent, tag, text = "") {
  const node = parent.appendChild(document.createElement(tag));
  node.textContent = text;
  return node;
}

/** @param {string} id @param {string[][]} rows a heading first @returns {HTMLElement[]} the rest */
function fillTable(id, rows) {
  element(id).replaceChildren();
  return rows.map((cells, i) => {
    const row = add(element(id), "tr");
    cells.forEach((cell) => (add(row, i === 0 ? "th" : "td", cell).title = cell));
    return row;
  }).slice(1);
}

/** @param {HTMLElement} row @param {() => void} action @returns {void} */
function onChoose(row, action) {
  row.tabIndex = 0;
  row.addEventListener("click", action);
  row.addEventListener("keydown", (event) => event.key === "Enter" && action());
}

/** @param {Entry} entry @returns {number} the engine that lost; -1 in a draw */
function loser(entry) {
  return [entry.black, -1, entry.white][entry.halfPoints];
}

/** @returns {void} */
function showOverview() {
  document.title = names.length <= 3 ? names.join(" vs ") : `Tournament of ${names.length} engines`;
  element("title").textContent = document.title;
  const swap2 = settings["opening-rule"] === "swap2" ? ", swap2" : "";
  element("subtitle").textContent =
    `${settings.rule}${swap2}, ${settings.size}×${settings.size}, ${entries.length} games`;
  fillTable("standings", overview.standings);
  fillTable("cross", overview.cross);
  element("pairings").hidden = names.length === 2;
  overview.remarks.forEach((remark) => add(element("remarks"), "li", remark));
  const given = Object.entries(settings).filter(([key, value]) => value && key !== "shard");
  fillTable("settings", [["Setting", "Value"], ...given]);
  names.forEach((name, engine) => {
    add(element("legend"), "span", name).style.borderColor = colour(engine);
    add(element("engine"), "option", name).setAttribute("value", String(engine));
  });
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
      totals.forEach(({ games, halfPoints }, engine) =>
        games > 0 && series[engine].push([i + 1, halfPoints / 2 / games]));
    }
  });
  drawHistory(element("history"), entries.length, series);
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

/** @returns {void} */
function filter() {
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
  view.listed = entries
    .filter((entry) => any || entry.black === engine || entry.white === engine)
    .filter(kinds[element("kind").value]);
  showPage(0);
  openGame(view.listed[0]);
}

/** @param {number} page @returns {void} */
function showPage(page) {
  view.page = page;
  const from = page * PAGE_ROWS;
  const listed = view.listed.slice(from, from + PAGE_ROWS);
  const rows = listed.map((entry) => [
    String(entry.number), names[entry.black], names[entry.white],
    ["0–1", "½–½", "1–0"][entry.halfPoints], entry.reason, String(entry.moves),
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
    ? `${from + 1}–${from + listed.length} of ${view.listed.length}`
    : "No such games";
  element("earlier").disabled = page === 0;
  element("later").disabled = from + PAGE_ROWS >= view.listed.length;
}

/** @returns {void} */
function markChosen() {
  element("games").querySelectorAll("tr").forEach((row) =>
    row.classList.toggle("chosen", Number(row.dataset.game) === view.game?.game));
}

/** @param {number} number @returns {void} */
function goTo(number) {
  const position = entries.findIndex((entry) => entry.number === number);
  if (position >= 0) {
    element("engine").value = "";
    element("kind").value = "all";
    view.listed = entries;
    showPage(Math.floor(position / PAGE_ROWS));
    openGame(entries[position]);
  }
}

/** @param {Game} game @returns {string} */
function ending(game) {
  const [winner, other] = game.result === "black" ? [game.black, game.white] : [game.white, game.black];
  if (FORFEITS.includes(game.reason)) {
    return `${winner} wins by forfeit (${game.reason}): ${other} ${game.detail}`;
  }
  const words = (game.result === "draw" ? "" : `${winner} `) + ENDINGS[game.reason];
  return game.detail ? `${words}: ${game.detail}` : words;
}

/** @param {Entry | undefined} entry @returns {void} */
function openGame(entry) {
  if (entry === undefined) {
    return;
  }
  const block = element(`block-${Math.floor(entry.place / overview.gamesPerBlock)}`);
  clearTimeout(view.retry);
  if (document.readyState === "loading" && !block?.nextSibling) {
    // The games come last in the file, and this one has not been read yet.
    view.retry = setTimeout(() => openGame(entry), RETRY_MILLIS);
    return;
  }
  /** @type {Game} */
  const game = JSON.parse(block.textContent ?? "")[entry.place % overview.gamesPerBlock];
  view.game = game;
  element("players").textContent = `Game ${game.game}: ${game.black} (Black) vs ${game.white} (White)`;
  element("ending").textContent = ending(game);
  element("pos").textContent = game.moves;
  element("evidence").hidden = game.transcript === undefined;
  element("stderr").textContent = game.stderr || "(nothing on stderr)";
  element("transcript").textContent = game.transcript?.join("\n") ?? "";
  element("transcript").scrollTop = element("transcript").scrollHeight;
  element("stderr").scrollTop = element("stderr").scrollHeight;
  element("slider").max = String(game.times.length);
  markChosen();
  seek(Infinity);
}

/** @param {number} wanted how many moves to show @returns {void} */
function seek(wanted) {
  const game = view.game;
  if (game === null) {
    return;
  }
  const moves = parseMoves(game.moves);
  const shown = (view.shown = Math.max(0, Math.min(moves.length, wanted)));
  drawBoard(element("board"), Number(settings.size), moves.slice(0, shown));
  drawEvaluations(element("evaluations"), game.evaluations, shown, seek);
  element("slider").value = String(shown);
  const evaluation = game.evaluations[shown - 1] ?? null;
  const facts = shown <= game.opening
    ? "opening"
    : `${game.times[shown - 1]} ms${evaluation === null ? "" : `, own evaluation ${evaluation}`}`;
  element("move").textContent = shown === 0
    ? "The empty board"
    : `Move ${shown} of ${moves.length}: ${shown % 2 ? "Black" : "White"} ${moves[shown - 1].name}, ${facts}`;
}

/** @returns {void} */
function listen() {
  element("engine").onchange = element("kind").onchange = filter;
  element("goto").oninput = () => goTo(Number(element("goto").value));
  element("earlier").onclick = () => showPage(view.page - 1);
  element("later").onclick = () => showPage(view.page + 1);
  element("first").onclick = () => seek(view.game?.opening ?? 0);
  element("back").onclick = () => seek(view.shown - 1);
  element("forward").onclick = () => seek(view.shown + 1);
  element("last").onclick = () => seek(Infinity);
  element("slider").oninput = () => seek(Number(element("slider").value));
  document.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const typing = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
    if (step && !typing && !event.altKey && !event.metaKey) {
      event.preventDefault();
      seek(view.shown + step);
    }
  });
}

showOverview();
showHistory();
showForfeits();
listen();
filter();
element("browser").hidden = entries.length === 0;
