// @ts-check
/** The review of the main line: a plot of Black's win rate, the mistakes, and where it was lost. */
import { disc, svg } from "../../web/goban.js";
import { Follower } from "./api.js";
import { board } from "./board.js";
import { button, byId, find, html, pebble, update } from "./dom.js";
import { game, goTo } from "./game.js";
import { report } from "./toast.js";
import { say, word } from "./words.js";

/** @typedef {import("./types.js").Review} Review */
/** @typedef {import("./types.js").Judged} Judged */

const WIDTH = 356;
const HEIGHT = 88;
const PADDING = 6;

const chart = find("plot", SVGSVGElement);

/** The game whose review was last in view, which goes on while one looks at something else. */
let begun = "";

/** @type {Follower<Review>} */
const review = new Follower(
  "review",
  () => {
    const subject = `${game.choices.rule} ${game.place.mainEnd}`;
    begun = byId("review").hidden ? begun : subject;
    return {
      subject,
      wanted: begun === subject && game.place.mainEnd !== game.place.root && !game.thinking,
    };
  },
  (error) => (error && review.ask().wanted ? report(error) : drawReview()),
);

/** @type {() => void} */
export const reopenReview = () => review.reopen();

/** @type {(review: Review) => SVGElement[]} */
function plot({ moves, total }) {
  /** @type {(index: number) => number} */
  const x = (index) => PADDING + ((WIDTH - 2 * PADDING) * (index + 1)) / total;
  /** @type {(rate: number) => number} */
  const y = (rate) => PADDING + (HEIGHT - 2 * PADDING) * (1 - rate);
  const curve = moves.map(({ blackWinRate }, i) => `L${x(i)} ${y(blackWinRate)}`).join("");
  const end = moves.length === total ? WIDTH : x(moves.length - 1);
  const now = moves.findLastIndex(({ node }) =>
    game.place.line.slice(0, game.place.line.indexOf(game.place.node) + 1).includes(node),
  );
  return [
    svg("path", {
      class: "area",
      d: `M0 ${HEIGHT}V${y(moves[0]?.blackWinRate ?? 0.5)}${curve}H${end}V${HEIGHT}Z`,
    }),
    svg("path", { class: "even", d: `M0 ${y(0.5)}H${WIDTH}` }),
    svg("path", { class: "now", d: `M${x(now)} 0V${HEIGHT}` }),
    ...moves.flatMap(({ mark, lostGame, blackWinRate }, i) =>
      mark ? svg("circle", { cx: x(i), cy: y(blackWinRate), r: lostGame ? 6 : 4 }) : [],
    ),
  ];
}

/** @type {(judged: Judged) => HTMLElement[]} Each leads to the position in which the move was chosen. */
function mistake({ number, from, colour, move, mark, lostGame, better }) {
  if (!mark) {
    return [];
  }
  const row = button(
    { class: lostGame ? "mistake lost" : "mistake", "data-node": from },
    () => goTo(from),
    pebble(colour),
    html("b", {}, `${number}. ${board.shownName(move)}`),
    html(
      "span",
      { class: "flaw" },
      lostGame && mark.key !== "mark.missed_win" ? word("page.lostGame") : say(mark),
    ),
    html("span", { class: "note" }, better === move ? "" : word("page.better", { point: better })),
  );
  return [row];
}

/** @type {(result: Review | null, done: boolean) => string} */
function verdict(result, done) {
  const lost = result?.moves.find(({ lostGame }) => lostGame);
  if (game.place.mainEnd === game.place.root || (done && !result?.moves.length)) {
    return word("moves.none");
  }
  if (!done || !result) {
    return result?.moves.length
      ? word("page.reviewing", result.moves.length, result.total)
      : word("page.workingBack");
  }
  if (lost) {
    return word("page.lostAt", word(`stone.${lost.colour}`), lost.number, { point: lost.move });
  }
  return result.moves.some(({ mark }) => mark) ? "" : word("page.noMistakes");
}

/** @type {() => void} */
export function drawReview() {
  review.follow();
  const { result, done } = review.now();
  const moves = result?.moves ?? [];
  byId("review").classList.toggle("done", done);
  byId("verdict").textContent = verdict(result, done);
  update(chart, result?.total ? plot(result) : []);
  update(byId("mistakes"), moves.flatMap(mistake));
  for (const row of byId("mistakes").querySelectorAll("button")) {
    row.setAttribute("aria-current", String(row.dataset.node === String(game.place.node)));
  }
  byId("practise").hidden = !result?.puzzles;
  byId("practise").textContent = word("page.practise", result?.puzzles ?? 0);
  const here = byId("review").hidden
    ? undefined
    : moves.find(({ from, mark }) => mark && from === game.place.node);
  board.draw(
    "review",
    here ? [disc(here.better, "better", 0.36), disc(here.move, "played", 0.36)] : [],
  );
}

/** @type {() => void} */
export function listenToReview() {
  chart.addEventListener("click", (event) => {
    const { result } = review.now();
    const box = chart.getBoundingClientRect();
    const count = Math.round(((event.clientX - box.left) / box.width) * (result?.total ?? 0));
    const node =
      count < 1
        ? result?.moves[0]?.from
        : result?.moves[Math.min(count, result.moves.length) - 1]?.node;
    if (node) {
      goTo(node);
    }
  });
}
