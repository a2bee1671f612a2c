// @ts-check
/** The review of a game: a plot of Black's win rate, and the mistakes. */
import { post } from "./api.js";
import { button, byId, html, pebble, svg } from "./dom.js";
import { colourAfter, game, goTo } from "./game.js";
import { report } from "./toast.js";
import { say, word } from "./words.js";

/** @typedef {import("./types.js").Review} Review */

const POLL_MILLIS = 400;
const WIDTH = 356;
const HEIGHT = 88;
const PADDING = 6;

/** @type {{subject: string, review: Review} | null} */
let latest = null;
let asking = false;

/** The subject of an unfinished game whose review was asked for. */
let requested = "";

/** @type {() => string} What tells one game from another, wherever one stands in it. */
const subject = () => JSON.stringify([game.summary, game.history]);

/** @type {(stones: number) => Promise<void>} Goes to just after this many moves. */
const goToMove = (stones) => goTo(stones < 1 ? 0 : game.history.findIndex(({ number }) => number === stones) + 1);

/** @type {() => Promise<void>} */
async function ask() {
  asking = true;
  try {
    if (latest?.subject === subject()) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MILLIS));
    }
    latest = { subject: subject(), review: await post("review") };
  } finally {
    asking = false;
  }
  drawReview();
}

/** @type {() => void} */
function request() {
  requested = subject();
  drawReview();
}

/** @type {(review: Review) => SVGElement} */
function plot({ moves, total }) {
  /** @type {(stones: number) => number} */
  const x = (stones) => PADDING + ((WIDTH - 2 * PADDING) * stones) / total;
  /** @type {(rate: number) => number} */
  const y = (rate) => PADDING + (HEIGHT - 2 * PADDING) * (1 - rate);
  const curve = moves.map(({ number, blackWinRate }) => `L${x(number)} ${y(blackWinRate)}`).join("");
  const start = y(moves[0]?.blackWinRate ?? 0.5);
  const end = moves.length === total ? WIDTH : x(moves.length);
  const chart = svg(
    "svg",
    { id: "plot", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": word("page.plot") },
    svg("path", { class: "area", d: `M0 ${HEIGHT}V${start}${curve}H${end}V${HEIGHT}Z` }),
    svg("path", { class: "even", d: `M0 ${y(0.5)}H${WIDTH}` }),
    svg("path", { class: "now", d: `M${x(game.moves.length)} 0V${HEIGHT}` }),
    ...moves.filter(({ mark }) => mark).map((move) => svg("circle", { cx: x(move.number), cy: y(move.blackWinRate), r: 4 })),
  );
  chart.addEventListener("click", (event) => {
    const box = chart.getBoundingClientRect();
    goToMove(Math.min(total, Math.round(((event.clientX - box.left) / box.width) * total)));
  });
  return chart;
}

/**
 * Each leads to the position in which the move was chosen.
 * @type {(review: Review) => HTMLElement[]}
 */
const mistakes = ({ moves }) =>
  moves.flatMap(({ number, move, mark, better }) => {
    if (!mark) {
      return [];
    }
    return button(
      { class: "mistake", "aria-current": number === game.moves.length + 1 },
      () => goToMove(number - 1),
      pebble(colourAfter(number - 1)),
      html("b", {}, `${number}. ${move}`),
      html("span", { class: "mark" }, say(mark)),
      html("span", { class: "note" }, word("page.better", better)),
    );
  });

/** @type {() => void} */
export function drawReview() {
  const wanted = (game.finished || requested === subject()) && !byId("analysis").hidden;
  const review = wanted && latest?.subject === subject() ? latest.review : null;
  if (wanted && !review?.done && !asking) {
    ask().catch(report);
  }
  if (!review?.total) {
    const start = button({ id: "start-review" }, request, word("page.review"));
    byId("review").replaceChildren(...(wanted || !game.history.length ? [] : [start]));
    return;
  }
  const rows = mistakes(review);
  const progress = word("page.reviewing", Math.min(review.moves.length + 1, review.total), review.total);
  const note = review.done ? (rows.length ? "" : word("page.noMistakes")) : progress;
  byId("review").classList.toggle("done", review.done);
  byId("review").replaceChildren(html("h3", {}, word("page.plot")), plot(review), ...rows, html("p", { class: "note" }, note));
}
