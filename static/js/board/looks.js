import { gettext, term } from "../language.js";

/** @import {Stack} from "./marks.js" */
/** @import {Drawing, Look, Point, Shape, Span} from "./scene.js" */

/**
 * How the marks at one place are drawn and spoken.
 * @param {Drawing} drawing
 * @param {Stack} stack
 * @param {Record<Span, Point[]>} [ends] for an edge: its own, and those of the line across it
 * @returns {{fill: string, shapes: Shape[], name: string}}
 */
export function appearance(drawing, stack, ends, place = "") {
  const unmatched = new Map(stack);
  /** @type {string | undefined} */
  let fill;
  /** @type {Shape[]} */
  const shapes = [];
  const names = [];
  let written = false;
  for (const look of drawing.looks) {
    const value = unmatched.get(look.layer);
    if (value === undefined || (look.value !== null && look.value !== value)) continue;
    if (!ends !== !look.span || look.places?.includes(place) === false) continue;
    unmatched.delete(look.layer);
    fill ??= look.fill;
    names.push(term(look.name).split("{}").join(String(value)));
    const between = look.span && ends?.[look.span];
    if (between) shapes.push(...look.shapes.map((shape) => spanning(shape, between)));
    // An entry hides the pencil marks under it, which come back if it is erased.
    else if (!written || !look.slots) shapes.push(...filledIn(look, String(value)));
    written ||= look.value === null && !look.slots;
  }
  return { fill: fill ?? drawing.blank, shapes, name: names.join(", ") || gettext("blank") };
}

/**
 * @param {Look} look
 * @param {string} value
 * @returns {Shape[]}
 */
function filledIn({ shapes, slots = [[0, 0]] }, value) {
  const words = value.split(" ");
  const gap = words.some((word) => word.length > 1) ? " " : "";
  const used = slots.slice(0, words.length).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  return used.flatMap(([dx, dy], slot) => {
    const own = words.filter((_, index) => index % slots.length === slot).join(gap);
    return shapes.map((shape) => {
      if (!shape.text?.includes("{}")) return shape;
      const text = shape.text.split("{}").join(own);
      const size = Math.min(shape.size ?? 1, 1.45 / text.length);
      return { ...shape, text, size, points: shape.points.map(([x, y]) => [x + dx, y + dy]) };
    });
  });
}

/**
 * Turned and scaled so that (-0.5, 0) and (0.5, 0) fall on two points.
 * @param {Shape} shape
 * @param {Point[]} ends
 * @returns {Shape}
 */
function spanning(shape, [[ax, ay], [bx, by] = [ax, ay]]) {
  const [dx, dy] = [bx - ax, by - ay];
  /** @type {Point[]} */
  const points = shape.points.map(([x, y]) => [
    ax + (x + 0.5) * dx - y * dy,
    ay + (x + 0.5) * dy + y * dx,
  ]);
  return { ...shape, points };
}
