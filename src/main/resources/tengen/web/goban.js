// @ts-check
/**
 * A board that knows no game, for the page and for the referee's report. It needs no other file: all
 * its paint is in attributes, which any style sheet overrides. One unit is the distance between two
 * lines, and a point goes by its name with row 1 at the top, such as "h8", however rows are labelled.
 */

/** @typedef {{x: number, y: number}} Place */
/** @typedef {Record<string, string | number | boolean>} Attributes */
/** @typedef {{point: string, colour: "black" | "white", label?: string, classes?: string}} Piece */

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const INK = "#5a3b12";
const RED = "#e8452a";

/** The wood around the lines, and what the coordinates need on their two edges. */
const MARGIN = 0.8;
const LABELLED_MARGIN = 1.1;

/** @type {Record<string, [number, string][]>} */
const GRADIENTS = {
  black: [
    [0, "#6b6f75"],
    [0.35, "#26282c"],
    [1, "#060607"],
  ],
  white: [
    [0, "#fff"],
    [0.55, "#f1efe8"],
    [1, "#bdb9ad"],
  ],
  shadow: [
    [0.7, "#2b170080"],
    [1, "#2b170000"],
  ],
};

/** @type {Record<string, string>} */
const MARKS = {
  circle: "M-.24 0a.24.24 0 1 0 .48 0a.24.24 0 1 0-.48 0",
  cross: "M-.18-.18 .18 .18M-.18 .18 .18-.18",
  square: "M-.2-.2h.4v.4h-.4z",
  triangle: "M0-.26 .24 .17h-.48z",
};

/**
 * An SVG element. Strings become text nodes, never markup.
 * @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => SVGElement}
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, String(value)));
  element.append(...children);
  return element;
}

/** @type {(x: number) => string} */
const columnName = (x) => (x < LETTERS.length ? "" : "a") + LETTERS[x % LETTERS.length];

/** @type {(place: Place) => string} */
export const nameOf = ({ x, y }) => columnName(x) + (y + 1);

/** @type {(name: string) => Place} */
export function placeOf(name) {
  const letters = name.replace(/\d+/, "");
  const x = (letters.length - 1) * LETTERS.length + LETTERS.indexOf(letters.slice(-1));
  return { x, y: Number(name.slice(letters.length)) - 1 };
}

/**
 * Shapes whose origin is this point.
 * @type {(point: string, classes: string, ...children: SVGElement[]) => SVGElement}
 */
export function at(point, classes, ...children) {
  const { x, y } = placeOf(point);
  return svg(
    "g",
    { class: classes, transform: `translate(${x} ${y})`, "data-point": point },
    ...children,
  );
}

/**
 * Centred text. Not by dominant-baseline, which browsers round badly in units this small.
 * @type {(text: string, attributes?: Attributes) => SVGElement}
 */
export const caption = (text, attributes = {}) => svg("text", { dy: ".36em", ...attributes }, text);

/** @type {(point: string, classes: string, radius: number, paint?: Attributes) => SVGElement} */
export const disc = (point, classes, radius, paint = {}) =>
  at(point, classes, svg("circle", { r: radius, ...paint }));

export class Goban {
  width = 0;
  height = 0;

  /** @type {"top" | "bottom"} The edge where row 1 lies. */
  rows = "top";

  /** Gradients are found by id, and a page may hold many boards. */
  #id = `goban-${Math.random().toString(36).slice(2)}`;

  /** @type {Map<string, SVGElement>} */
  #layers = new Map();

  /** @type {Map<string, "black" | "white">} */
  #colours = new Map();

