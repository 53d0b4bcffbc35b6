import { byId, html, redraw } from "./dom.js";
import { markField, showFields } from "./fields.js";

/** @import {Editor} from "../board/editor.js" */
/** @import {Session} from "../session.js" */

const LAYER = "scratch";
const LONGEST = 12;

/**
 * The spare cells, which the team shares and no one grades.
 * @param {Session} session
 * @param {() => void} changed
 */
export function showScratch({ editor, listing, version }, changed) {
  const rows = editor?.geometry.drawing.spare ?? [];
  const table = byId("scratch-cells");
  byId("scratch").hidden = !rows.length;
  redraw(table, editor && [listing?.slug, version], () =>
    editor
      ? rows.map((row, r) =>
          html("div", {}, ...row.map((_, c) => drawCell(editor, [r, c], changed))),
        )
      : [],
  );
  if (editor) showFields(editor, LAYER, table.querySelectorAll("input"));
}

/**
 * @param {Editor} editor
 * @param {[number, number]} position
 * @param {() => void} changed
 */
function drawCell(editor, [row, column], changed) {
  const { spare } = editor.geometry.drawing;
  const place = spare[row][column];
  const attributes = { "aria-label": editor.geometry.name(place), maxlength: LONGEST };
  const input = markField(editor, [LAYER, place], attributes, changed);
  input.addEventListener("keydown", (event) => {
    const down = { ArrowUp: -1, ArrowDown: 1, Enter: event.shiftKey ? -1 : 1 }[event.key];
    if (!down || event.isComposing) return;
    event.preventDefault();
    const next = byId("scratch-cells").children[row + down]?.children[column];
    if (next instanceof HTMLInputElement) next.focus();
  });
  return input;
}
