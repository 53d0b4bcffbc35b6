import { distance, pointsAlong } from "../board/points.js";
import { EntryTool } from "./entry.js";

/** @import {Geometry} from "../board/geometry.js" */
/** @import {Marks} from "../board/marks.js" */
/** @import {Nib, Point, ToolSpec} from "../board/scene.js" */
/** @import {Press, Stroke} from "./tool.js" */

/** A press that stays this close, in cell widths, is a click. */
export const STILL = 0.35;
/** How much nearer the next point must be, so that a wobble half way draws nothing. */
const STICKY = 0.12;

/** Marks edges: lines through the centres of cells, or along their sides. */
export class EdgeTool extends EntryTool {
  /**
   * @param {ToolSpec} spec
   * @param {Nib} nib
   * @param {Geometry} geometry
   */
  constructor({ kind, name, key, drag }, nib, geometry) {
    const secondary = nib.choices.length - 1;
    const spec = { kind, name, key, drag, numbers: null, secondary, cycles: true, ...nib };
    super(spec, geometry, geometry.edges);
    this.nib = nib;
  }

  /**
   * The first edge decides what all get: one line more, or the cross, or nothing again.
   * @param {string[]} path
   * @param {Marks} marks
   * @param {boolean} crossing
   * @param {Point} [_start] where the path begins
   */
  along(path, marks, crossing, _start) {
    const edges = path.filter((edge) => this.opens(edge));
    if (!edges.length) return [];
    const texts = this.brushes.map(({ text }) => text);
    const kinds = crossing ? texts.slice(-1) : texts.slice(0, -1);
    const text = kinds[kinds.indexOf(this.read(marks, edges[0])) + 1] ?? "";
    const reached = edges.filter((edge) => text || kinds.includes(this.read(marks, edge)));
    return this.fill(marks, reached, text);
  }

  /**
   * @param {Point} start
   * @param {Marks} marks
   * @param {boolean} crossing
   * @returns {Stroke}
   */
  drag(start, marks, crossing) {
    const { geometry, nib } = this;
    const first = geometry.nodeAt(nib.span, start);
    let at = first;
    /** @type {string[]} */
    const path = [];
    return {
      extend(from, to) {
        for (const point of pointsAlong(from, to)) {
          const next = geometry.nodeAt(nib.span, point);
          if (!next || (at && distance(next, point) + STICKY > distance(at, point))) continue;
          for (const edge of at ? geometry.route(nib.span, at, next, point) : []) {
            if (edge === path.at(-1)) path.pop();
            else path.push(edge);
          }
          at = next;
        }
      },
      marks: () => this.along(path, marks, crossing, first),
    };
  }
}

/** A drag draws on edges. A click marks the edge that it is near, or else the cell. */
export class LineTool extends EntryTool {
  #links;

  /**
   * @param {ToolSpec} spec
   * @param {Geometry} geometry
   */
  constructor(spec, geometry) {
    super(spec, geometry);
    const nib = /** @type {Nib} */ (spec.edges);
    this.edges = new EdgeTool(spec, nib, geometry);
    this.#links = spec.links && new EdgeTool(spec, spec.links, geometry);
    this.brushes = [nib.choices[0], ...nib.choices.slice(-1)];
    this.onRim = nib.span === "along";
  }

  /**
   * @param {Press} press
   * @param {Marks} marks
   * @returns {Stroke | null}
   */
  begin(press, marks) {
    const { geometry, edges, spec } = this;
    const { point } = press;
    const cell = geometry.cellNear(point);
    const crossing = press.secondary !== (press.brush === 1);
    if (!cell) return geometry.seamAt(point) ? edges.drag(point, marks, crossing) : null;
    const busy = cell.tickable || this.#links || (spec.choices.length && this.opens(cell.place));
    const near = geometry.edgeAt(point, busy ? 0.22 : 0.36);
    const edge = near && edges.opens(near) ? near : null;
    const inCell = { ...press, brush: 0 };
    if (!edge && press.secondary && spec.choices.length > 1) return super.begin(inCell, marks);

    const linking = near ? undefined : this.#links;
    const number = this.read(marks, cell.place) || (cell.given ?? "");
    const drag =
      linking && !press.secondary && this.accepts(number)
        ? this.paint(cell.place, marks, () => number)
        : (linking?.drag(point, marks, press.brush === 1) ?? edges.drag(point, marks, crossing));
    let still = true;
    return {
      extend(from, to) {
        still &&= distance(point, to) < STILL;
        drag.extend(from, to);
      },
      marks: (ended) => {
        if (!still) return drag.marks();
        if (!ended) return [];
        if (edge) return this.#click(edge, { ...press, secondary: crossing, brush: 0 }, marks);
        return super.begin(inCell, marks)?.marks() ?? [];
      },
    };
  }

  /**
   * @param {string} edge
   * @param {Press} press
   * @param {Marks} marks
   */
  #click(edge, press, marks) {
    const { edges } = this;
    if (press.secondary) return edges.along([edge], marks, true);
    if (!edges.nib.crosses) return edges.write(edge, edges.pick(press, marks, edge));
    return edges.write(edge, edges.read(marks, edge) ? "" : this.brushes[1].text);
  }
}
