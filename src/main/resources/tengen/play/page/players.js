// @ts-check
/** The two players' cards and their clocks. */
import { byId, html, pebble } from "./dom.js";
import { game, receivedAt } from "./game.js";
import { say, word } from "./words.js";

const LEVELS = ["beginner", "casual", "club", "expert", "full"];
const LOW_SECONDS = 20;

/** @type {(player: import("./types.js").Player) => HTMLElement} */
function card(player) {
  const { level } = game.choices;
  const thinking = player.active && game.thinking;
  const role =
    player.tengen && game.origin !== "puzzle"
      ? word("page.level", level, word(`level.${LEVELS[level - 1]}`))
      : word(`stone.${player.colour}`);
  const state = player.active ? "active" : player.won ? "won" : "";
  return html(
    "div",
    { class: `card player ${state}` },
    pebble(player.colour),
    html("b", { title: say(player.name) }, say(player.name)),
    html(
      "span",
      { class: thinking ? "note thinking" : "note" },
      thinking ? word("page.thinking") : role,
    ),
    ...(player.millis === null ? [] : [html("time")]),
  );
}

/** @type {() => void} */
export function drawPlayers() {
  byId("players").replaceChildren(...game.players.map(card));
  drawClocks();
}

/**
 * Only for show: the server decides when the time is up.
 * @type {() => void}
 */
export function drawClocks() {
  byId("players")
    .querySelectorAll("time")
    .forEach((face, i) => {
      const { active, millis } = game.players[i];
      const spent = active && game.clockRunning ? performance.now() - receivedAt : 0;
      const seconds = Math.ceil(Math.max(0, (millis ?? 0) - spent) / 1000);
      face.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      face.classList.toggle("low", seconds <= LOW_SECONDS);
    });
}
