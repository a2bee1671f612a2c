// @ts-check
/** Whose turn it is, and what they can do other than place a stone. */
import { post } from "./api.js";
import { showHint } from "./board.js";
import { confirm } from "./dialogs.js";
import { button, byId, find } from "./dom.js";
import { act, game, isInProgress } from "./game.js";
import { report, toast } from "./toast.js";
import { say, word } from "./words.js";

/** @type {() => HTMLElement[]} */
function options() {
  if (game.phase === "over") {
    return [
      button({ id: "again", class: "primary" }, restart, word("page.again")),
      ...(game.moves.length ? [button({ id: "to-review" }, () => byId("show-analysis").click(), word("page.review"))] : []),
    ];
  }
  if (game.tengensTurn) {
    return game.canRedo ? [button({ id: "play-on" }, () => act("playOn"), word("page.playOn"))] : [];
  }
  return game.options.map((step) =>
    button({ id: step, class: "primary" }, () => act("step", { step }), word(`step.${step}`)),
  );
}

/** @type {() => void} */
export function drawTurn() {
  const over = game.phase === "over";
  const hasPerson = game.players.some((player) => !player.tengen);
  byId("status").textContent = say(game.failure ?? game.status);
  byId("summary").textContent = say(game.summary);
  byId("turn").classList.toggle("over", over);
  byId("options").replaceChildren(...options());
  document.title = `${say(game.status)} · Tengen`;
  const enabled = {
    undo: game.canUndo,
    redo: game.canRedo,
    hint: !over && !game.tengensTurn,
    swap: !over && hasPerson && game.phase !== "choose",
    draw: !over && hasPerson,
    resign: !over && hasPerson,
    restart: game.history.length > 0,
  };
  for (const [id, on] of Object.entries(enabled)) {
    find(id, HTMLButtonElement).disabled = !on;
  }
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

/** @type {() => Promise<void>} */
async function hint() {
  /** @type {{version: number, step: string, text: import("./types.js").Phrase}} */
  const answer = await post("hint");
  if (answer.version === game.version) {
    showHint(game.options.includes(answer.step) ? null : answer.step);
    toast(say(answer.text));
  }
}

/** @type {() => Promise<void>} */
async function offerDraw() {
  const other = game.players.find((player) => player.tengen) ?? game.players.find((player) => !player.active);
  if (other && (other.tengen || (await confirm(word("page.askDraw", other.name), word("page.accept"))))) {
    /** @type {{accepted: boolean}} */
    const { accepted } = await post("draw");
    if (other.tengen) {
      toast(word(accepted ? "draw.tengenAccepts" : "draw.tengenDeclines"));
    }
  }
}

/** @type {() => Promise<void>} */
async function resign() {
  if (await confirm(word("page.askResign"), word("page.resign"))) {
    await act("resign");
  }
}

/** @type {() => Promise<void>} */
async function restart() {
  if (!isInProgress() || (await confirm(word("page.askRestart"), word("page.restart")))) {
    await act("restart");
  }
}

/** @type {() => void} */
export function listenToActions() {
  for (const id of ["undo", "redo", "swap"]) {
    byId(id).addEventListener("click", () => act(id));
  }
  byId("hint").addEventListener("click", () => whileBusy("hint", hint));
  byId("draw").addEventListener("click", () => whileBusy("draw", offerDraw));
  byId("resign").addEventListener("click", resign);
  byId("restart").addEventListener("click", restart);
}
