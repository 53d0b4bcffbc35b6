import { distance } from "../board/points.js";
import { EdgeTool, LineTool } from "./line.js";

/** @import {Geometry} from "../board/geometry.js" */
/** @import {Marks} from "../board/marks.js" */
/** @import {Edge, Point, ToolSpec, Triple} from "../board/scene.js" */

/**
 * Its choices are the arrowhead away from an edge's first cell, that towards it, and the cross.
 * Its layers are that of the arrowheads and that of the lines.
 */
class ArrowNib extends EdgeTool {
  /**
   * An arrowhead brings its line.
   * @param {string} place
   * @param {string} text
   * @returns {Triple[]}
   */
  write(place, text) {
    const [heads, lines] = this.nib.layers;
    const headed = this.parse(text)?.layer === heads;
    const set = super.write(place, text);
    return set.map((mark) => (headed && mark[0] === lines ? [lines, place, 1] : mark));
  }

  /**
   * If the first edge already points the way of the path, the whole path is erased.
   * @param {string[]} path
   * @param {Marks} marks
   * @param {boolean} crossing
   * @param {Point} [start]
   */
  along(path, marks, crossing, start) {
    if (crossing || !start) return super.along(path, marks, crossing);
    const { geometry, nib } = this;
    let at = start;
    const steps = path.flatMap((place) => {
      const { cells } = /** @type {Edge} */ (geometry.edges.get(place));
      const [one, other] = cells.map((cell) => geometry.cell(cell).centre);
      const onward = distance(one, at) < distance(other, at);
      at = onward ? other : one;
      return this.opens(place) ? [{ place, text: nib.choices[onward ? 0 : 1].text }] : [];
    });
    const again = steps.length && this.read(marks, steps[0].place) === steps[0].text;
    return steps.flatMap(({ place, text }) => this.write(place, again ? "" : text));
  }
}

/** Draws lines that point the way they were drawn. */
export default class DirectedTool extends LineTool {
  /**
   * @param {ToolSpec} spec
   * @param {Geometry} geometry
   */
  constructor(spec, geometry) {
    super(spec, geometry);
    this.edges = new ArrowNib(spec, this.edges.nib, geometry);
  }
}
