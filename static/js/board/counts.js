/** The counters that a spreadsheet shows. They say nothing of whether a mark is right. */

import { gettext, ngettext } from "../language.js";
import { cellCount } from "../view/wording.js";
import { placesOf } from "./marks.js";

/** @import {Editor} from "./editor.js" */
/** @import {Marks} from "./marks.js" */

const GROUP_NOTES = ["symmetry", "net-slot", "net-turn"];

/** @type {WeakMap<Editor, {marks: Marks, open: Set<string>, blank: Set<string>}>} */
const counted = new WeakMap();

/**
 * @param {Editor} editor
 * @returns {number | null} null where cells may stay empty, or the answer is in another notation
 */
export function blankCells(editor) {
  const { saved: marks, tools, geometry } = editor;
  if (!geometry.drawing.filled) return null;
  const last = counted.get(editor);
  const open = last?.open ?? new Set(geometry.order.filter((place) => tools[0].opens(place)));
  const blank = last?.blank ?? new Set();
  for (const place of last ? marks.placesUnlike(last.marks) : open) {
    if (open.has(place) && !(marks.at(place).size && tools[0].read(marks, place))) blank.add(place);
    else blank.delete(place);
  }
  counted.set(editor, { marks, open, blank });
  const { instead } = geometry.drawing;
  const otherwise = instead && layersWorked(editor).some((layer) => instead.includes(layer));
  return otherwise && blank.size === open.size ? null : blank.size;
}

/**
 * The layers that hold work on the puzzle. A linked group's table or net is only kept on its boards.
 * @param {Editor} editor
 */
export function layersWorked({ saved }) {
  return saved.layers.filter((layer) => !GROUP_NOTES.includes(layer));
}

/** @param {number} count */
export function describeBlanks(count) {
  if (!count) return gettext("none blank");
  return ngettext("%(count)s cell blank", "%(count)s cells blank", count);
}

/**
 * The cursor's name, and the length of the drag or the size and sum of the selection.
 * @param {Editor} editor
 */
export function describeSelection({ geometry, selection, stroke, marks, tools }) {
  const parts = [geometry.name(selection.cursor)];
  if (selection.side) parts.push(geometry.sideName(selection.cursor, selection.side));
  const touched = placesOf(stroke?.marks() ?? []);
  const drawn = touched.filter((place) => geometry.cells.has(place));
  const lines = touched.filter((place) => geometry.edges.has(place));
  const { size } = selection.places;
  if (drawn.length > 1) {
    parts.push(cellCount(drawn.length));
  } else if (lines.length > 1) {
    parts.push(gettext("length %(length)s", { length: lines.length }));
  } else if (size > 1) {
    const block = geometry.block(selection.places);
    if (block && block.length * block[0].length === size) {
      parts.push(`${block.length} × ${block[0].length}`);
    }
    const texts = [...selection.places].map((place) => tools[0].read(marks, place));
    const sum = texts.reduce((total, text) => total + (Number(text) || 0), 0);
    parts.push(
      cellCount(size),
      gettext("%(count)s filled", { count: texts.filter(Boolean).length }),
      gettext("sum %(sum)s", { sum }),
    );
  }
  return parts.join(" · ");
}
