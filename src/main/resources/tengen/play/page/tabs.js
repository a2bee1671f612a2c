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
    byId(pane).hidden = pane !== chosen;
    byId(`show-${pane}`).setAttribute("aria-pressed", String(pane === chosen));
  }
  drawPanes();
}

/** @type {() => void} */
export function listenToTabs() {
  PANES.forEach((pane) => byId(`show-${pane}`).addEventListener("click", () => showPane(pane)));
  byId("analysis").addEventListener("redraw", drawPanes);
}
