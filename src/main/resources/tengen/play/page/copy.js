// @ts-check
/** The position as text for other programs, and as a picture. */
import { post } from "./api.js";
import { board } from "./board.js";
import { dialog } from "./dialogs.js";
import { button, byId, html } from "./dom.js";
import { download } from "./download.js";
import { report } from "./toast.js";
import { say, word } from "./words.js";

const PIXELS_PER_SQUARE = 64;

/** What belongs to the position, and not to the analysis or the pointer. */
const PICTURED = ["lines", "stones", "marks", "notes"];

/** @type {(copy: {id: string, name: import("./types.js").Phrase, text: string}) => HTMLElement} */
function row({ id, name, text }) {
  const field = /** @type {HTMLTextAreaElement} */ (
    html("textarea", { id: `as-${id}`, readonly: "", rows: 2 }, text)
  );
  const copy = async () => {
    field.select();
    await navigator.clipboard.writeText(text);
    press.textContent = word("study.copied");
  };
  // Where the browser keeps its clipboard closed, the text is at least selected.
  const press = button({ id: `copy-${id}` }, () => copy().catch(console.info), word("study.copy"));
  return html("div", { class: "copy" }, html("label", { for: field.id }, say(name)), field, press);
}

/** @type {() => Promise<void>} */
async function savePicture() {
  const drawing = /** @type {SVGSVGElement} */ (board.element.cloneNode(true));
  for (const layer of drawing.querySelectorAll("[data-layer]")) {
    if (!PICTURED.includes(layer.getAttribute("data-layer") ?? "")) {
      layer.remove();
    }
  }
  drawing.querySelectorAll(".ghost").forEach((ghost) => ghost.setAttribute("opacity", ".55"));
  const view = board.element.viewBox.baseVal;
  const canvas = new OffscreenCanvas(
    Math.round(view.width * PIXELS_PER_SQUARE),
    Math.round(view.height * PIXELS_PER_SQUARE),
  );
  drawing.setAttribute("width", String(canvas.width));
  drawing.setAttribute("height", String(canvas.height));
  const image = new Image();
  image.src = URL.createObjectURL(
    new Blob([new XMLSerializer().serializeToString(drawing)], { type: "image/svg+xml" }),
  );
  await image.decode();
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  URL.revokeObjectURL(image.src);
  download(await canvas.convertToBlob(), "png");
}

/** @type {() => Promise<void>} */
async function open() {
  /** @type {Parameters<typeof row>[0][]} */
  const copies = await post("copy", { text: board.rows });
  byId("copies").replaceChildren(...copies.map(row));
  dialog("copy-box").showModal();
}

/** @type {() => void} */
export function listenToCopy() {
  byId("copy").addEventListener("click", () => open().catch(report));
  byId("picture").addEventListener("click", savePicture);
}
