// @ts-check
/** The offer to go on with a game, after a reload of the page or a restart of the program. */
import { byId } from "./dom.js";
import { act, game, isInProgress, onChange } from "./game.js";
import { openSetup } from "./setup.js";

/** @type {() => void} */
export function offerToResume() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const offer = byId("resume");
  offer.hidden = !(game.offered || (visit?.type === "reload" && isInProgress()));
  onChange(() => (offer.hidden = !game.offered));
  byId("continue").addEventListener("click", () => (game.offered ? act("accept") : (offer.hidden = true)));
  byId("discard").addEventListener("click", () => (game.offered ? act("decline") : openSetup()));
}
