import { Grid } from "./grid.js";
import { overlay } from "./pictures.js";
import { LAID, sheetsOn } from "./sheets.js";

/**
 * The pieces that lie on a board, for someone who only looks at it.
 * @param {import("../../board/geometry.js").Geometry} geometry
 * @param {import("../../board/marks.js").Marks} marks
 */
export function laidPieces(geometry, marks) {
  if (!sheetsOn(marks, LAID).size) return [];
  const grid = new Grid(geometry, { role: "last", takes: "", gives: {}, barred: [], walls: [] });
  return [overlay(grid, grid.lying(marks), undefined, [])];
}
