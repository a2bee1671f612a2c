// @ts-check
/** The room as the host's server last told it, and the connection to that server. */
import { CallError, request } from "../page/api.js";
import { game, receive } from "../page/game.js";
import { report, toast } from "../page/toast.js";
import { word } from "../page/words.js";

/** @typedef {import("../page/types.js").Colour} Colour */
/** @typedef {"undo" | "draw" | "swap" | "rematch"} Kind */

/**
 * @typedef {object} Room
 * @property {import("../page/types.js").Game} game
 * @property {"host" | "guest" | "watcher"} role
 * @property {Colour | null} colour This page's stones.
 * @property {boolean} mayMove
 * @property {Kind[]} mayPropose
 * @property {{id: number, kind: Kind, by: Colour, declined: boolean} | null} proposal
 * @property {Colour[]} away The players with no page open.
 * @property {boolean} met Whether both have been here at once, which starts the clocks.
 * @property {boolean} reviewing Whether the host has started a review.
 */

const RETRY_MILLIS = 1500;

/** The server answers within four seconds, and a dead connection never says that it is dead. */
const PATIENCE_MILLIS = 10_000;

/** @type {Room} */
export let room;

/** @type {"up" | "cut" | "gone"} Gone is for good: the link has been withdrawn. */
export let connection = "up";

/** @type {(route: string, options?: RequestInit) => Promise<Response>} */
export function call(route, options) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MILLIS);
  return request(route, { ...options, signal: patience.signal });
}

/** @type {(next: Room) => void} Replies can overtake each other, so an older one is dropped. */
function take(next) {
  if (!game || next.game.version > game.version) {
    room = next;
    // To the board, any turn that is not this page's is as Tengen's.
    const clockRunning = next.game.clockRunning && next.met;
    receive({ ...next.game, tengensTurn: !next.mayMove, clockRunning });
  }
}

/** @type {(error: unknown) => void} Says why a call of the player's own failed. */
export function complain(error) {
  if (error instanceof CallError && [400, 413, 429].includes(error.status)) {
    report(error);
  } else {
    toast(word(connection === "gone" ? "guest.gone" : "guest.unsent"));
  }
}

/**
 * Each action names the position on show, so the server can tell one that comes late or twice.
 * @type {(deed: object) => Promise<boolean>}
 */
export async function send(deed) {
  const body = JSON.stringify({ ...deed, position: game.position });
  /** @type {Room | void} */
  const next = await call("act", { method: "POST", body })
    .then((reply) => reply.json())
    .catch(complain);
  if (next) {
    take(next);
  }
  return Boolean(next);
}

/**
 * Tries until the host answers, and gives null if the link has been withdrawn.
 * @template T
 * @param {() => string} route
 * @param {() => void} failed Called after each failure.
 * @returns {Promise<T | null>}
 */
export async function fetchUntilAnswered(route, failed) {
  while (connection !== "gone") {
    try {
      const answer = await (await call(route())).json();
      connection = "up";
      return answer;
    } catch (error) {
      connection = error instanceof CallError && error.status === 404 ? "gone" : "cut";
      failed();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLIS));
    }
  }
  return null;
}

/**
 * Follows the game for as long as the link holds. A hidden page goes on, as its player is not away.
 * @type {(failed: () => void) => Promise<void>}
 */
export async function follow(failed) {
  const forget = () => {
    // A host that starts again counts its versions afresh.
    if (game) {
      game.version = 0;
    }
    failed();
  };
  window.addEventListener("pagehide", () => navigator.sendBeacon("api/leave"));
  while (connection !== "gone") {
    /** @type {Room | null} */
    const next = await fetchUntilAnswered(() => `game?seen=${game?.version ?? 0}`, forget);
    if (next) {
      take(next);
    }
  }
}
