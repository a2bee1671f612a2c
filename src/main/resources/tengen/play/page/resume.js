// @ts-check
/** The offer to go on with a game, after a reload of the page or a restart of the program. */
import { byId } from "./dom.js";
import { act, game, onChange } from "./game.js";
import { openSetup } from "./setup.js";

/** @type {(shown: boolean) => void} */
function show(shown) {
  byId("resume").hidden = !shown;
  byId("options").hidden = shown;
}

/** @type {() => void} A reload does not stop a clock, so a game with one is simply shown. */
export function offerToResume() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  show(
    game.offered ||
      (visit?.type === "reload" && game.inProgress && game.origin === "game" && !game.clockRunning),
  );
  onChange(() => show(game.offered));
  byId("continue").addEventListener("click", () => (game.offered ? act("accept") : show(false)));
  byId("discard").addEventListener("click", () => (game.offered ? act("decline") : openSetup()));
}
