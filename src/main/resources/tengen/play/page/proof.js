// @ts-check
/** "Show me the win": steps through a forced win, against any defence that one tries. */
import { disc } from "../../web/goban.js";
import { divert, isTaken } from "./aim.js";
import { post } from "./api.js";
import { cross, showLine } from "./board.js";
import { byId, enable } from "./dom.js";
import { act, colourAfter, game, isOver } from "./game.js";
import { whileBusy } from "./turn.js";
import { word } from "./words.js";

/** @typedef {import("./types.js").ProofView} ProofView */

/** @type {{view: ProofView, tried: string[]}[]} The places passed, the current one last. */
let trail = [];
let asking = false;

/** @type {() => boolean} */
export const isProving = () => asking || trail.length > 0;

/** @type {(length: number) => void} */
function backTo(length) {
  trail = trail.slice(0, length);
  showLine([], colourAfter);
  byId("analysis").dispatchEvent(new Event("redraw"));
}

/** @type {(id: string, tried: string[]) => Promise<void>} */
const follow = (id, tried) =>
  whileBusy(id, async () => {
    asking = true;
    try {
      trail = [
        ...trail.slice(0, tried.length),
        { view: await post("prove", { text: tried.join("") }), tried },
      ];
    } finally {
      asking = false;
      backTo(trail.length);
    }
  });

/** @type {(defence: string) => Promise<void>} */
const defend = (defence) => follow("proof-next", [...(trail.at(-1)?.tried ?? []), defence]);

/** @type {(view: ProofView) => string} */
function caption({ winner, defences, forbiddenBlocks, checked }) {
  if (!defences.length && forbiddenBlocks.length) {
    return word("proof.foul", { point: forbiddenBlocks[0] });
  }
  return word(
    defences.length ? (checked ? "proof.step" : "proof.search") : "result.win",
    word(`stone.${winner}`),
  );
}

/** @type {() => void} */
export function drawProof() {
  if (trail.length && (byId("analysis").hidden || trail[0].view.position !== game.position)) {
    trail = [];
    showLine([], colourAfter);
  }
  const view = trail.at(-1)?.view;
  byId("analysis").classList.toggle("proving", view !== undefined);
  enable({
    "show-win": !isOver(),
    "proof-back": trail.length > 1,
    "proof-next": Boolean(view?.defences.length),
  });
  if (!view) {
    divert("proof", null);
    return;
  }
  const goesOn = view.defences.length > 0;
  byId("proof-caption").textContent = caption(view);
  showLine(
    view.moves,
    colourAfter,
    ...view.defences.map((point) => disc(point, "defence", 0.16)),
    ...view.forbiddenBlocks.map(cross),
  );
  divert("proof", {
    choose: (point) => goesOn && defend(point),
    ghost: (point) =>
      goesOn && !isTaken(point) && !view.moves.includes(point)
        ? colourAfter(view.moves.length)
        : null,
  });
}

/** @type {() => void} */
export function listenToProof() {
  byId("show-win").addEventListener("click", () => follow("show-win", []));
  byId("proof-next").addEventListener("click", () => defend(trail.at(-1)?.view.defences[0] ?? ""));
  byId("proof-back").addEventListener("click", () => backTo(trail.length - 1));
  byId("proof-close").addEventListener("click", () => backTo(0));
  byId("proof-keep").addEventListener("click", () =>
    act("line", { node: game.place.node, text: trail.at(-1)?.view.moves.join("") }),
  );
}
