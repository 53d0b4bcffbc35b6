import { distance, least, SAME } from "../board/points.js";
import { gettext, term } from "../language.js";
import { EntryTool } from "./entry.js";
import { STILL } from "./line.js";

/** @import {Editor} from "../board/editor.js" */
/** @import {Geometry} from "../board/geometry.js" */
/** @import {Direction} from "../board/geometry.js" */
/** @import {Keystroke, Requests} from "../board/keys.js" */
/** @import {Marks} from "../board/marks.js" */
/** @import {Point, ToolSpec} from "../board/scene.js" */
/** @import {Press, Stroke} from "./tool.js" */

/** Puts a mark on a corner point. The scene lists each as an edge that no cell is beside. */
export default class VertexTool extends EntryTool {
  /** @type {{place: string, centre: Point}[]} */
  #vertices;
  /** @type {Point | null} The corner point that the keys, or the last click, have reached. */
  #at = null;

  /**
   * @param {ToolSpec} spec
   * @param {Geometry} geometry
   */
  constructor(spec, geometry) {
    const edges = geometry.drawing.edges.filter(({ cells }) => !cells.length);
    super(spec, geometry, new Map(edges.map((edge) => [edge.place, edge])));
    this.#vertices = edges.map(({ place }) => ({
      place,
      centre: /** @type {Point} */ (geometry.between(place)),
    }));
    this.onRim = true;
  }

  /**
   * Clicks step through the marks, and the right button steps back.
   * @param {Press} press
   * @param {Marks} marks
   * @returns {Stroke | null}
   */
  begin({ point, secondary, brush }, marks) {
    this.#at = this.geometry.nodeAt("along", point) ?? null;
    this.aim = undefined;
    const place = this.#placeAt(this.#at);
    if (!place) return null;
    let still = true;
    return {
      extend(_, to) {
        still &&= distance(point, to) < STILL;
      },
      marks: () =>
        still ? this.write(place, this.next(marks, place, secondary ? -1 : 1, brush)) : [],
    };
  }

  /**
   * Arrows move between corner points. Space steps through the marks, which can also be typed.
   * @param {Keystroke} stroke
   * @param {Editor} editor
   * @param {Requests} page
   */
  press({ key, shift, control, alt }, editor, page) {
    const typed = this.accepts(key);
    if (!typed && (shift || control || alt)) return false;
    const { selection, geometry } = editor;
    let at = this.#corner(selection.cursor);
    const place = this.#placeAt(at);
    if (key.startsWith("Arrow")) {
      const way = geometry.walk(at, /** @type {Direction} */ (key.slice(5).toLowerCase()));
      if (way && !way.edge.cells.includes(selection.cursor)) selection.moveTo(way.edge.cells[0]);
      at = way?.to ?? at;
    } else if (typed || key === " ") {
      editor.commit(this.write(place, typed ? key : this.next(editor.marks, place)));
    } else if ((key === "Delete" || key === "Backspace") && this.read(editor.marks, place)) {
      editor.commit(this.write(place, ""));
    } else {
      if (key === "Escape") [this.#at, this.aim] = [null, undefined];
      return false;
    }
    [this.#at, this.aim] = [at, [at, at]];
    const now = this.#placeAt(at);
    const mark = this.spec.choices.find(({ text }) => text === this.read(editor.marks, now));
    const name = mark ? term(mark.name) : gettext("blank");
    page.announce(now ? `${now}, ${name}` : gettext("A given"));
    return true;
  }

  /**
   * A key of the keypad names the cursor's cell, and means the corner of it that was reached.
   * @param {Marks} _marks
   * @param {string[]} cells
   * @param {string} text
   */
  fill(_marks, cells, text) {
    const own = cells.length === 1 && this.geometry.cells.has(cells[0]);
    if (own) return this.write(this.#placeAt(this.#corner(cells[0])), text);
    const corners = cells.flatMap((cell) => this.geometry.cells.get(cell)?.points ?? []);
    const places = new Set(corners.map((corner) => this.#placeAt(corner)));
    return [...places].flatMap((place) => this.write(place, text));
  }

  /** @param {string} cell */
  #corner(cell) {
    const { points } = this.geometry.cell(cell);
    return points.find((each) => this.#at && distance(each, this.#at) < SAME) ?? points[0];
  }

  /** @param {Point | null} point */
  #placeAt(point) {
    const vertex = point && least(this.#vertices, ({ centre }) => distance(centre, point));
    return point && vertex && distance(vertex.centre, point) < SAME ? vertex.place : "";
  }
}
