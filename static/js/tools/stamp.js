import { distance, SAME } from "../board/points.js";
import { gettext } from "../language.js";
import { EntryTool } from "./entry.js";
import { TICK } from "./ticks.js";

/** @import {Editor} from "../board/editor.js" */
/** @import {Geometry} from "../board/geometry.js" */
/** @import {Keystroke, Requests} from "../board/keys.js" */
/** @import {Marks} from "../board/marks.js" */
/** @import {Point, Stamps, ToolSpec, Triple} from "../board/scene.js" */
/** @import {Press, Stroke} from "./tool.js" */

/** @type {Record<string, string | undefined>} */
const COMMANDS = { n: "Next", r: "Turn", f: "Flip" };

/** Shades the cells of a whole shape from the bank, and ticks it off there. */
export default class StampTool extends EntryTool {
  #stamps;
  #index = 0;
  /** @type {Point[]} The centres of its cells as it is held, from that of the cursor. */
  #offsets;

  /**
   * @param {ToolSpec} spec
   * @param {Geometry} geometry
   */
  constructor(spec, geometry) {
    super(spec, geometry);
    this.#stamps = /** @type {Stamps} */ (spec.stamps);
    this.#offsets = this.#stamps.shapes[0].offsets;
    this.brushes = spec.choices.slice(0, 1);
    this.keypad = Object.values(COMMANDS).map((text = "") => ({ text, name: text }));
  }

  /** @param {string} word a command, or the place of a shape in the bank */
  act(word) {
    const { shapes, turn } = this.#stamps;
    const next = (this.#index + 1) % shapes.length;
    const index = word === "Next" ? next : shapes.findIndex(({ place }) => place === word);
    const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
    if (index >= 0) [this.#index, this.#offsets] = [index, shapes[index].offsets];
    else if (word === "Flip") this.#offsets = this.#offsets.map(([x, y]) => [-x, y]);
    else if (word === "Turn") {
      this.#offsets = this.#offsets.map(([x, y]) => [x * cos - y * sin, x * sin + y * cos]);
    } else return false;
    return true;
  }

  /**
   * The shape follows the pointer until it is released. The right button turns it.
   * @param {Press} press
   * @param {Marks} marks
   * @returns {Stroke | null}
   */
  begin({ point, secondary }, marks) {
    let cell = this.geometry.cellAt(point);
    if (!cell) return null;
    if (secondary) this.act("Turn");
    return {
      extend: (_, to) => {
        cell = this.geometry.cellAt(to);
      },
      marks: () => (cell && !secondary ? this.#stamped(cell, marks) : []),
    };
  }

  /**
   * @param {Keystroke} stroke
   * @param {Editor} editor
   * @param {Requests} page
   */
  press({ key, shift, control, alt }, editor, page) {
    if (shift || control || alt) return false;
    const { cursor } = editor.selection;
    const stamping = key === " " || key === "Enter";
    if (stamping) editor.commit(this.#stamped(cursor, editor.marks));
    else if (!this.act(COMMANDS[key.toLowerCase()] ?? "")) return false;
    const name = this.geometry.name(this.#stamps.shapes[this.#index].place);
    const covered = this.#covered(cursor)?.join(", ");
    page.announce(
      covered ? `${name}: ${covered}` : gettext("%(name)s: it does not fit here", { name }),
    );
    return true;
  }

  /**
   * The outline of the shape.
   * @param {string} cursor
   */
  aimAt(cursor) {
    const { points } = this.geometry.cell(cursor);
    const sides = this.#offsets.flatMap(([dx, dy]) => {
      const corners = points.map(([x, y]) => /** @type {Point} */ ([x + dx, y + dy]));
      return corners.map((corner, n) => [corner, corners[(n + 1) % corners.length]]);
    });
    const rim = sides.filter(
      ([a, b]) => !sides.some(([c, d]) => distance(a, d) + distance(b, c) < SAME),
    );
    const [line] = rim.splice(0, 1);
    for (;;) {
      const next = rim.findIndex(([from]) => distance(from, line[line.length - 1]) < SAME);
      if (next < 0) return line;
      line.push(rim.splice(next, 1)[0][1]);
    }
  }

  /**
   * Null if the shape would leave the grid, or cover a cell that must stay clear.
   * @param {string} cell
   */
  #covered(cell) {
    const [x, y] = this.geometry.cell(cell).centre;
    const cells = this.#offsets.map(([dx, dy]) => this.geometry.cellAt([x + dx, y + dy]) ?? "");
    return cells.every((each) => each && !this.#stamps.barred.includes(each)) ? cells : null;
  }

  /**
   * A shape that is there already is lifted.
   * @param {string} cell
   * @param {Marks} marks
   * @returns {Triple[]}
   */
  #stamped(cell, marks) {
    const open = this.#covered(cell)?.filter((place) => this.opens(place));
    if (!open) return [];
    const { text } = this.spec.choices[0];
    const lifted = open.length > 0 && open.every((place) => this.read(marks, place) === text);
    const { shapes } = this.#stamps;
    const held = shapes[this.#index];
    const twins = [held, ...shapes].filter(({ offsets }) => `${offsets}` === `${held.offsets}`);
    const item = twins.find(({ place }) => Boolean(marks.get(TICK, place)) === lifted);
    const set = this.fill(marks, open, lifted ? "" : text);
    return item ? [...set, [TICK, item.place, lifted ? null : 1]] : set;
  }
}
