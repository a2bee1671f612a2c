// @ts-check
/** Starts the page, and redraws it whenever the game changes. */
import { drawAim, listenToPointer } from "./aim.js";
import { drawAnalysis, listenToAnalysis } from "./analysis.js";
import { get } from "./api.js";
import { drawBoard, showHint } from "./board.js";
import { listenToDialogs } from "./dialogs.js";
import { byId, find } from "./dom.js";
import { listenToFiles } from "./files.js";
import { follow, game, onChange, receive } from "./game.js";
import { listenToHelp } from "./help.js";
import { listenToKeys } from "./keys.js";
import { drawMoves, listenToStepper } from "./moves.js";
import { drawClocks, drawPlayers } from "./players.js";
import { recall, remember } from "./preferences.js";
import { offerToResume } from "./resume.js";
import { listenToSetup } from "./setup.js";
import { knock } from "./sound.js";
import { drawTurn, listenToActions } from "./turn.js";
import { chooseLanguage, switchLanguage } from "./words.js";

const CLOCK_TICK_MILLIS = 200;

const numbers = rememberedSwitch("numbers", false);
const sound = rememberedSwitch("sound", true);

/** @type {(id: string, usual: boolean) => HTMLInputElement} */
function rememberedSwitch(id, usual) {
  const box = find(id, HTMLInputElement);
  box.checked = (recall(id) ?? String(usual)) === "true";
  box.addEventListener("change", () => remember(id, String(box.checked)));
  return box;
}

/** @type {(fresh?: boolean) => void} */
function draw(fresh = false) {
  drawBoard(numbers.checked, fresh);
  drawAim();
  drawPlayers();
  drawTurn();
  drawMoves();
  drawAnalysis();
}

/** @type {import("./types.js").Manual} */
const manual = await get("manual");
chooseLanguage(manual);
onChange((before) => {
  const fresh = before !== undefined && game.moves.length === before.moves.length + 1;
  showHint(null);
  draw(fresh);
  if (fresh && sound.checked) {
    knock();
  }
});
receive(await get("game"));

numbers.addEventListener("change", () => draw());
byId("language").addEventListener("click", () => {
  switchLanguage();
  draw();
});
listenToPointer();
listenToKeys();
listenToActions();
listenToStepper();
listenToAnalysis();
listenToDialogs();
listenToSetup();
listenToFiles();
listenToHelp(manual);
offerToResume();
setInterval(drawClocks, CLOCK_TICK_MILLIS);
document.body.classList.add("ready");
follow();
