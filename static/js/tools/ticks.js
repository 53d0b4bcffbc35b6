/** Ticking off clues, which works whatever tool is in hand. */

import { distance, pointsAlong } from "../board/points.js";
import { STILL } from "./line.js";

/** @import {Geometry} from "../board/geometry.js" */
/** @import {Marks} from "../board/marks.js" */
/** @import {Lane, Point, Triple} from "../board/scene.js" */
/** @import {Stroke} from "./tool.js" */

export const TICK = "tick";

/**
 * A click on a given ticks it, if it lies between cells or the tool has no mark to make there.
 * @param {Geometry} geometry
 * @param {Marks} marks
 * @param {Point} point
 * @param {Stroke | null} stroke the tool's own
 * @returns {Stroke | null}
 */
export function orTick(geometry, marks, point, stroke) {
  const spot = geometry.spotAt(point);
  const cell = geometry.cellNear(point);
  const place = (spot ?? (cell?.tickable ? cell : null))?.place;
  if (!place) return stroke;
  let still = true;
  return {
    extend(from, to) {
      still &&= distance(point, to) < STILL;
      stroke?.extend(from, to);
    },
    marks(ended) {
      const own = spot && still ? [] : (stroke?.marks(ended) ?? []);
      return ended && still && !own.length
        ? [[TICK, place, marks.get(TICK, place) ? null : 1]]
        : own;
    },
  };
}

/**
 * Tick the next given in a cell or on its outline, or, once all are ticked, none.
 * @param {Geometry} geometry
 * @param {Marks} marks
 * @param {string} cell
 * @returns {Triple[]}
 */
export function nextGiven(geometry, marks, cell) {
  const places = geometry.givens
    .filter((given) => ("cells" in given ? given.cells : [given.place]).includes(cell))
    .map(({ place }) => place);
  const open = places.find((place) => !marks.get(TICK, place));
  return open ? [[TICK, open, 1]] : places.map((place) => [TICK, place, null]);
}

/**
 * @param {Geometry} geometry
 * @param {Marks} marks
 * @param {string} first the clue that was pressed
 * @returns {Stroke}
 */
export function tickStroke(geometry, marks, first) {
  const value = marks.get(TICK, first) ? null : 1;
  const clues = new Set([first]);
  return {
    extend(from, to) {
      for (const point of pointsAlong(from, to)) {
        const clue = geometry.labelAt(point)?.clue;
        if (clue) clues.add(clue);
      }
    },
    marks: () => [...clues].map((clue) => [TICK, clue, value]),
  };
}

/**
 * Tick the first open clue of some lanes, or take back the last tick.
 * @param {Lane[]} lanes
 * @param {Marks} marks
 * @param {boolean} back
 * @returns {Triple[]}
 */
export function nextTick(lanes, marks, back) {
  const clues = lanes.flatMap((lane) => lane.clues.map((clue) => clue.place));
  const clue = back
    ? clues.findLast((place) => marks.get(TICK, place))
    : clues.find((place) => !marks.get(TICK, place));
  return clue ? [[TICK, clue, back ? null : 1]] : [];
}
