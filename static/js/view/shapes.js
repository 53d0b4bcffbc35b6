import { svg } from "./dom.js";

/** @import {Point, Shape} from "../board/scene.js" */

/** Text is set at this size and scaled down, since browsers round or refuse tiny fonts. */
const FONT = 20;
/** A browser's work for each frame grows with the page's transforms, so many shapes share this. */
export const ENLARGED = 100;
export const SHRINK = `scale(${1 / ENLARGED})`;

/** @param {Shape} shape */
export function drawShape({ kind, points, closed, size = 0.6, text = "", fill, stroke, width }) {
  if (kind === "text") {
    return drawText(text, points[0], size, `fill-${fill ?? "ink"}`);
  }
  const paint = {
    class: `fill-${fill ?? "none"} stroke-${stroke ?? "none"}`,
    "stroke-width": width ?? 0.04,
  };
  return kind === "circle"
    ? svg("circle", { cx: points[0][0], cy: points[0][1], r: size, ...paint })
    : svg("path", { d: pathOf(points, closed), ...paint });
}

/**
 * @param {string} text
 * @param {Point} centre
 * @param {number} size
 * @param {string} className
 */
export function drawText(text, [x, y], size, className) {
  const transform = `translate(${x} ${y}) scale(${fitted(text, size) / FONT})`;
  return svg("text", { transform, "font-size": FONT, dy: "0.36em", class: className }, text);
}

/**
 * A shape with no transform of its own, for a group that has `SHRINK`.
 * @param {Shape} shape
 * @param {string} [className] in place of a text's colour
 */
export function drawEnlarged(shape, className = `fill-${shape.fill ?? "ink"}`) {
  const { kind, text = "", size = 0.6, width = 0.04 } = shape;
  /** @type {Point[]} */
  const points = shape.points.map(([x, y]) => [x * ENLARGED, y * ENLARGED]);
  if (kind !== "text") {
    return drawShape({ ...shape, points, size: size * ENLARGED, width: width * ENLARGED });
  }
  const [[x, y]] = points;
  const font = fitted(text, size) * ENLARGED;
  return svg("text", { x, y, "font-size": font, dy: "0.36em", class: className }, text);
}

/**
 * A long number shrinks to stay within its cell.
 * @param {string} text
 * @param {number} size
 */
function fitted(text, size) {
  return /^\d+$/.test(text) ? Math.min(size, 1.45 / text.length) : size;
}

/**
 * @param {Shape} shape
 * @param {Point} by
 * @returns {Shape}
 */
export function moved(shape, [dx, dy]) {
  return { ...shape, points: shape.points.map(([x, y]) => [x + dx, y + dy]) };
}

/**
 * @param {Point[]} points
 * @param {Point} centre
 * @param {number} share
 * @returns {Point[]}
 */
export function inset(points, [cx, cy], share) {
  return points.map(([x, y]) => [cx + (x - cx) * share, cy + (y - cy) * share]);
}

/**
 * @param {Point[]} points
 * @param {boolean} [closed]
 */
export function pathOf(points, closed = false) {
  return `M${points.join("L")}${closed ? "Z" : ""}`;
}
