// @ts-check
/** The analysis tab: it asks for nothing while it is closed. */
import { byId } from "./dom.js";
import { drawEvaluation } from "./evaluation.js";
import { drawProof } from "./proof.js";
import { drawReview } from "./review.js";

/** @type {() => void} */
export function drawAnalysis() {
  drawProof();
  drawEvaluation();
  drawReview();
}

/** @type {() => void} */
export function listenToAnalysis() {
  const panes = ["moves", "analysis"];
  for (const chosen of panes) {
    byId(`show-${chosen}`).addEventListener("click", () => {
      for (const pane of panes) {
        byId(pane).hidden = pane !== chosen;
        byId(`show-${pane}`).setAttribute("aria-pressed", String(pane === chosen));
      }
      drawAnalysis();
    });
  }
}
