// @ts-check
/** Whose turn it is, and what they can do other than place a stone. */
import { post } from "./api.js";
import { showHint } from "./board.js";
import { ask, confirm } from "./dialogs.js";
import { button, byId, enable, find, html, update } from "./dom.js";
import { act, command, game, isOver } from "./game.js";
import { listAgain, openNext } from "./shelf.js";
import { steps } from "./steps.js";
import { showPane } from "./tabs.js";
import { report, toast } from "./toast.js";
import { say, word } from "./words.js";

/** @typedef {import("./types.js").Player} Player */

const LEVELS = ["beginner", "casual", "club", "expert", "full"];

/** @type {() => boolean} */
const hasTengen = () => game.choices.black === "tengen" || game.choices.white === "tengen";

/** @type {(id: string, key: string, action: () => unknown, classes?: string) => HTMLElement} */
const choice = (id, key, action, classes = "") => button({ id, class: classes }, action, word(key));

/** @type {() => HTMLElement[]} */
function options() {
  const { place, source, origin } = game;
  const listed =
    source && source.count > 1
      ? [button({ id: "relist" }, listAgain, word("page.inList", source.number, source.count))]
      : [];
  if (origin === "puzzle") {
    return [
      ...(listed.length
        ? [choice("next", "puzzle.next", openNext, isOver() ? "primary" : ""), ...listed]
        : []),
      ...(source?.canReturn ? [choice("leave", "page.backToGame", () => command("leave"))] : []),
    ];
  }
  if (isOver() && origin === "game") {
    return [
      choice("again", "page.again", restart, "primary"),
      choice("to-review", "page.review", () => showPane("review")),
    ];
  }
  const forTengen = game.players.some((player) => player.active && player.tengen);
  const astray = place.away && place.line.indexOf(place.tip) < place.line.indexOf(place.node);
  const playable =
    !isOver() &&
    !place.atTip &&
    (origin === "record" || astray || (hasTengen() && (forTengen || game.finished)));
  return [
    ...(game.tengensTurn ? [] : steps()),
    ...(playable && game.task !== "declare" ? [choice("play-on", "page.playOn", playOn)] : []),
    ...(astray || (place.away && origin === "record")
      ? [choice("back-to-game", "page.backToGame", () => act("resume"))]
      : []),
    ...listed,
  ];
}

/** @type {() => void} */
export function drawTurn() {
  const { origin, place } = game;
  const hasPerson = game.choices.black === "human" || game.choices.white === "human";
  const playing = !isOver() && hasPerson && origin !== "puzzle";
  byId("status").textContent = say(game.status);
  byId("summary").textContent = byId("summary").title = say(game.colours ?? game.summary);
  byId("turn").classList.toggle("over", isOver() || game.players.some((player) => player.won));
  byId("actions").hidden = origin === "record" && !place.tip;
  const rule = find("rule", HTMLSelectElement);
  rule.hidden = origin === "game";
  rule.value = game.choices.rule;
  update(byId("options"), options());
  document.title = `${say(game.status)} · Tengen`;
  enable({
    undo: place.canUndo,
    redo: place.node !== place.line.at(-1),
    hint: !isOver() && !game.tengensTurn,
    swap: playing && game.task !== "choose",
    draw: playing,
    resign: playing,
    restart: origin !== "record" && place.line.length > 1,
  });
}

/**
 * Shows a button as busy until a search has answered.
 * @type {(id: string, work: () => Promise<void>) => Promise<void>}
 */
export async function whileBusy(id, work) {
  if (!byId(id).classList.contains("thinking")) {
    byId(id).classList.add("thinking");
    await work().catch(report);
    byId(id).classList.remove("thinking");
  }
}

/** @type {() => Promise<unknown>} A record has no seat for Tengen until one is chosen. */
async function playOn() {
  if (game.origin === "game") {
    return act("playOn");
  }
  const levels = LEVELS.map((name, i) =>
    html("option", { value: i + 1 }, word("page.level", i + 1, word(`level.${name}`))),
  );
  const level = /** @type {HTMLSelectElement} */ (
    html("select", { "aria-label": word("page.strength") }, ...levels)
  );
  level.value = String(game.choices.level);
  const colours = ["black", "white"];
  const answer = await ask(
    word("page.playAs"),
    colours.map((colour) => word(`stone.${colour}`)),
    level,
  );
  return answer >= 0 && act("playOn", { text: colours[answer], level: Number(level.value) });
}

/** @type {() => Promise<void>} */
async function hint() {
  /** @type {{position: number, point: string, text: import("./types.js").Phrase}} */
  const answer = await post("hint");
  if (answer.position === game.position) {
    showHint(answer.point);
    toast(say(answer.text));
  }
}

/** @type {() => Promise<void>} */
async function offerDraw() {
  if (hasTengen() || (await confirm(word("page.askDraw"), word("page.accept")))) {
    /** @type {{accepted: boolean}} */
    const { accepted } = await post("draw");
    if (hasTengen()) {
      toast(word(accepted ? "draw.tengenAccepts" : "draw.tengenDeclines"));
    }
  }
}

/** @type {() => Promise<unknown>} */
async function resign() {
  const people = game.players.filter((player) => !player.tengen);
  const names = people.map(({ name, colour }) => word("page.side", name, word(`stone.${colour}`)));
  const answer = await (people.length > 1
    ? ask(word("page.whoResigns"), names)
    : ask(word("page.askResign", word(`stone.${people[0].colour}`)), [word("page.resign")]));
  return answer >= 0 && act("resign", { text: people[answer].colour });
}

/** @type {() => Promise<unknown>} */
const restart = async () =>
  (!game.inProgress || (await confirm(word("page.askRestart"), word("page.restart")))) &&
  command("restart");

/** @type {() => void} */
export function listenToActions() {
  for (const id of ["undo", "redo", "swap"]) {
    byId(id).addEventListener("click", () => act(id));
  }
  const rule = find("rule", HTMLSelectElement);
  rule.addEventListener("change", () => act("rule", { text: rule.value }).then(() => rule.blur()));
  byId("hint").addEventListener("click", () => whileBusy("hint", hint));
  byId("draw").addEventListener("click", () => whileBusy("draw", offerDraw));
  byId("resign").addEventListener("click", resign);
  byId("restart").addEventListener("click", () =>
    game.origin === "puzzle" ? act("first") : restart(),
  );
}
