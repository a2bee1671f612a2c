// @ts-check
/** Small settings that the browser remembers. Where it will not, they last as long as the page. */
import { find } from "./dom.js";

/** @type {(name: string) => string | null} */
export function recall(name) {
  try {
    return localStorage.getItem(`tengen.${name}`);
  } catch {
    return null;
  }
}

/** @type {(name: string, value: string) => void} */
export function remember(name, value) {
  try {
    localStorage.setItem(`tengen.${name}`, value);
  } catch (error) {
    console.info("the browser keeps no settings", error);
  }
}

/** @type {(id: string, usual: boolean, changed: () => void) => HTMLInputElement} */
export function rememberedSwitch(id, usual, changed) {
  const box = find(id, HTMLInputElement);
  box.checked = (recall(id) ?? String(usual)) === "true";
  box.addEventListener("change", () => {
    remember(id, String(box.checked));
    changed();
  });
  return box;
}
