// @ts-check
/** What passes between the players: whose turn it is, who is away, and what needs consent. */
import { ask, confirm } from "../page/dialogs.js";
import { button, byId, enable, html, update } from "../page/dom.js";
import { act, game } from "../page/game.js";
import { steps } from "../page/steps.js";
import { say, word } from "../page/words.js";
import { call, complain, connection, room, send } from "./room.js";

/** @typedef {import("./room.js").Kind} Kind */

/** @type {Record<Kind, string>} */
const NAMES = { undo: "page.undo", draw: "page.draw", swap: "page.swap", rematch: "guest.rematch" };

/** @type {(colour: string) => string} News names no player: a name could crowd out the question. */
const stones = (colour) => word(`stone.${colour}`);

/** @type {(kind: Kind) => (event: MouseEvent) => unknown} */
const propose = (kind) => (event) => event.detail < 2 && act("propose", { text: kind });

/** @type {() => import("./room.js").Room["proposal"]} */
const openProposal = () => (room.proposal?.declined ? null : room.proposal);

/** @type {() => Promise<void>} */
const study = () => call("study", { method: "POST" }).then(() => location.assign("../"), complain);

/** @type {() => HTMLElement[]} */
function options() {
  if (!game.finished || room.role === "watcher") {
    return room.mayMove ? steps() : [];
  }
  const rematch = button(
    { id: "again", class: "primary" },
    propose("rematch"),
    word(NAMES.rematch),
  );
  const hosts = [
    button({ id: "to-review" }, () => act("review"), word("guest.review")),
    button({ id: "to-study" }, study, word("guest.study")),
  ];
  return [rematch, ...(room.role === "host" ? hosts : [])];
}

/** @type {() => string} The one thing that the reader most needs to know. */
function news() {
  const { proposal, colour, away } = room;
  if (connection === "gone") {
    return word("guest.gone");
  }
  if (connection === "cut") {
    return word(room.role === "host" ? "error.offline" : "guest.offline");
  }
  if (proposal && proposal.by !== colour && !proposal.declined) {
    return word(`guest.asks.${proposal.kind}`, stones(proposal.by));
  }
  const waits = !room.met && !game.finished && game.players[0].millis !== null;
  const fate = proposal?.declined ? "guest.declined" : "guest.waiting";
  const notes = [
    colour ? "" : word("guest.watching"),
    proposal && proposal.by === colour ? word(fate, word(NAMES[proposal.kind])) : "",
    room.mayMove ? word("guest.yourTurn") : "",
    ...away.filter((side) => side !== colour).map((side) => word("guest.isAway", stones(side))),
    waits ? word("guest.clockWaits") : "",
  ];
  return notes.join(" ").trim() || word(game.finished ? "guest.bothHere" : "guest.theirTurn");
}

/** @type {() => HTMLElement[]} */
function replies() {
  const proposal = openProposal();
  if (!proposal || !room.colour || connection !== "up") {
    return [];
  }
  /** @type {(action: string, key: string, classes?: string) => HTMLElement} */
  const reply = (action, key, classes = "") =>
    button(
      { id: action, class: classes, "data-proposal": proposal.id },
      () => send({ action, proposal: proposal.id }),
      word(key),
    );
  return proposal.by === room.colour
    ? [reply("decline", "page.cancel")]
    : [reply("accept", "page.accept", "primary"), reply("decline", "guest.decline")];
}

/** @type {() => void} Adds to the cards that the page's own module has drawn. */
function markPlayers() {
  game.players.forEach(({ colour }, i) => {
    const card = byId("players").children[i];
    const away = colour !== room.colour && room.away.includes(colour);
    card.classList.toggle("away", away);
    if (away || colour === room.colour) {
      const note = word(away ? "guest.away" : "guest.you", stones(colour));
      card.querySelector(".note")?.replaceChildren(note);
    }
  });
}

/** @type {() => void} */
export function drawTalk() {
  const up = connection === "up";
  const answers = replies();
  byId("status").textContent = say(game.status);
  byId("summary").textContent = byId("summary").title = say(game.colours ?? game.summary);
  byId("turn").classList.toggle("over", game.task === "over");
  byId("news").textContent = news();
  byId("notice").classList.toggle("asking", answers.length > 1);
  byId("notice").classList.toggle("cut", !up);
  byId("actions").hidden = !room.colour;
  document.title = `${room.mayMove || answers.length > 1 ? "● " : ""}${say(game.status)} · Tengen`;
  update(byId("options"), up ? options() : []);
  update(byId("replies"), answers);
  markPlayers();
  /** @type {(kind: Kind) => boolean} */
  const may = (kind) => up && !openProposal() && room.mayPropose.includes(kind);
  const playing = up && !game.finished;
  enable({ undo: may("undo"), swap: may("swap"), draw: may("draw") });
  enable({ resign: playing, rename: playing, save: connection !== "gone" });
}

/** @type {() => Promise<unknown>} */
async function rename() {
  const field = /** @type {HTMLInputElement} */ (
    html("input", { id: "name", maxlength: 80, autofocus: "", "aria-label": word("guest.name") })
  );
  const { name } = game.players[room.colour === "black" ? 0 : 1];
  field.value = name.key === "plain" ? say(name) : "";
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) {
      event.preventDefault();
      byId("answer-0").click();
    }
  });
  const answer = await ask(word("guest.name"), [word("study.set")], field);
  return answer === 0 && act("name", { text: field.value });
}

/** @type {() => Promise<unknown>} */
const resign = async () =>
  (await confirm(word("page.askResign", word(`stone.${room.colour}`)), word("page.resign"))) &&
  act("resign");

/** @type {() => void} */
export function listenToTalk() {
  for (const kind of /** @type {const} */ (["undo", "swap", "draw"])) {
    byId(kind).addEventListener("click", propose(kind));
  }
  byId("resign").addEventListener("click", resign);
  byId("rename").addEventListener("click", rename);
}
