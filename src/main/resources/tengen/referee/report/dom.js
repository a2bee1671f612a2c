// @ts-check

/**
 * @typedef {number | string | null} Evaluation
 * @typedef {{title: string, levels: {value: number, label: string}[], points: number[][]}} Plot
 * @typedef {{names: string[], remarks: string[], reasons: string[], standings: string[][],
 *   cross: string[][], plots: Plot[], settings: Record<string, string>, gamesPerBlock: number,
 *   index: number[][], rows: "top" | "bottom"}} Overview
 * @typedef {{game: number, black: string, white: string, result: string, reason: string,
 *   detail?: string, moves: string, opening: number, times: number[], evaluations: Evaluation[],
 *   searches?: ({depth?: number, nodes?: number, line?: string} | null)[],
 *   stderr?: string, transcript?: string[]}} Game
 */

export const FORFEITS = ["time", "illegal", "crash", "memory"];

/** @param {string} id @returns {HTMLInputElement} typed as the kind with the most properties */
export function element(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/** What the page was written with. @type {Overview} */
export const overview = JSON.parse(element("overview").textContent ?? "");

/** @param {string} id @returns {SVGSVGElement} */
export function picture(id) {
  return /** @type {SVGSVGElement} */ (document.querySelector(`#${id}`));
}

/** @param {Element} parent @param {string} tag @param {string} [text] @returns {HTMLElement} */
export function add(parent, tag, text = "") {
  const node = parent.appendChild(document.createElement(tag));
  node.textContent = text;
  return node;
}

/**
 * A table that says the same as before is left alone, so that a click or a selection in it lasts.
 * @param {string} id @param {string[][]} rows a heading first
 * @returns {HTMLElement[]} the rows after the heading, if they are new
 */
export function fillTable(id, rows) {
  const content = JSON.stringify(rows);
  if (element(id).dataset.content === content) {
    return [];
  }
  element(id).dataset.content = content;
  element(id).replaceChildren();
  return rows
    .map((cells, i) => {
      const row = add(element(id), "tr");
      cells.forEach((cell) => (add(row, i === 0 ? "th" : "td", cell).title = cell));
      return row;
    })
    .slice(1);
}

/** @param {HTMLElement} row @param {() => void} action @returns {void} */
export function onChoose(row, action) {
  row.tabIndex = 0;
  row.addEventListener("click", action);
  row.addEventListener("keydown", (event) => event.key === "Enter" && action());
}
