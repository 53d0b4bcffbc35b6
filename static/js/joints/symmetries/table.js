import { gettext, term } from "../../language.js";
import { button, html, setAttributes, setText, svg } from "../../view/dom.js";

/** @import {Group, Member} from "../group.js" */

/**
 * @typedef {[number, number]} Point
 * @typedef {{name: string, title: string, initial: string, triangles: Point[][], axes: Point[]}} Type
 */

const LAYER = "symmetry";
const [CROSS, TICK] = [0, 1];
/** @type {Map<unknown, {word: string, sign: string, next: number | null}>} */
const STATES = new Map([
  [null, { word: "blank", sign: "", next: CROSS }],
  [CROSS, { word: "cross", sign: "×", next: TICK }],
  [TICK, { word: "tick", sign: "✓", next: null }],
]);
/** @type {Record<string, number | null>} */
const WRITING = { 0: CROSS, x: CROSS, X: CROSS, 1: TICK, Delete: null, Backspace: null };
/** @type {Record<string, Point>} */
const MOVING = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** @param {Type} type */
export function icon({ triangles, axes }) {
  return svg(
    "svg",
    { class: "type-icon", viewBox: "-1.1 -1.1 2.2 2.2", "aria-hidden": true },
    svg("path", { class: "square", d: "M-1,-1H1V1H-1Z" }),
    ...axes.map(([x, y]) => svg("path", { class: "axis", d: `M${-x},${-y}L${x},${y}` })),
    ...triangles.map((points) => svg("path", { d: `M${points.join("L")}Z` })),
  );
}

/** Puzzles by types. Each row is a layer of notes on that puzzle's board. */
export class MatchingTable {
  #group;
  #types;
  /** @type {HTMLButtonElement[][]} Of each puzzle: its name, and then its boxes. */
  #rows;
  /** @type {HTMLElement[]} Under each icon: its initial, and a tick once some row has one. */
  #initials;
  /** @type {Member | undefined} */
  #current;

  /**
   * @param {Group} group
   * @param {Type[]} types
   */
  constructor(group, types) {
    this.#group = group;
    this.#types = types;
    this.#rows = group.members.map((member) => [
      opener(group, member),
      ...types.map((type) => this.#box(member, type)),
    ]);
    this.#initials = types.map(() => html("span"));
    const heads = types.map((type, column) =>
      html(
        "th",
        { scope: "col", title: term(type.title), "aria-label": term(type.title) },
        icon(type),
        this.#initials[column],
      ),
    );
    const lines = this.#rows.map(([name, ...boxes]) =>
      html("tr", {}, html("th", { scope: "row" }, name), ...boxes.map((b) => html("td", {}, b))),
    );
    const table = html(
      "table",
      { role: "grid", "aria-label": gettext("Puzzles by types of symmetry") },
      html("thead", {}, html("tr", {}, html("th", { "aria-label": gettext("Puzzle") }), ...heads)),
      html("tbody", {}, ...lines),
    );
    this.element = html("div", { class: "matching" }, table);
    this.element.addEventListener("focusin", ({ target }) => this.#stopAt(target));
    this.element.addEventListener("keydown", (event) => this.#press(event));
  }

  show() {
    const { members, current } = this.#group;
    if (current !== this.#current) this.#stopAt(this.#rows[members.indexOf(current)][1]);
    this.#current = current;
    for (const [column, type] of this.#types.entries()) {
      const taken = members.some((member) => stateOf(member, type).word === "tick");
      setText(this.#initials[column], type.initial + (taken ? "✓" : ""));
    }
    for (const [index, member] of members.entries()) {
      const [name, ...boxes] = this.#rows[index];
      setAttributes(name, { "aria-current": member === current || null });
      for (const [column, type] of this.#types.entries()) {
        const { word, sign } = stateOf(member, type);
        setText(boxes[column], sign);
        setAttributes(boxes[column], {
          "data-state": word,
          "aria-label": `${member.title}, ${term(type.title)}: ${term(word)}`,
          "aria-disabled": !member.editor.editable || null,
        });
      }
    }
  }

  /**
   * @param {Member} member
   * @param {Type} type
   */
  #box(member, type) {
    const step = () => this.#write(member, type, stateOf(member, type).next);
    return button({ "data-puzzle": member.slug, "data-type": type.name }, step);
  }

  /**
   * @param {Member} member
   * @param {Type} type
   * @param {number | null} value
   */
  #write(member, type, value) {
    if (this.#group.write({ [member.slug]: [[LAYER, type.name, value]] }))
      this.#group.announce(term(stateOf(member, type).word));
  }

  /**
   * The whole table is one stop for the Tab key.
   * @param {EventTarget | null} stop
   */
  #stopAt(stop) {
    for (const control of this.#rows.flat()) control.tabIndex = control === stop ? 0 : -1;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, target } = event;
    const row = this.#rows.findIndex((controls) => controls.some((each) => each === target));
    if (row < 0 || event.ctrlKey || event.metaKey || event.altKey) return;
    const column = this.#rows[row].indexOf(/** @type {HTMLButtonElement} */ (target));
    if (key in MOVING) {
      const [down, right] = MOVING[key];
      const to = Math.max(0, Math.min(column + right, this.#types.length));
      this.#rows[row + down]?.[to].focus();
    } else if (key in WRITING && column) {
      this.#write(this.#group.members[row], this.#types[column - 1], WRITING[key]);
    } else return;
    event.preventDefault();
  }
}

/**
 * @param {Group} group
 * @param {Member} member
 */
function opener(group, { slug, title, puzzle }) {
  const name = gettext("Open %(title)s, %(genre)s", { title, genre: puzzle.genre_name });
  return button(
    {},
    () => group.open(slug),
    html("b", { "aria-hidden": "true" }, slug),
    html("span", { "aria-hidden": "true" }, puzzle.genre_name),
    html("i", { class: "visually-hidden" }, name),
  );
}

/**
 * @param {Member} member
 * @param {Type} type
 */
function stateOf(member, type) {
  const state = STATES.get(member.editor.saved.get(LAYER, type.name));
  return /** @type {NonNullable<typeof state>} */ (state);
}
