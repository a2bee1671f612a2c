// @ts-check
/** Builds elements. Strings always become text nodes, so no name or comment is ever read as markup. */

/** @typedef {Record<string, string | number | boolean>} Attributes */

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => HTMLElement} */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, String(value)));
  element.append(...children);
  return element;
}

/** @type {(attributes: Attributes, action: (event: MouseEvent) => unknown, ...children: (Node | string)[]) => HTMLElement} */
export function button(attributes, action, ...children) {
  const element = html("button", attributes, ...children);
  element.addEventListener("click", action);
  return element;
}

/**
 * The page's element with this id, which must be of this class.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) {
    throw new Error(`the page has no ${type.name} #${id}`);
  }
  return element;
}

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => find(id, HTMLElement);

/** @type {(colour: import("./types.js").Colour) => HTMLElement} */
export const pebble = (colour) => html("i", { class: `pebble ${colour}` });

/** @type {(states: Record<string, boolean>) => void} Turns the buttons with these ids on or off. */
export function enable(states) {
  Object.entries(states).forEach(([id, on]) => byId(id).toggleAttribute("disabled", !on));
}

/**
 * Gives a parent these children, but leaves in place each one that is there already and looks the
 * same. A rebuilt element would lose the focus, and a click that has begun on it. Whatever a child's
 * listeners depend on must therefore show in its attributes.
 * @type {(parent: Element, children: Element[]) => void}
 */
export function update(parent, children) {
  const old = new Map([...parent.children].map((child) => [looks.get(child), child]));
  const wanted = children.map((child) => {
    const look = child.outerHTML;
    const same = old.get(look) ?? child;
    old.delete(look);
    looks.set(same, look);
    return same;
  });
  const kept = new Set(wanted);
  [...parent.children].filter((child) => !kept.has(child)).forEach((child) => child.remove());
  wanted.forEach(
    (child, i) =>
      parent.children[i] !== child && parent.insertBefore(child, parent.children[i] ?? null),
  );
}

/** @type {WeakMap<Element, string>} How each child looked when it was made. */
const looks = new WeakMap();

/**
 * The first click of two may put another button under the pointer, or leave one that would undo it.
 * So the second counts only on the same element, and only if that is marked data-repeats.
 * @type {() => void}
 */
export function guardDoubleClicks() {
  /** @type {Element | null} */
  let first = null;
  /** @type {(event: MouseEvent) => void} */
  const guard = (event) => {
    const pressed = event.target instanceof Element ? event.target.closest("button, #board") : null;
    const repeats = pressed === first && pressed?.matches("#board, [data-repeats]");
    if (event.detail > 1 && pressed && !repeats) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = pressed;
    }
  };
  document.addEventListener("click", guard, { capture: true });
}
