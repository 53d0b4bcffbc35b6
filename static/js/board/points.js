/** Arithmetic on points, in cell widths. */

/** @import {Point} from "./scene.js" */

/** Points that are nearer than this are one. */
export const SAME = 0.01;
const TRACE_STEP = 0.1;
const COMPASS = "right bottom-right bottom bottom-left left top-left top top-right".split(" ");

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/**
 * In degrees clockwise from rightwards.
 * @param {Point} from
 * @param {Point} to
 */
export function heading(from, to) {
  return ((Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI + 360) % 360;
}

/**
 * @param {Point} from
 * @param {Point} to
 */
export function compass(from, to) {
  return COMPASS[Math.round(heading(from, to) / 45 + 0.01) % 8];
}

/**
 * The angle between two headings.
 * @param {number} a
 * @param {number} b
 */
export function apart(a, b) {
  return 180 - Math.abs(Math.abs(a - b) - 180);
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} measure
 */
export function least(items, measure) {
  return [...items].sort((a, b) => measure(a) - measure(b)).at(0);
}

/**
 * @param {Point[]} points
 * @returns {Point}
 */
export function middle(points) {
  /** @param {number} axis */
  const mean = (axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/**
 * How far a point is from the line between two others.
 * @param {Point} point
 * @param {Point[]} ends
 */
export function fromSegment([x, y], [[ax, ay], [bx, by]]) {
  const [dx, dy] = [bx - ax, by - ay];
  const along = ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.max(0, Math.min(1, along));
  return distance([x, y], [ax + share * dx, ay + share * dy]);
}

/**
 * Points close enough together that a fast drag misses nothing between two samples.
 * @param {Point} from
 * @param {Point} to
 * @returns {Point[]}
 */
export function pointsAlong(from, to) {
  const steps = Math.max(1, Math.ceil(distance(from, to) / TRACE_STEP));
  return Array.from({ length: steps + 1 }, (_, step) => [
    from[0] + ((to[0] - from[0]) * step) / steps,
    from[1] + ((to[1] - from[1]) * step) / steps,
  ]);
}

/**
 * @param {Point[]} polygon
 * @param {Point} point
 */
export function contains(polygon, [x, y]) {
  const crossed = polygon.filter(([ax, ay], index) => {
    const [bx, by] = polygon[(index + 1) % polygon.length];
    return ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax);
  });
  return crossed.length % 2 === 1;
}
