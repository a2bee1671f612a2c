// @ts-check
/** "Show me the win": steps through the solver's proof, against any defence that one tries. */
import { divert } from "./aim.js";
import { post } from "./api.js";
import { board, layers } from "./board.js";
import { button, byId, html } from "./dom.js";
import { colourAfter, game } from "./game.js";
import { cross, disc, stone } from "./shapes.js";
import { report } from "./toast.js";
import { whileBusy } from "./turn.js";
import { word } from "./words.js";

/** @typedef {import("./types.js").ProofView} ProofView */

/** @type {{view: ProofView, tried: string[]}[]} The places passed, the current one last. */
let trail = [];

/** @type {(tried: string[]) => Promise<void>} */
async function follow(tried) {
  /** @type {ProofView} */
  const view = await post("prove", { moves: tried.join("") });
  trail = [...trail.slice(0, tried.length), { view, tried }];
  drawProof();
}

/** @type {(length: number) => void} */
function backTo(length) {
  trail = trail.slice(0, length);
  drawProof();
}

/** @type {(view: ProofView) => string} */
function caption({ winner, defences, forbiddenBlocks }) {
  if (!defences.length && forbiddenBlocks.length) {
    return word("proof.foul", forbiddenBlocks[0]);
  }
  return word(defences.length ? "proof.step" : "result.five", word(`stone.${winner}`));
}

/** @type {(view: ProofView, tried: string[]) => void} */
function drawStep(view, tried) {
  /** @type {(name: string) => Promise<void>} */
  const defend = (name) => follow([...tried, name]).catch(report);
  const goesOn = view.defences.length > 0;
  const back = button({ id: "proof-back" }, () => backTo(trail.length - 1), word("page.previous"));
  const next = button({ id: "proof-next", class: "primary" }, () => defend(view.defences[0]), word("page.next"));
  back.toggleAttribute("disabled", trail.length === 1);
  next.toggleAttribute("disabled", !goesOn);
  const close = button({ id: "proof-close" }, () => backTo(0), word("page.close"));
  const hadFocus = byId("proof").contains(document.activeElement);
  byId("proof").replaceChildren(
    html("div", { class: "buttons" }, back, next, close),
    html("p", { id: "proof-caption", role: "status" }, caption(view)),
  );
  if (hadFocus) {
    (goesOn ? next : close).focus({ preventScroll: true });
  }
  layers.proof.replaceChildren(
    ...view.moves.map((name, i) => stone(name, colourAfter(game.moves.length + i), "imagined", String(i + 1))),
    ...view.defences.map((name) => disc(name, "defence", 0.16)),
    ...view.forbiddenBlocks.map(cross),
  );
  divert({ moves: view.moves, choose: goesOn ? defend : null });
}

/** @type {() => void} */
export function drawProof() {
  if (byId("analysis").hidden || trail[0]?.view.version !== game.version) {
    trail = [];
  }
  const place = trail.at(-1);
  board.classList.toggle("proving", place !== undefined);
  byId("analysis").classList.toggle("proving", place !== undefined);
  if (place) {
    drawStep(place.view, place.tried);
    return;
  }
  const start = button({ id: "show-win" }, () => whileBusy("proof", () => follow([])), word("page.showWin"));
  byId("proof").replaceChildren(...(game.phase === "over" ? [] : [start]));
  layers.proof.replaceChildren();
  divert(null);
}
