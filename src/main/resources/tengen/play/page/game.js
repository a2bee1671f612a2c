// @ts-check
/** The game as the server last told it. The server holds all the rules; the page only asks and shows. */
import { CallError, get, post } from "./api.js";
import { clearToast, report } from "./toast.js";

/** @typedef {import("./types.js").Game} Game */

const RETRY_MILLIS = 2000;

/** @type {Game} */
export let game;

/** When the game was received, which is when its clocks were read. */
export let receivedAt = 0;

/** @type {((before: Game | undefined) => void)[]} */
const listeners = [];

/** @type {(listener: (before: Game | undefined) => void) => void} */
export function onChange(listener) {
  listeners.push(listener);
}

/**
 * Takes a reply. Replies can overtake each other, so an older one is dropped.
 * @type {(next: Game) => void}
 */
export function receive(next) {
  if (!game || next.version > game.version) {
    const before = game;
    game = next;
    receivedAt = performance.now();
    listeners.forEach((listener) => listener(before));
  }
}

/** @type {(action: string, details?: {step?: string, index?: number}) => Promise<void>} */
export function act(action, details = {}) {
  clearToast();
  return post("act", { action, ...details }).then(receive, report);
}

/** @type {(index: number) => Promise<void>} */
export const goTo = (index) => act("goto", { index });

/** @type {(moveCount: number) => import("./types.js").Colour} */
export const colourAfter = (moveCount) => (moveCount % 2 === 0 ? "black" : "white");

/** @type {() => boolean} */
export const isInProgress = () => game.history.length > 0 && !game.finished;

/**
 * Follows Tengen's moves, the clock and other windows, for as long as the page is open.
 * @type {() => Promise<never>}
 */
export async function follow() {
  let connected = true;
  for (;;) {
    // A browser allows six connections to a server, which forgotten tabs must not use up.
    while (document.hidden) {
      await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
    }
    try {
      /** @type {Game} */
      const next = await get(`game?seen=${game.version}`);
      if (!connected) {
        // The program was started again, and counts its versions afresh.
        game = { ...game, version: 0 };
        clearToast();
      }
      connected = true;
      receive(next);
    } catch (error) {
      connected = false;
      report(error instanceof CallError ? error : new CallError(String(error)));
      await new Promise((resolve) => setTimeout(resolve, RETRY_MILLIS));
    }
  }
}
