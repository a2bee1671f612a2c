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

/** @type {Promise<unknown>} The last of the calls that change the game, which go out in order. */
export let pending = Promise.resolve();

/** @type {(route: string, body?: object) => Promise<boolean>} Says whether the server did it. */
export function command(route, body = {}) {
  const done = pending.then(async () => {
    try {
      receive(await post(route, body));
      return true;
    } catch (error) {
      report(error);
      return false;
    }
  });
  pending = done.catch(() => {});
  return done;
}

/** @type {(deed: object) => Promise<boolean>} */
let send = (deed) => command("act", deed);

/** @type {(sender: typeof send) => void} For a page whose server takes actions in another way. */
export function sendActionsBy(sender) {
  send = sender;
}

/** @type {(action: string, details?: {node?: number, text?: string, point?: string, level?: number}) => Promise<boolean>} */
export function act(action, details = {}) {
  clearToast();
  return send({ action, ...details });
}

/** @type {(node: number) => Promise<boolean>} */
export const goTo = (node) => act("goto", { node });

/** @type {(plies: number) => import("./types.js").Colour} The colour of a move this many after the next. */
export const colourAfter = (plies) =>
  (plies % 2 === 0) === (game.board.toMove === "black") ? "black" : "white";

/** @type {() => boolean} */
export const isOver = () => game.task === "over";

/**
 * Follows Tengen's moves, the clock and other windows, for as long as the page is open.
 * @type {() => Promise<never>}
 */
export async function follow() {
  let connected = true;
  for (;;) {
    // A browser allows six connections to a server, which forgotten tabs must not use up.
    while (document.hidden) {
      await new Promise((resolve) =>
        document.addEventListener("visibilitychange", resolve, { once: true }),
      );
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
