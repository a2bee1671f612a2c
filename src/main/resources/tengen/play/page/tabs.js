// @ts-check
/** The three panes. One that is closed asks the server for nothing. */
import { drawDefences } from "./defences.js";
import { byId } from "./dom.js";
import { drawEvaluation } from "./evaluation.js";
import { drawMoves } from "./moves.js";
import { drawProof } from "./proof.js";
import { drawReview } from "./review.js";

const PANES = ["moves", "analysis", "review"];

/** @type {() => void} */
export function drawPanes() {
  drawMoves();
  drawProof();
  drawDefences();
  drawEvaluation();
  drawReview();
}

/** @type {(chosen: string) => void} */
export function showPane(chosen) {
  for (const pane of PANES) {
    // The style sheet hides the moves, and only where there is no room for both.
    byId(pane).hidden = pane !== chosen && pane !== "moves";
    byId(`show-${pane}`).setAttribute("aria-pressed", String(pane === chosen));
  }
  byId("study").classList.toggle("split", chosen !== "moves");
  drawPanes();
}

/** @type {() => void} */
export function listenToTabs() {
  PANES.forEach((pane) => byId(`show-${pane}`).addEventListener("click", () => showPane(pane)));
  byId("analysis").addEventListener("redraw", drawPanes);
}
