// @ts-check
/** The form for a new game. */
import { post } from "./api.js";
import { dialog } from "./dialogs.js";
import { byId, find, html } from "./dom.js";
import { game, onChange } from "./game.js";
import { invite } from "./invite.js";
import { openPrepared } from "./shelf.js";
import { report } from "./toast.js";
import { word } from "./words.js";

const RULES = ["freestyle", "standard", "renju", "caro", "caro5"];

const form = find("setup-form", HTMLFormElement);

/** @type {import("./types.js").Choices} Those of the last game, and never of a record. */
let usual;

/** @type {(name: string) => HTMLInputElement} Radio groups and lists have a value too. */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @type {() => boolean} */
const hasGuest = () => field("black").value === "guest" || field("white").value === "guest";

/** @type {(seats?: {black: string, white: string}) => void} */
export function openSetup(seats) {
  for (const [name, value] of Object.entries({ ...usual, ...seats })) {
    field(name).value = String(value);
  }
  field("claimFouls").checked = usual.claimFouls;
  field("clock").value = usual.clock.replace("none", "");
  for (const side of ["black", "white"]) {
    if (usual[/** @type {"black" | "white"} */ (side)] === "tengen") {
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
  find("levels", HTMLFieldSetElement).disabled =
    !field("blackName").disabled && !field("whiteName").disabled;
  byId("levels").hidden = hasGuest();
  byId("reach").hidden = !hasGuest();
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

/** @type {(event: Event) => void} */
function start(event) {
  event.preventDefault();
  const started = hasGuest()
    ? invite(choices())
    : post("new", choices()).then(() =>
        openPrepared([], word("page.askRestart"), word("page.new")),
      );
  started.catch(report);
}

/** @type {(manual: import("./types.js").Manual) => void} */
export function listenToSetup(manual) {
  usual = manual.usual;
  onChange(() => (usual = game.origin === "game" ? game.choices : usual));
  /** @type {(kind: string, values: string[]) => HTMLElement[]} */
  const options = (kind, values) =>
    values.map((value) => html("option", { value, "data-say": `${kind}.${value}` }));
  document
    .querySelectorAll("select.rules")
    .forEach((select) => select.append(...options("rule", RULES)));
  field("opening").append(...options("openingrule", manual.openings));
  byId("new").addEventListener("click", () => openSetup());
  for (const [side, other] of [
    ["black", "white"],
    ["white", "black"],
  ]) {
    // A guest plays the person at this machine.
    form.querySelector(`[name=${side}][value=guest]`)?.addEventListener("input", () => {
      field(other).value = "human";
    });
  }
  form.addEventListener("input", adapt);
  form.addEventListener("submit", start);
}
