import { apart, distance, fromSegment, heading, least, SAME } from "../board/points.js";
import { gettext, term } from "../language.js";
import { EntryTool } from "./entry.js";
import { STILL } from "./line.js";

/** @import {Editor} from "../board/editor.js" */
/** @import {Geometry} from "../board/geometry.js" */
/** @import {Keystroke, Requests} from "../board/keys.js" */
/** @import {Marks} from "../board/marks.js" */
/** @import {Edge, Point, Spot, ToolSpec, Triple} from "../board/scene.js" */
/** @import {Press, Stroke} from "./tool.js" */

/** In cell widths: how near a press must be to a symbol, and a click to a line. */
const SNAP = 0.6;
const NEAR = 0.2;

/** @type {Record<string, number | undefined>} */
const HEADINGS = { ArrowRight: 0, ArrowDown: 90, ArrowLeft: 180, ArrowUp: 270 };

/** Joins two of the symbols on corner points with a straight line, at any angle. */
export default class SegmentTool extends EntryTool {
  /** @type {Edge[]} */
  #segments;
  /** @type {Point | null} The corner point that the keys have reached. */
  #at = null;
  /** @type {Spot | null} The symbol from which the keys are drawing. */
  #held = null;

  /**
   * @param {ToolSpec} spec
   * @param {Geometry} geometry
   */
  constructor(spec, geometry) {
    super(spec, geometry, new Map());
    this.#segments = geometry.drawing.edges.filter(({ cells }) => !cells.length);
    this.onRim = true;
  }

  /**
   * @param {Press} press
   * @param {Marks} marks
   * @returns {Stroke}
   */
  begin({ point }, marks) {
    this.#at = this.#held = null;
    this.aim = undefined;
    const start = this.#symbolAt(point, SNAP);
    let [end, still] = [point, true];
    return {
      extend(_, to) {
        end = to;
        still &&= distance(point, to) < STILL;
      },
      marks: (ended) => {
        if (!still) return this.#joining(start, this.#symbolAt(end, SNAP), marks);
        if (!ended || this.#symbolAt(point, NEAR)) return [];
        const hit = least(this.#drawn(marks), ({ points }) => fromSegment(point, points));
        return hit && fromSegment(point, hit.points) < NEAR ? this.#put([hit], null) : [];
      },
    };
  }

  /**
   * Arrows move between corner points. Space or Enter takes hold of a symbol, and joins the next.
   * @param {Keystroke} stroke
   * @param {Editor} editor
   * @param {Requests} page
   */
  press({ key, shift, control, alt }, editor, page) {
    if (shift || control || alt) return false;
    const { selection, geometry } = editor;
    const corners = geometry.cell(selection.cursor).points;
    let at = corners.find((each) => this.#at && distance(each, this.#at) < SAME) ?? corners[0];
    const [symbol, wanted] = [this.#symbolAt(at, SAME), HEADINGS[key]];
    if (wanted !== undefined) {
      /** @param {{to: Point}} way */
      const off = ({ to }) => apart(heading(at, to), wanted);
      const ways = geometry.waysFrom("along", at).filter(({ edge }) => edge.cells.length);
      const way = least(ways, off);
      if (way && off(way) < 80) {
        if (!way.edge.cells.includes(selection.cursor)) selection.moveTo(way.edge.cells[0]);
        at = way.to;
      }
    } else if (key === " " || key === "Enter") {
      editor.commit(this.#joining(this.#held, symbol, editor.marks));
      if (symbol) this.#held = symbol === this.#held ? null : symbol;
    } else if (
      (key === "Delete" || key === "Backspace") &&
      this.#meeting(at, editor.marks).length
    ) {
      editor.commit(this.#put(this.#meeting(at, editor.marks), null));
    } else {
      if (key === "Escape") [this.#held, this.#at, this.aim] = [null, null, undefined];
      return false;
    }
    this.#at = at;
    this.aim = [this.#held?.centre ?? at, at];
    page.announce(this.#described(at, editor.marks));
    return true;
  }

  /**
   * @param {Point} at
   * @param {Marks} marks
   */
  #described(at, marks) {
    const symbol = this.#symbolAt(at, SAME);
    const held = this.#held ? [gettext("drawing from %(place)s", { place: this.#held.place })] : [];
    if (!symbol) return [gettext("No symbol"), ...held].join("; ");
    const [cell, corner] = symbol.place.split("@");
    const labels = this.geometry.cell(cell).given?.split(", ");
    const ends = this.#meeting(at, marks).flatMap(({ place }) => place.split("~"));
    const joined = ends
      .filter((end) => end !== symbol.place)
      .map((place) => gettext("joined to %(place)s", { place }));
    const name = term(labels?.find((label) => label.endsWith(corner)) ?? "");
    return [`${cell}, ${name}`, ...joined, ...held].join("; ");
  }

  /**
   * A line over other symbols is the segments between them. If all are there, they are erased.
   * @param {Spot | null} from
   * @param {Spot | null} to
   * @param {Marks} marks
   */
  #joining(from, to, marks) {
    if (!from || !to || from === to) return [];
    const line = [from.centre, to.centre];
    const parts = this.#segments.filter(({ points }) =>
      points.every((p) => fromSegment(p, line) < SAME),
    );
    return this.#put(parts, this.#drawn(marks, parts).length < parts.length ? 1 : null);
  }

  /**
   * @param {Edge[]} segments
   * @param {1 | null} value
   * @returns {Triple[]}
   */
  #put(segments, value) {
    return segments.map(({ place }) => [this.spec.layers[0], place, value]);
  }

  /**
   * @param {Marks} marks
   * @param {Edge[]} [among]
   */
  #drawn(marks, among = this.#segments) {
    return among.filter(({ place }) => marks.get(this.spec.layers[0], place));
  }

  /**
   * @param {Point} at
   * @param {Marks} marks
   */
  #meeting(at, marks) {
    return this.#drawn(marks).filter(({ points }) => points.some((p) => distance(p, at) < SAME));
  }

  /**
   * @param {Point} point
   * @param {number} reach
   */
  #symbolAt(point, reach) {
    const spot = least(this.geometry.drawing.spots, ({ centre }) => distance(centre, point));
    return spot && distance(spot.centre, point) < reach ? spot : null;
  }
}
