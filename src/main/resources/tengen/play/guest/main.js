// @ts-check
/** Starts the page of a game with a friend, which is the same for the host, the guest and watchers. */
import { drawAim, forgetTouch, listenToPointer, pressOnBoard } from "../page/aim.js";
import { drawBoard } from "../page/board.js";
import { listenToDialogs } from "../page/dialogs.js";
import { byId, enable, guardDoubleClicks } from "../page/dom.js";
import { download } from "../page/download.js";
import { game, onChange, sendActionsBy } from "../page/game.js";
import { listenToHelp } from "../page/help.js";
import { drawMoves, listenToStepper } from "../page/moves.js";
import { drawClocks, drawPlayers } from "../page/players.js";
import { rememberedSwitch } from "../page/preferences.js";
import { drawReview, listenToReview, reopenReview } from "../page/review.js";
import { knock } from "../page/sound.js";
import { clearToast } from "../page/toast.js";
import { chooseLanguage, switchLanguage } from "../page/words.js";
import { listenToLinks } from "./links.js";
import { call, complain, connection, fetchUntilAnswered, follow, room, send } from "./room.js";
import { drawTalk, listenToTalk } from "./talk.js";

const CLOCK_TICK_MILLIS = 200;

const numbers = rememberedSwitch("numbers", false, draw);
const sound = rememberedSwitch("sound", true, () => {});
const bottom = rememberedSwitch("rows-bottom", true, draw);

let reviewing = false;

/** @type {(fresh?: boolean) => void} */
function draw(fresh = false) {
  drawBoard({ numbered: numbers.checked, fresh, rows: bottom.checked ? "bottom" : "top" });
  drawAim();
  drawPlayers();
  drawTalk();
  drawMoves();
  drawReview();
  const browsing = game.finished && room.role !== "watcher";
  document.body.classList.toggle("playing", !browsing);
  byId("stepper").hidden = !browsing;
  enable({ "show-review": room.reviewing });
}

/** @type {(chosen: string) => void} */
function showPane(chosen) {
  for (const pane of ["moves", "review"]) {
    byId(pane).hidden = pane !== chosen;
    byId(`show-${pane}`).setAttribute("aria-pressed", String(pane === chosen));
  }
}

/** @type {(before: import("../page/types.js").Game | undefined) => void} */
function show(before) {
  const fresh = Boolean(before) && game.board.moves === (before?.board.moves ?? 0) + 1;
  if (before?.position !== game.position) {
    forgetTouch();
  }
  const reconnected = before?.version === 0;
  if (room.reviewing && (reconnected || !reviewing)) {
    reopenReview();
  }
  if (reviewing !== room.reviewing) {
    // A rematch ends the review, and the refusal of its last call may have come first.
    clearToast();
    reviewing = room.reviewing;
    showPane(reviewing ? "review" : "moves");
  }
  draw(fresh);
  if (fresh && sound.checked) {
    knock();
  }
}

/** @type {() => void} The host's own address outlives an invitation, and leads back to the board. */
function showFailure() {
  if (connection === "gone" && location.pathname === "/friend/") {
    location.replace("../");
  } else if (room) {
    drawTalk();
  }
}

/** @type {(event: KeyboardEvent) => void} */
function onKey(event) {
  const plain = !event.altKey && !event.ctrlKey && !event.metaKey;
  if (plain && !document.querySelector("dialog[open]") && pressOnBoard(event.key)) {
    event.preventDefault();
  }
}

/** @type {() => Promise<void>} */
const save = async () => download(await (await call("save")).blob(), "sgf");

/** @type {(manual: import("../page/types.js").Manual) => void} */
function listenToControls(manual) {
  byId("language").addEventListener("click", () => {
    switchLanguage();
    draw();
  });
  for (const pane of ["moves", "review"]) {
    byId(`show-${pane}`).addEventListener("click", () => {
      showPane(pane);
      draw();
    });
  }
  byId("save").addEventListener("click", () => save().catch(complain));
  document.addEventListener("keydown", onKey);
  guardDoubleClicks();
  listenToPointer();
  listenToTalk();
  listenToStepper();
  listenToReview();
  listenToDialogs();
  listenToHelp(manual, ["guest.controls", "guest.manners"]);
  if (room.role === "host") {
    listenToLinks();
  }
  setInterval(() => connection !== "gone" && drawClocks(), CLOCK_TICK_MILLIS);
  document.body.classList.add("ready");
}

/** @type {import("../page/types.js").Manual | null} */
const manual = await fetchUntilAnswered(() => "manual", showFailure);
if (manual) {
  if (manual.rows) {
    bottom.checked = manual.rows === "bottom";
  }
  chooseLanguage(manual);
  sendActionsBy(send);
  onChange(show);
  onChange((before) => before || listenToControls(manual));
  follow(showFailure);
}
