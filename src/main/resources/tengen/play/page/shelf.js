// @ts-check
/** Putting another game on the table, from a list if there are several. */
import { post } from "./api.js";
import { confirm, dialog } from "./dialogs.js";
import { button, byId, find, html } from "./dom.js";
import { command, game } from "./game.js";
import { clearToast, report, toast } from "./toast.js";
import { say, word } from "./words.js";

/** @typedef {import("./types.js").Phrase} Phrase */
/** @typedef {import("./types.js").Listed} Listed */

const search = find("search", HTMLInputElement);

/**
 * Opens what the server has made ready, after asking if that ends a game. Says whether it did.
 * @type {(notes: Phrase[], question?: string, yes?: string) => Promise<boolean>}
 */
export async function openPrepared(
  notes,
  question = word("page.askOpen"),
  yes = word("page.open"),
) {
  const opened = (!game.inProgress || (await confirm(question, yes))) && (await command("open"));
  if (opened) {
    clearToast();
    document.querySelectorAll("dialog").forEach((box) => box.close());
  }
  if (opened && notes.length) {
    toast(notes.map(say).join(" "));
  }
  return opened;
}

/** @type {(number: number) => Promise<boolean>} */
const pick = async (number) => openPrepared(await post("prepare", { number }));

/** @type {(listed: Listed) => void} */
function drawList({ games, matches }) {
  const rows = games.map(({ number, title, details }) =>
    button(
      { class: "listing", "data-number": number },
      () => pick(number).catch(report),
      html("small", {}, String(number)),
      html("b", {}, title),
      html("span", { class: "note" }, details),
    ),
  );
  byId("games").replaceChildren(...rows);
  byId("games-found").textContent = word("games.found", games.length, matches);
}

/** @type {(listed: Listed) => void} */
function showList(listed) {
  search.value = "";
  drawList(listed);
  clearToast();
  dialog("open-box").close();
  dialog("shelf").showModal();
}

/** @type {(listed: Listed) => Promise<unknown>} Opens the only game of a list, or else the list. */
export const choose = async (listed) =>
  listed.count === 1 ? pick(listed.games[0].number) : showList(listed);

/** @type {(route: string) => Promise<unknown>} Puzzles leave the game beside them, so nothing is asked. */
async function startPuzzles(route) {
  await post(route);
  await post("prepare", { number: 1 });
  return command("open");
}

/** @type {() => Promise<unknown>} */
export const listAgain = () => post("relist").then(showList, report);

/** @type {() => Promise<unknown>} */
export const openNext = () => post("next").then(openPrepared, report);

/** @type {() => void} */
export function listenToShelf() {
  let searching = false;
  search.addEventListener("input", async () => {
    if (searching) {
      return;
    }
    searching = true;
    for (let text = null; text !== search.value; ) {
      text = search.value;
      await post("games", { text }).then(drawList, report);
    }
    searching = false;
  });
  byId("practise").addEventListener("click", () => startPuzzles("practise").catch(report));
  byId("puzzle").addEventListener("click", () => startPuzzles("puzzle").catch(report));
}
