/** Copy and paste in the form that spreadsheets use. */

/** @import {Tool} from "../tools/tool.js" */
/** @import {Geometry} from "./geometry.js" */
/** @import {Marks} from "./marks.js" */
/** @import {Triple} from "./scene.js" */

/**
 * @param {Geometry} geometry
 * @param {Tool} tool
 * @param {Marks} marks
 * @param {ReadonlySet<string>} places
 * @returns {string | null} null on a board with no rows and columns
 */
export function toTsv(geometry, tool, marks, places) {
  const rows = geometry
    .block(places)
    ?.map((row) => row.map((place) => (places.has(place) ? tool.read(marks, place) : "")));
  return rows?.map((row) => row.join("\t")).join("\n") ?? null;
}

/**
 * One value fills the selection; more are laid out from its top left corner.
 * @param {Geometry} geometry
 * @param {Tool} tool
 * @param {string} text
 * @param {ReadonlySet<string>} places
 * @returns {{set: Triple[], covered: string[], rejected: string[], outside: number} | null}
 */
export function fromTsv(geometry, tool, text, places) {
  const block = geometry.block(places);
  if (!block) return null;
  const rows = text
    .replace(/(\r\n|\r|\n)$/, "")
    .split(/\r\n|\r|\n/)
    .map((line) => line.split("\t").map((field) => field.trim()));
  const [top, left] = geometry.position(block[0][0]);
  const fields =
    rows.length === 1 && rows[0].length === 1
      ? [...places].map((place) => ({ place, field: rows[0][0] }))
      : rows.flatMap((row, r) =>
          row.map((field, c) => ({ place: geometry.rows[top + r]?.[left + c], field })),
        );
  const [set, covered, rejected] = /** @type {[Triple[], string[], string[]]} */ ([[], [], []]);
  let outside = 0;
  for (const { place, field } of fields) {
    if (!place) {
      if (field) outside++;
      continue;
    }
    covered.push(place);
    if (field === "" || tool.accepts(field)) set.push(...tool.write(place, field));
    else rejected.push(place);
  }
  return { set, covered, rejected, outside };
}
