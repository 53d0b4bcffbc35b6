/** Ticking off clues, which works whatever tool is in hand. */

import { pointsAlong } from "../board/geometry.js";

/** @import {Geometry} from "../board/geometry.js" */
/** @import {Marks} from "../board/marks.js" */
/** @import {Lane, Triple} from "../board/scene.js" */
/** @import {Stroke} from "./tool.js" */

export const TICK = "tick";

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
