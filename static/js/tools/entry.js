/** @import {Geometry} from "../board/geometry.js" */
/** @import {Marks} from "../board/marks.js" */
/** @import {ToolSpec, Triple, Value} from "../board/scene.js" */
/** @import {Press, Stroke, Tool} from "./tool.js" */

/**
 * Puts one value in a cell, by typing or by painting.
 * @implements {Tool}
 */
export class EntryTool {
  #spec;
  #geometry;

  /**
   * @param {ToolSpec} spec
   * @param {Geometry} geometry
   */
  constructor(spec, geometry) {
    this.#spec = spec;
    this.#geometry = geometry;
    this.name = spec.name;
    this.key = spec.key;
    this.selects = spec.drag === "select";
    this.brushes = spec.choices;
    const most = spec.numbers?.most ?? -1;
    const digits = [..."1234567890"].filter((digit) => most > 9 || this.accepts(digit));
    this.keypad = spec.numbers
      ? [
          ...digits.map((text) => ({ text, name: text })),
          ...spec.choices.filter(({ text }) => !digits.includes(text)),
        ]
      : spec.choices;
  }

  /** @param {string} text */
  accepts(text) {
    return this.#parse(text) !== null;
  }

  /** @param {string} text */
  awaitsMore(text) {
    const digits = fold(text);
    return /^[1-9]\d*$/.test(digits) && Number(digits) * 10 <= (this.#spec.numbers?.most ?? 0);
  }

  /**
   * Every layer is named even where it looks empty: a teammate may be writing to it just now.
   * @param {string} place
   * @param {string} text
   * @returns {Triple[]}
   */
  write(place, text) {
    const mark = this.#parse(text);
    return this.#spec.layers.map((l) => [l, place, l === mark?.layer ? mark.value : null]);
  }

  /**
   * @param {Marks} marks
   * @param {string} place
   */
  read(marks, place) {
    for (const layer of this.#spec.layers) {
      const value = marks.get(layer, place);
      if (value === null) continue;
      const choice = this.#spec.choices.find((c) => c.layer === layer && c.value === value);
      return choice?.text ?? String(value);
    }
    return "";
  }

  /**
   * @param {Marks} marks
   * @param {string} place
   * @param {number} [by] 1 or -1
   * @param {number} [first] the choice that follows a blank
   */
  next(marks, place, by = 1, first = 0) {
    const texts = this.#spec.choices.map(({ text }) => text);
    const cycle = ["", ...texts.splice(first, 1), ...texts];
    const at = Math.max(0, cycle.indexOf(this.read(marks, place)));
    return cycle[(at + by + cycle.length) % cycle.length];
  }

  /**
   * The first cell decides what the whole drag writes.
   * @param {Press} press
   * @param {Marks} marks
   * @returns {Stroke | null}
   */
  begin(press, marks) {
    const start = this.#geometry.cellAt(press.point);
    if (start === null || !this.brushes.length) return null;
    const text = this.#textFor(press, marks, start);
    const places = new Set([start]);
    return {
      extend: (from, to) => {
        for (const place of this.#geometry.trace(from, to)) places.add(place);
      },
      marks: () => [...places].flatMap((place) => this.write(place, text)),
    };
  }

  /**
   * @param {Press} press
   * @param {Marks} marks
   * @param {string} place
   */
  #textFor({ secondary, cycles, brush }, marks, place) {
    if (cycles) return this.next(marks, place, secondary ? -1 : 1, brush);
    const other = brush === 1 ? 0 : 1;
    const text = this.brushes[secondary ? other : brush]?.text ?? "";
    return this.read(marks, place) === text ? "" : text;
  }

  /**
   * @param {string} text
   * @returns {{layer: string, value: Value} | null}
   */
  #parse(text) {
    const { choices, numbers } = this.#spec;
    const folded = fold(text);
    const choice = choices.find((c) => fold(c.text) === folded);
    if (choice) return choice;
    if (!numbers || !/^\d+$/.test(folded)) return null;
    const value = Number(folded);
    return value >= numbers.least && value <= numbers.most ? { layer: numbers.layer, value } : null;
  }
}

/**
 * Small, capital and full-width forms are one entry.
 * @param {string} text
 */
function fold(text) {
  return text.normalize("NFKC").toUpperCase();
}
