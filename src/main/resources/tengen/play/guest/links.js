// @ts-check
/** The host's box with the two links, their QR codes, and the ways to withdraw them. */
import { svg } from "../../web/goban.js";
import { get, post } from "../page/api.js";
import { confirm, dialog } from "../page/dialogs.js";
import { button, byId, find, update } from "../page/dom.js";
import { game, onChange } from "../page/game.js";
import { report } from "../page/toast.js";
import { word } from "../page/words.js";
import { room } from "./room.js";

const field = find("link", HTMLTextAreaElement);

/** @type {{role: string, url: string, code: string[]}[]} A code's rows have 1 for a dark module. */
let links = [];
let shown = 0;

/** @type {(index: number) => void} */
function show(index) {
  shown = index;
  const { url, code } = links[index];
  const modules = code.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const picture = find("code", SVGSVGElement);
  picture.setAttribute("viewBox", `0 0 ${code.length} ${code.length}`);
  picture.replaceChildren(svg("path", { d: modules.join("") }));
  field.value = url;
  byId("copy-link").textContent = word("study.copy");
  const tabs = byId("link-tabs");
  update(
    tabs,
    links.map(({ role }, i) =>
      button({ id: `link-${role}` }, () => show(i), word(`guest.link.${role}`)),
    ),
  );
  [...tabs.children].forEach((tab, i) => tab.setAttribute("aria-pressed", String(i === index)));
}

/** @type {() => Promise<void>} */
async function open() {
  links = await get("links");
  show(0);
  dialog("links-box").showModal();
}

/** @type {() => Promise<void>} Where the browser keeps its clipboard closed, the text is selected. */
async function copy() {
  field.select();
  await navigator.clipboard.writeText(field.value);
  byId("copy-link").textContent = word("study.copied");
}

/** @type {() => Promise<void>} */
async function withdraw() {
  if (await confirm(word("guest.askWithdraw"), word("guest.withdraw"))) {
    links = await post("withdraw", { role: links[shown].role });
    show(shown);
  }
}

/** @type {() => Promise<void>} */
async function end() {
  if (await confirm(word("guest.askEnd"), word("guest.end"))) {
    await post("end");
    location.replace("../");
  }
}

/** @type {() => void} The box opens by itself for a new game, and closes when the friend comes. */
export function listenToLinks() {
  byId("invitation").hidden = false;
  byId("invitation").addEventListener("click", () => open().catch(report));
  byId("copy-link").addEventListener("click", () => copy().catch(console.info));
  byId("withdraw").addEventListener("click", () => withdraw().catch(report));
  byId("end").addEventListener("click", () => end().catch(report));
  let met = room.met;
  onChange(() => {
    if (room.met && !met) {
      dialog("links-box").close();
    }
    met = room.met;
  });
  if (!met && !game.finished && game.board.moves === 0) {
    open().catch(report);
  }
}
