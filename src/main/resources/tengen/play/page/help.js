// @ts-check
/** The help, with its diagrams, and the about box. */
import { dialog } from "./dialogs.js";
import { button, byId, html } from "./dom.js";
import { disc, Goban, nameOf, svg } from "../../web/goban.js";
import { say, word } from "./words.js";

/** @typedef {import("./types.js").Manual} Manual */

const PIXELS_PER_SQUARE = 24;
const CONTROLS = ["page.controls.mouse", "page.controls.keys", "page.controls.study"];

/** @type {(rows: string[]) => SVGElement} */
function diagram(rows) {
  const element = /** @type {SVGSVGElement} */ (
    svg("svg", { width: rows[0].length * PIXELS_PER_SQUARE })
  );
  const cutting = new Goban(element);
  cutting.setCutting(rows[0].length, rows.length);
  const pieces = rows.flatMap((row, y) =>
    [...row].flatMap((symbol, x) => {
      const point = nameOf({ x, y });
      if (symbol === "*") {
        return [disc(point, "spot", 0.22)];
      }
      return symbol === "."
        ? []
        : [cutting.stone({ point, colour: symbol === "X" ? "black" : "white" })];
    }),
  );
  cutting.draw("stones", pieces);
  return element;
}

/** @type {(topic: import("./types.js").Topic) => HTMLElement} */
function article(topic) {
  const text = html("div", {}, html("h3", {}, say(topic.title)), html("p", {}, say(topic.body)));
  return html("article", {}, text, ...(topic.diagram.length ? [diagram(topic.diagram)] : []));
}

/** @type {(manual: Manual, controlKeys: string[]) => void} */
function openHelp(manual, controlKeys) {
  const controls = controlKeys.map((key) => html("article", {}, word(key)));
  const sections = [
    ...manual.help.map(({ title, topics }) => ({
      title: say(title),
      articles: topics.map(article),
    })),
    { title: word("page.controls"), articles: controls },
  ];
  /** @type {HTMLElement[]} */
  const tabs = sections.map(({ title, articles }, chosen) =>
    button(
      {},
      () => {
        tabs.forEach((tab, i) => tab.setAttribute("aria-pressed", String(i === chosen)));
        byId("topics").replaceChildren(...articles);
        byId("topics").scrollTop = 0;
      },
      title,
    ),
  );
  byId("manual-tabs").replaceChildren(...tabs);
  tabs[0].click();
  dialog("manual").showModal();
}

/** @type {(manual: Manual, controlKeys?: string[]) => void} */
export function listenToHelp(manual, controlKeys = CONTROLS) {
  byId("help").addEventListener("click", () => openHelp(manual, controlKeys));
  byId("about").addEventListener("click", () => {
    byId("about-text").textContent = word("about.text", manual.version);
    dialog("about-box").showModal();
  });
}