  /**
   * @param {SVGSVGElement} element
   * @param {string[]} layers Their names from the bottom up, with "stones" among them.
   */
  constructor(element, layers = ["stones"]) {
    this.element = element;
    element.classList.add("goban");
    const gradients = Object.entries(GRADIENTS).map(([name, stops]) =>
      svg(
        "radialGradient",
        { id: `${this.#id}-${name}`, ...(name === "shadow" ? {} : { cx: 0.35, cy: 0.3, r: 0.78 }) },
        ...stops.map(([offset, colour]) => svg("stop", { offset, "stop-color": colour })),
      ),
    );
    ["lines", ...layers].forEach((name) =>
      this.#layers.set(name, svg("g", { "data-layer": name })),
    );
    const type = {
      "text-anchor": "middle",
      "font-family": "system-ui, sans-serif",
      "text-rendering": "geometricPrecision",
    };
    element.replaceChildren(
      svg("defs", {}, ...gradients),
      svg("g", type, ...this.#layers.values()),
    );
  }

  /**
   * Draws the wood, the lines, the star points and the coordinates.
   * @type {(width: number, height: number, rows?: "top" | "bottom") => void}
   */
  setSize(width, height, rows = "top") {
    Object.assign(this, { width, height, rows });
    const above = rows === "top" ? LABELLED_MARGIN : MARGIN;
    const margins = LABELLED_MARGIN + MARGIN - 1;
    const side = Math.min(width, height);
    const inset = side >= 13 ? 3 : 2;
    const corners =
      side < 9
        ? []
        : [inset, width - 1 - inset].flatMap((x) => [
            { x, y: inset },
            { x, y: height - 1 - inset },
          ]);
    const stars = [{ x: Math.floor(width / 2), y: Math.floor(height / 2) }, ...corners];
    /** @type {(x: number, y: number, text: string) => SVGElement} */
    const label = (x, y, text) =>
      caption(text, { class: "coordinate", x, y, fill: "#6b4716", "font-size": 0.36 });
    this.draw("lines", [
      this.#wood(-LABELLED_MARGIN, -above, width + margins, height + margins),
      this.#grid(0),
      svg("rect", {
        width: width - 1,
        height: height - 1,
        fill: "none",
        stroke: INK,
        "stroke-width": 0.055,
      }),
      ...stars.map((place) => disc(nameOf(place), "star", 0.1, { fill: INK })),
      ...Array.from({ length: width }, (_, x) =>
        label(x, rows === "top" ? -0.74 : height - 0.26, columnName(x)),
      ),
      ...Array.from({ length: height }, (_, y) =>
        label(-0.74, y, String(rows === "top" ? y + 1 : height - y)),
      ),
    ]);
  }

  /**
   * Draws a piece cut from the middle of a board, as for a diagram.
   * @type {(width: number, height: number) => void}
   */
  setCutting(width, height) {
    Object.assign(this, { width, height });
    this.draw("lines", [this.#wood(-0.5, -0.5, width, height), this.#grid(0.5)]);
  }

  /** @type {(pieces: Piece[]) => void} */
  setStones(pieces) {
    this.#colours = new Map(pieces.map(({ point, colour }) => [point, colour]));
    this.draw(
      "stones",
      pieces.map((piece) => this.stone(piece)),
    );
  }

  /**
   * Replaces what a layer holds.
   * @type {(layer: string, shapes: SVGElement[]) => void}
   */
  draw(layer, shapes) {
    this.#layers.get(layer)?.replaceChildren(...shapes);
  }

  /**
   * The class "last" turns the label red, or gives a stone without one a red dot.
   * @type {(piece: Piece) => SVGElement}
   */
  stone({ point, colour, label = "", classes = "" }) {
    const last = classes.split(" ").includes("last");
    const inks = colour === "black" ? ["#fff", "#ff9580"] : ["#222", "#d02c12"];
    return at(
      point,
      `stone ${colour} ${classes}`,
      svg("circle", {
        class: "shadow",
        cx: 0.04,
        cy: 0.07,
        r: 0.53,
        fill: `url(#${this.#id}-shadow)`,
      }),
      svg("circle", { class: "body", r: 0.465, fill: `url(#${this.#id}-${colour})` }),
      ...(label
        ? [caption(label, { fill: inks[Number(last)], "font-size": 0.42, "font-weight": 600 })]
        : []),
      ...(last && !label ? [svg("circle", { class: "dot", r: 0.12, fill: RED })] : []),
    );
  }

  /**
   * A circle, cross, square or triangle, in an ink that shows on what is there.
   * @type {(point: string, shape: string, classes?: string) => SVGElement}
   */
  mark(point, shape, classes = "") {
    const paint = {
      fill: "none",
      stroke: this.#ink(point),
      "stroke-width": 0.08,
      "stroke-linecap": "round",
    };
    return at(
      point,
      `mark ${classes}`,
      ...this.#backing(point),
      svg("path", { d: MARKS[shape], ...paint }),
    );
  }

  /** @type {(point: string, text: string) => SVGElement} */
  label(point, text) {
    const size = Math.max(0.24, Math.min(0.56, 1.3 / [...text].length));
    const paint = { fill: this.#ink(point), "font-size": size, "font-weight": 700 };
    return at(point, "label", ...this.#backing(point), caption(text, paint));
  }

  /**
   * A point's name as the coordinates give it.
   * @type {(point: string) => string}
   */
  shownName(point) {
    const { x, y } = placeOf(point);
    return this.rows === "top" || y >= this.height ? point : nameOf({ x, y: this.height - 1 - y });
  }

  /** @type {(event: MouseEvent) => string | null} */
  pointUnder(event) {
    const under = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      this.element.getScreenCTM()?.inverse(),
    );
    const place = { x: Math.abs(Math.round(under.x)), y: Math.abs(Math.round(under.y)) };
    const inside =
      Math.min(under.x, under.y) >= -0.5 && place.x < this.width && place.y < this.height;
    return inside ? nameOf(place) : null;
  }

  /** @type {(point: string) => string} */
  #ink(point) {
    return this.#colours.get(point) === "black" ? "#fff" : "#10357a";
  }

  /** @type {(point: string) => SVGElement[]} Hides the lines behind a sign on an empty point. */
  #backing(point) {
    return this.#colours.has(point) ? [] : [svg("circle", { r: 0.34, fill: "#e6bc75" })];
  }

  /** @type {(x: number, y: number, width: number, height: number) => SVGElement} */
  #wood(x, y, width, height) {
    this.element.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    return svg("rect", { class: "wood", x, y, width, height, fill: "#e6bc75" });
  }

  /** @type {(overhang: number) => SVGElement} */
  #grid(overhang) {
    const rows = Array.from(
      { length: this.height },
      (_, y) => `M${-overhang} ${y}H${this.width - 1 + overhang}`,
    );
    const columns = Array.from(
      { length: this.width },
      (_, x) => `M${x} ${-overhang}V${this.height - 1 + overhang}`,
    );
    return svg("path", {
      d: [...rows, ...columns].join(""),
      fill: "none",
      stroke: INK,
      "stroke-width": 0.028,
    });
  }
}
