import { distance, pointsAlong } from "../board/points.js";
import { EdgeTool, LineTool, STILL } from "./line.js";

/** @import {Editor} from "../board/editor.js" */
/** @import {Geometry} from "../board/geometry.js" */
/** @import {Keystroke} from "../board/keys.js" */
/** @import {Marks} from "../board/marks.js" */
/** @import {Point, ToolSpec} from "../board/scene.js" */
/** @import {Press, Stroke} from "./tool.js" */

/** In cell widths: how near a drag must come to a centre, and a click to a corner. */
const REACHED = 0.4;
const CORNER = 0.36;

/** @type {Record<string, Point | undefined>} The corner keys of a number pad. */
const DIAGONALS = { Home: [-1, -1], PageUp: [1, -1], End: [-1, 1], PageDown: [1, 1] };

/** A drag passes only the cells whose middle it reaches, so that it can cut across a corner. */
class CompassNib extends EdgeTool {
  /**
   * @param {Point} start
   * @param {Marks} marks
   * @param {boolean} crossing
   * @returns {Stroke}
   */
  drag(start, marks, crossing) {
    const { geometry } = this;
    let at = geometry.cellNear(start)?.place ?? "";
    /** @type {string[]} */
    const path = [];
    return {
      extend(from, to) {
        for (const point of pointsAlong(from, to)) {
          const next = geometry.cellNear(point);
          if (!next || next.place === at || distance(next.centre, point) > REACHED) continue;
          const step = geometry.sharedEdge(at, next.place)?.place;
          if (step && step === path.at(-1)) path.pop();
          else if (step) path.push(step);
          at = next.place;
        }
      },
      marks: () => this.along(path, marks, crossing),
    };
  }
}

/** Draws lines between touching cells, in eight directions. */
export default class CompassTool extends LineTool {
  /**
   * @param {ToolSpec} spec
   * @param {Geometry} geometry
   */
  constructor(spec, geometry) {
    super(spec, geometry);
    this.edges = new CompassNib(spec, this.edges.nib, geometry);
  }

  /**
   * Near a corner, a click crosses out or clears the diagonal of the cell that it is in.
   * @param {Press} press
   * @param {Marks} marks
   * @returns {Stroke | null}
   */
  begin(press, marks) {
    const { geometry, edges } = this;
    const { point } = press;
    const usual = super.begin(press, marks);
    const cell = geometry.cellNear(point);
    const corner = cell?.points.find((at) => distance(at, point) < CORNER);
    if (!usual || !cell || !corner) return usual;
    const [x, y] = cell.centre;
    const opposite = geometry.cellAt([2 * corner[0] - x, 2 * corner[1] - y]);
    const step = geometry.sharedEdge(cell.place, opposite)?.place;
    if (!step) return usual;
    let still = true;
    return {
      extend(from, to) {
        still &&= distance(point, to) < STILL;
        usual.extend(from, to);
      },
      marks: (ended) => {
        if (!still) return usual.marks(ended);
        return ended ? edges.write(step, edges.read(marks, step) ? "" : this.brushes[1].text) : [];
      },
    };
  }

  /**
   * With the pen down, the keys at the corners of the number pad draw diagonally.
   * @param {Keystroke} stroke
   * @param {Editor} editor
   */
  press({ key, shift, control, alt }, editor) {
    const way = DIAGONALS[key];
    if (!way || !editor.penDown || shift || control || alt) return false;
    const { geometry, selection, marks } = editor;
    const [x, y] = geometry.cell(selection.cursor).centre;
    const next = geometry.cellAt([x + way[0], y + way[1]]);
    const step = geometry.sharedEdge(selection.cursor, next)?.place;
    if (next && step) {
      editor.commit(this.edges.along([step], marks, editor.brush === 1));
      selection.moveTo(next);
    }
    return true;
  }
}
