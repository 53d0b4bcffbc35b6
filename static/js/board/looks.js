/** @import {Stack} from "./marks.js" */
/** @import {Drawing, Shape} from "./scene.js" */

/**
 * How the marks at one place are drawn and spoken.
 * @param {Drawing} drawing
 * @param {Stack} stack
 * @returns {{fill: string, shapes: Shape[], name: string}}
 */
export function appearance(drawing, stack) {
  const unmatched = new Map(stack);
  /** @type {string | undefined} */
  let fill;
  const shapes = [];
  const names = [];
  for (const look of drawing.looks) {
    const value = unmatched.get(look.layer);
    if (value === undefined || (look.value !== null && look.value !== value)) continue;
    unmatched.delete(look.layer);
    /** @param {string} text */
    const filledIn = (text) => text.split("{}").join(String(value));
    fill ??= look.fill;
    names.push(filledIn(look.name));
    shapes.push(...look.shapes.map((s) => (s.text ? { ...s, text: filledIn(s.text) } : s)));
  }
  return { fill: fill ?? drawing.blank, shapes, name: names.join(", ") || "blank" };
}
