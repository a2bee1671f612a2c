// @ts-check
/** The form for a new game. */
import { CallError, post } from "./api.js";
import { dialog } from "./dialogs.js";
import { byId, find } from "./dom.js";
import { game, receive } from "./game.js";
import { word } from "./words.js";

const form = find("setup-form", HTMLFormElement);

/** @type {(name: string) => HTMLInputElement} Radio groups and lists have a value too. */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @type {() => void} */
export function openSetup() {
  for (const [name, value] of Object.entries(game.choices)) {
    field(name).value = String(value);
  }
  field("claimFouls").checked = game.choices.claimFouls;
  field("clock").value = game.choices.clock.replace("none", "");
  for (const side of ["black", "white"]) {
    if (field(side).value === "tengen") {
      field(`${side}Name`).value = "";
    }
  }
  adapt();
  dialog("setup").showModal();
}

/**
 * Hides what the answers so far make pointless.
 * @type {() => void}
 */
function adapt() {
  field("blackName").disabled = field("black").value === "tengen";
  field("whiteName").disabled = field("white").value === "tengen";
  find("levels", HTMLFieldSetElement).disabled = !field("blackName").disabled && !field("whiteName").disabled;
  byId("claims").hidden = field("rule").value !== "renju";
  const topics = [field("rule").value, field("opening").value].filter((topic) => topic !== "free");
  byId("rule-note").textContent = topics.map((topic) => word(`help.${topic}`)).join(" ");
  byId("setup-error").textContent = "";
}

/** @type {() => import("./types.js").Choices} */
function choices() {
  /** @type {(name: string) => string} */
  const text = (name) => (field(name).disabled ? "" : field(name).value);
  return {
    rule: text("rule"),
    size: Number(text("size")),
    opening: text("opening"),
    claimFouls: field("claimFouls").checked,
    clock: text("clock"),
    level: Number(text("level")),
    black: text("black"),
    white: text("white"),
    blackName: text("blackName"),
    whiteName: text("whiteName"),
  };
}

/** @type {(event: Event) => Promise<void>} */
async function start(event) {
  event.preventDefault();
  try {
    receive(await post("new", choices()));
    dialog("setup").close();
  } catch (error) {
    if (!(error instanceof CallError)) {
      throw error;
    }
    byId("setup-error").textContent = error.message;
  }
}

/** @type {() => void} */
export function listenToSetup() {
  byId("new").addEventListener("click", openSetup);
  form.addEventListener("input", adapt);
  form.addEventListener("submit", start);
}
