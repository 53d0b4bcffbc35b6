import { LineTool } from "./line.js";

/** @import {Geometry} from "../board/geometry.js" */
/** @import {Marks} from "../board/marks.js" */
/** @import {ToolSpec} from "../board/scene.js" */
/** @import {Press, Stroke} from "./tool.js" */

/** A drag from one cell to another outlines that rectangle, and clears the borders inside it. */
export class BoxTool extends LineTool {
  /**
   * @param {ToolSpec} spec
   * @param {Geometry} geometry
   */
  constructor(spec, geometry) {
    super(spec, geometry);
    // A box is never made of crosses.
    this.brushes = this.brushes.slice(0, 1);
  }

  /**
   * @param {Press} press
   * @param {Marks} marks
   * @returns {Stroke | null}
   */
  begin({ point }, marks) {
    const { geometry, edges } = this;
    const start = geometry.cellNear(point)?.place;
    if (!start) return null;
    const line = this.brushes[0].text;
    let end = start;
    return {
      extend(from, to) {
        end = geometry.trace(from, to).at(-1) ?? end;
      },
      marks() {
        const box = new Set(end === start ? [] : geometry.range(start, end));
        const walls = new Set([...box].flatMap((place) => geometry.walls(place)));
        return [...walls].flatMap(({ place, cells }) => {
          if (cells.filter((cell) => box.has(cell)).length < 2) return edges.write(place, line);
          // A cross inside agrees with the box, so it stays.
          return edges.read(marks, place) === line ? edges.write(place, "") : [];
        });
      },
    };
  }
}
