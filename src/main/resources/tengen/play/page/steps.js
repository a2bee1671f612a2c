// @ts-check
/** Buttons for the steps that are no stone: a choice of colour, a number, a claim, a pass. */
import { button, html } from "./dom.js";
import { act, game } from "./game.js";
import { say, word } from "./words.js";

const NUMBER_BUTTONS = 8;

/** @type {() => HTMLElement[]} The steps that the rules offer. Each counts for this position only. */
export function steps() {
  const { node } = game.place;
  /** @type {(text: string) => unknown} */
  const take = (text) => act("step", { text, node });
  const buttons = game.options.map(({ step, text }, i) =>
    button(
      {
        id: step,
        class: step === "pass" ? "" : "primary",
        "data-node": node,
        "aria-label": say(text),
      },
      (event) => event.detail < 2 && take(step),
      game.task === "declare" ? String(i + 1) : say(text),
    ),
  );
  if (buttons.length <= NUMBER_BUTTONS) {
    return buttons;
  }
  const rest = game.options
    .slice(NUMBER_BUTTONS)
    .map(({ step }, i) => html("option", { value: step }, String(NUMBER_BUTTONS + i + 1)));
  const more = html(
    "select",
    { id: "more", "data-node": node, "aria-label": word("page.more") },
    html("option", {}, "…"),
    ...rest,
  );
  more.addEventListener("change", () => take(/** @type {HTMLSelectElement} */ (more).value));
  return [...buttons.slice(0, NUMBER_BUTTONS), more];
}
