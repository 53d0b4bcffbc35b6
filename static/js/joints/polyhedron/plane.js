/** @import {Point} from "../../board/scene.js" */

/**
 * A point moved so far in the direction from one point to another.
 * @param {Point} point
 * @param {[Point, Point]} direction
 * @param {number} distance
 * @returns {Point}
 */
export function moved([x, y], [[ax, ay], [bx, by]], distance) {
  const share = distance / Math.hypot(bx - ax, by - ay);
  return [x + (bx - ax) * share, y + (by - ay) * share];
}
