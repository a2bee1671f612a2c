// @ts-check
/** Saving and opening games. The browser reads and writes the files; the server sees only their bytes. */
import { CallError, get, post, request } from "./api.js";
import { board } from "./board.js";
import { dialog } from "./dialogs.js";
import { button, byId, find, html } from "./dom.js";
import { download } from "./download.js";
import { pending } from "./game.js";
import { choose, openPrepared } from "./shelf.js";
import { report } from "./toast.js";
import { saveComment } from "./tools.js";
import { say, word } from "./words.js";

const LONGEST_NAME = 100;

const pasted = find("pasted", HTMLTextAreaElement);

/** The server's limit, checked here too since a browser hides the answer to an upload cut short. */
let mostBytes = 0;

/** @type {() => Promise<void>} */
async function save() {
  await saveComment();
  await pending;
  download(await (await request("save")).blob(), "sgf");
}

/** @type {(content: Blob) => Promise<unknown>} A file, or else a paste. */
async function read(content) {
  if (content.size > mostBytes) {
    throw new CallError(word("error.tooLarge"));
  }
  const asked = dialog("open-box").open;
  const how = {
    name: content instanceof File ? [...content.name].slice(-LONGEST_NAME).join("") : null,
    rows: board.rows,
    rule: (asked && find("read-rule", HTMLSelectElement).value) || null,
    encoding: (asked && find("read-encoding", HTMLSelectElement).value) || null,
    puzzles: asked && find("read-puzzles", HTMLInputElement).checked,
  };
  return choose(await post(`read?${encodeURIComponent(JSON.stringify(how))}`, content));
}

/** @type {(entry: import("./types.js").Recent) => HTMLElement} */
const recentRow = ({ name, date, players, outcome, summary }) =>
  button(
    { class: "listing" },
    () => post("recall", { text: name }).then(openPrepared).catch(report),
    html("b", {}, say(players)),
    html("span", {}, say(outcome)),
    html("span", { class: "note" }, `${date} · ${say(summary)}`),
  );

/** @type {() => Promise<void>} */
async function openDialog() {
  find("open-form", HTMLFormElement).reset();
  byId("recent").replaceChildren();
  dialog("open-box").showModal();
  /** @type {import("./types.js").Recent[]} */
  const games = await get("recent");
  byId("recent").replaceChildren(
    ...(games.length ? games.map(recentRow) : [html("p", { class: "note" }, word("recent.none"))]),
  );
}

/** @type {(event: ClipboardEvent) => void} */
function onPaste(event) {
  const typing =
    event.target instanceof Element &&
    event.target.closest("input:not([type=checkbox]), textarea, dialog");
  const text = event.clipboardData?.getData("text") ?? "";
  const content = event.clipboardData?.files[0] ?? (text.trim() && new Blob([text]));
  if (!typing && content) {
    read(content).catch(report);
  }
}

/** @type {(manual: import("./types.js").Manual) => void} */
export function listenToFiles(manual) {
  mostBytes = manual.mostFileBytes;
  const picker = find("file", HTMLInputElement);
  byId("save").addEventListener("click", () => save().catch(report));
  byId("open").addEventListener("click", () => openDialog().catch(report));
  byId("choose-file").addEventListener("click", () => picker.click());
  byId("open-form").addEventListener("submit", (event) => {
    event.preventDefault();
    read(new Blob([pasted.value])).catch(report);
  });
  picker.addEventListener("change", () => {
    [...(picker.files ?? [])].forEach((file) => read(file).catch(report));
    picker.value = "";
  });
  document.addEventListener("paste", onPaste);
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) {
      event.preventDefault();
      read(file).catch(report);
    }
  });
}
