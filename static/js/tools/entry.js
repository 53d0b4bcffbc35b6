import { apart, distance, heading, least, pointsAlong } from "../board/points.js";

/** @import {Editor} from "../board/editor.js" */
/** @import {Geometry} from "../board/geometry.js" */
/** @import {Keystroke, Requests} from "../board/keys.js" */
/** @import {Marks} from "../board/marks.js" */
/** @import {Choice, Point, ToolSpec, Triple, Value} from "../board/scene.js" */
/** @import {EdgeTool} from "./line.js" */
/** @import {Key, Press, Stroke} from "./tool.js" */

/** In cell widths: the shortest flick, and how far off centre a click points at a corner. */
const FLICK = 0.35;
const AIM = 0.25;

/** Puts one value in a cell, by typing or by painting. */
export class EntryTool {
  /** @type {EdgeTool | null} What it draws on edges with. */
  edges = null;
  /** @type {Point[] | undefined} A line that shows where the tool's own keys would act. */
  aim;
  #places;
  #fixed;

  /**
   * @param {ToolSpec} spec
   * @param {Geometry} geometry
   * @param {ReadonlyMap<string, unknown>} [places]
   */
  constructor(spec, geometry, places = geometry.cells) {
    this.#places = places;
    this.#fixed = new Set(spec.fixed);
    this.spec = spec;
    this.geometry = geometry;
    this.name = spec.name;
    this.key = spec.key;
    this.selects = spec.drag === "select";
    /** What a drag can be set to draw. */
    this.brushes = spec.choices;
    /** Whether it is drawn from vertex to vertex, so that a press just off the rim is meant for it. */
    this.onRim = spec.choices.some(({ headings }) => headings?.length === 2);
    const most = spec.numbers?.most ?? -1;
    const long = most > 9 && spec.kind !== "pencil";
    const digits = [..."1234567890"].filter((digit) => long || this.parse(digit));
    const typed = [...(spec.numbers ? digits : []), ...(spec.keypad ?? [])];
    /** @type {Key[]} */
    this.keypad = [
      ...typed.map((text) => ({ text, name: text })),
      ...spec.choices.filter(({ text }) => !typed.includes(text)),
    ];
  }

  /**
   * A tool with keys of its own is asked first.
   * @param {Keystroke} _stroke
   * @param {Editor} _editor
   * @param {Requests} _page
   * @returns {boolean} whether it has used the key
   */
  press(_stroke, _editor, _page) {
    return false;
  }

  /** @param {string} place */
  opens(place) {
    return this.#places.has(place) && !this.#fixed.has(place);
  }

  /** @param {string} text */
  accepts(text) {
    return this.parse(text) !== null;
  }

  /** @param {string} text */
  awaitsMore(text) {
    const digits = fold(text);
    return /^[1-9]\d*$/.test(digits) && Number(digits) * 10 <= (this.spec.numbers?.most ?? 0);
  }

  /**
   * Every layer is named even where it looks empty: a teammate may be writing to it just now.
   * @param {string} place
   * @param {string} text
   * @returns {Triple[]}
   */
  write(place, text) {
    if (!this.opens(place)) return [];
    const mark = this.parse(text);
    return this.spec.layers.map((l) => [l, place, l === mark?.layer ? mark.value : null]);
  }

  /**
   * @param {Marks} _marks
   * @param {string[]} places
   * @param {string} text
   */
  fill(_marks, places, text) {
    return places.flatMap((place) => this.write(place, text));
  }

