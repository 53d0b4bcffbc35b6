import { svg } from "./dom.js";

/** @import {Point, Shape} from "../board/scene.js" */

/** Text is set at this size and scaled down, since browsers round or refuse tiny fonts. */
const FONT = 20;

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
  // A long number shrinks to stay within its cell.
  const scale = (/^\d+$/.test(text) ? Math.min(size, 1.45 / text.length) : size) / FONT;
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return svg("text", { transform, "font-size": FONT, dy: "0.36em", class: className }, text);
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
