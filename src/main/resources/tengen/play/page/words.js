// @ts-check
/** The page's language. */
import { recall, remember } from "./preferences.js";

/** @typedef {import("./types.js").Phrase} Phrase */

/** @type {Record<string, Record<string, string>>} */
let lists = {};
let language = "en";

/** @type {(point: string) => string} */
let rename = (point) => point;

/** @type {(namer: (point: string) => string) => void} Sets how the points in phrases are named. */
export function namePointsBy(namer) {
  rename = namer;
}

/** @type {(phrase: Phrase) => string} */
export function say({ key, args }) {
  return (lists[language]?.[key] ?? key).replace(/\{(\d)}/g, (_, index) => {
    const value = args[Number(index)];
    return typeof value === "string" ? value : "point" in value ? rename(value.point) : say(value);
  });
}

/** @type {(key: string, ...args: (Phrase["args"][number] | number)[]) => string} */
export const word = (key, ...args) =>
  say({ key, args: args.map((value) => (typeof value === "number" ? String(value) : value)) });

/** @type {(manual: import("./types.js").Manual) => void} */
export function chooseLanguage(manual) {
  lists = manual.words;
  const wanted = manual.language ?? recall("language") ?? navigator.language;
  use(wanted.startsWith("zh") ? "zh" : "en");
}

/** @type {() => void} */
export function switchLanguage() {
  use(language === "en" ? "zh" : "en");
  remember("language", language);
}

/** @type {(chosen: string) => void} */
function use(chosen) {
  language = chosen;
  document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = word(element.getAttribute("data-say") ?? "");
  }
  for (const [source, target] of [
    ["data-label", "aria-label"],
    ["data-title", "title"],
    ["data-placeholder", "placeholder"],
  ]) {
    for (const element of document.querySelectorAll(`[${source}]`)) {
      element.setAttribute(target, word(element.getAttribute(source) ?? ""));
    }
  }
}
