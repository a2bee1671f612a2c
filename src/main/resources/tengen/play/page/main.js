// @ts-check
/** Starts the page, and redraws it whenever the game changes. */
import { drawAim, forgetTouch, listenToPointer } from "./aim.js";
import { get } from "./api.js";
import { drawBoard, showHint } from "./board.js";
import { listenToCopy } from "./copy.js";
import { listenToDefences } from "./defences.js";
import { listenToDialogs } from "./dialogs.js";
import { byId, guardDoubleClicks } from "./dom.js";
import { drawEditor, listenToEditor } from "./editor.js";
import { listenToEvaluation } from "./evaluation.js";
import { listenToFiles } from "./files.js";
import { follow, game, onChange, receive } from "./game.js";
import { listenToHelp } from "./help.js";
import { drawInvite, listenToInvite } from "./invite.js";
import { listenToKeys } from "./keys.js";
import { listenToStepper } from "./moves.js";
import { drawClocks, drawPlayers } from "./players.js";
import { recall, rememberedSwitch } from "./preferences.js";
import { listenToProof } from "./proof.js";
import { offerToResume } from "./resume.js";
import { listenToReview } from "./review.js";
import { listenToSetup, openSetup } from "./setup.js";
import { listenToShelf } from "./shelf.js";
import { knock } from "./sound.js";
import { drawPanes, listenToTabs, showPane } from "./tabs.js";
import { drawTools, listenToTools, putToolAway } from "./tools.js";
import { drawTurn, listenToActions } from "./turn.js";
import { chooseLanguage, switchLanguage } from "./words.js";

const CLOCK_TICK_MILLIS = 200;

const numbers = rememberedSwitch("numbers", false, draw);
const sound = rememberedSwitch("sound", true, () => {});
const bottom = rememberedSwitch("rows-bottom", true, draw);
const studying = rememberedSwitch("study-mode", false, draw);

/** @type {(fresh?: boolean) => void} */
function draw(fresh = false) {
  document.body.classList.toggle("studying", studying.checked);
  drawBoard({ numbered: numbers.checked, fresh, rows: bottom.checked ? "bottom" : "top" });
  drawEditor();
  drawAim();
  drawPlayers();
  drawTurn();
  drawTools();
  drawPanes();
  drawInvite();
}

/** @type {(before: import("./types.js").Game | undefined) => void} */
function show(before) {
  const another = before?.place.root !== game.place.root;
  const fresh = !another && game.board.stones.length === (before?.board.stones.length ?? 0) + 1;
  if (before?.position !== game.position) {
    showHint("");
  }
  if (before?.position !== game.position && !fresh) {
    forgetTouch();
  }
  if (another) {
    // A record is opened to be studied, and a puzzle to be solved without help.
    studying.checked =
      game.origin === "record" || (game.origin === "game" && recall("study-mode") === "true");
    putToolAway();
  }
  if (another && before && game.origin !== "record") {
    showPane("moves");
  }
  draw(fresh);
  if (fresh && sound.checked) {
    knock();
  }
}

/** @type {import("./types.js").Manual} */
const manual = await get("manual");
if (manual.rows) {
  bottom.checked = manual.rows === "bottom";
}
listenToSetup(manual);
listenToEvaluation(manual);
chooseLanguage(manual);
await listenToInvite(() => openSetup({ black: "human", white: "guest" }));
onChange(show);
receive(await get("game"));

byId("language").addEventListener("click", () => {
  switchLanguage();
  draw();
});
guardDoubleClicks();
listenToPointer();
listenToKeys();
listenToActions();
listenToStepper();
listenToTabs();
listenToProof();
listenToDefences();
listenToReview();
listenToTools();
listenToEditor(draw);
listenToCopy();
listenToDialogs();
listenToShelf();
listenToFiles(manual);
listenToHelp(manual);
offerToResume();
setInterval(drawClocks, CLOCK_TICK_MILLIS);
document.body.classList.add("ready");
follow();