  /**
   * @param {Marks} marks
   * @param {string} place
   */
  read(marks, place) {
    for (const layer of this.spec.layers) {
      const value = marks.get(layer, place);
      if (value === null) continue;
      const choice = this.spec.choices.find((c) => c.layer === layer && c.value === value);
      // Where the tool only rules cells out, a shaded one is another tool's mark, and not a 1.
      const foreign = !choice && this.spec.choices[this.spec.secondary ?? -1]?.layer === layer;
      if (!foreign) return choice?.text ?? String(value);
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
    const texts = this.spec.choices.map(({ text }) => text);
    const cycle = ["", ...texts.splice(first, 1), ...texts];
    const at = Math.max(0, cycle.indexOf(this.read(marks, place)));
    return cycle[(at + by + cycle.length) % cycle.length];
  }

  /**
   * @param {Press} press
   * @param {Marks} marks
   * @returns {Stroke | null}
   */
  begin(press, marks) {
    const { geometry } = this;
    const start = this.onRim ? geometry.cellNear(press.point)?.place : geometry.cellAt(press.point);
    if (!start || !this.spec.choices.length) return null;
    const painted = this.paint(start, marks, (place) => this.pick(press, marks, place));
    const points = this.spec.choices.some(({ headings }) => headings);
    return points && !press.secondary ? this.#flick(press.point, start, painted) : painted;
  }

  /**
   * The first cell that can be marked decides what the whole drag writes.
   * @param {string} start
   * @param {Marks} marks
   * @param {(place: string) => string} decide
   * @returns {Stroke}
   */
  paint(start, marks, decide) {
    const places = new Set([start]);
    return {
      extend: (from, to) => {
        for (const place of this.geometry.trace(from, to)) places.add(place);
      },
      marks: () => {
        const open = [...places].filter((place) => this.opens(place));
        if (!open.length) return [];
        const text = decide(open[0]);
        const spaced = this.spec.apart && text === this.spec.choices[0].text;
        return this.fill(marks, spaced ? this.#spaced(open) : open, text);
      },
    };
  }

  /**
   * Without each cell that shares an edge with an earlier one that is kept.
   * @param {string[]} places
   */
  #spaced(places) {
    /** @type {Set<string>} */
    const kept = new Set();
    for (const place of places) {
      const near = this.geometry.walls(place).flatMap(({ cells }) => cells);
      if (!near.some((cell) => kept.has(cell))) kept.add(place);
    }
    return [...kept];
  }

  /**
   * What a press writes. The mark that is there already gives way to the next, or to none.
   * @param {Press} press
   * @param {Marks} marks
   * @param {string} place
   */
  pick({ point, secondary, cycles, brush }, marks, place) {
    if (cycles) return this.next(marks, place, secondary ? -1 : 1, brush);
    const { choices, secondary: other = 1 } = this.spec;
    const present = this.read(marks, place);
    const centre = this.geometry.cells.get(place)?.centre ?? point;
    const aimed = !secondary && distance(centre, point) > AIM && this.#towards(centre, point);
    if (aimed && aimed.headings?.length === 1) return aimed.text === present ? "" : aimed.text;
    const index = secondary ? (brush === other ? 0 : (other ?? -1)) : brush;
    const steps = this.spec.cycles && !secondary && index !== other;
    const texts = choices.filter((_, i) => (steps ? i >= index && i !== other : i === index));
    return texts[texts.findIndex(({ text }) => text === present) + 1]?.text ?? "";
  }

  /**
   * An arrow is flicked out of its cell, and a diagonal is stroked through any number of them.
   * @param {Point} origin
   * @param {string} start
   * @param {Stroke} painted what a press that does neither draws
   * @returns {Stroke}
   */
  #flick(origin, start, painted) {
    const trail = [origin];
    /** @type {Map<string, string>} */
    const flicked = new Map();
    return {
      extend: (from, to) => {
        painted.extend(from, to);
        for (const point of pointsAlong(from, to)) {
          trail.push(point);
          const behind = trail.findLast((earlier) => distance(earlier, point) > FLICK);
          const choice = behind && this.#towards(this.onRim ? behind : origin, point);
          const cell = this.geometry.cellNear(point);
          if (choice && !this.onRim) flicked.set(start, choice.text);
          else if (choice && cell && distance(cell.centre, point) < FLICK) {
            flicked.set(cell.place, choice.text);
          }
        }
      },
      marks: () =>
        flicked.size
          ? [...flicked].flatMap(([place, text]) => this.write(place, text))
          : painted.marks(),
    };
  }

  /**
   * @param {Point} from
   * @param {Point} to
   */
  #towards(from, to) {
    /** @param {Choice} choice */
    const off = ({ headings = [] }) =>
      Math.min(...headings.map((h) => apart(h, heading(from, to))));
    const choice = least(
      this.spec.choices.filter(({ headings }) => headings),
      off,
    );
    return choice && off(choice) < 32 ? choice : undefined;
  }

  /**
   * @param {string} text
   * @returns {{layer: string, value: Value} | null}
   */
  parse(text) {
    const { choices, numbers, letters } = this.spec;
    const folded = fold(text);
    const choice = choices.find((c) => fold(c.text) === folded);
    if (choice) return choice;
    const letter = numbers ? /^[A-Z]$/ : /^[A-Z\d]$/;
    if (letters && letter.test(folded)) return { layer: letters, value: folded };
    if (!numbers || !/^-?\d+$/.test(folded)) return null;
    const value = Number(folded);
    return value >= numbers.least && value <= numbers.most ? { layer: numbers.layer, value } : null;
  }
}

/**
 * Small, capital and full-width forms are one entry.
 * @param {string} text
 */
export function fold(text) {
  return text.normalize("NFKC").toUpperCase();
}
