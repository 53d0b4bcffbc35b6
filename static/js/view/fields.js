/** Text fields that each hold one mark of a board. */

import { html } from "./dom.js";

/** @import {Editor} from "../board/editor.js" */

/**
 * All that is typed in one visit to the field is one undo step.
 * @param {Editor} editor
 * @param {[layer: string, place: string]} mark
 * @param {import("./dom.js").Attributes} attributes
 * @param {() => void} changed
 */
export function markField(editor, [layer, place], attributes, changed) {
  const input = html("input", { "data-place": place, autocomplete: "off", ...attributes });
  let amends = false;
  input.addEventListener("blur", () => {
    amends = false;
  });
  input.addEventListener("input", () => {
    amends = editor.commit([[layer, place, typed(input) || null]], { amends }) || amends;
    changed();
  });
  return input;
}

/**
 * @param {Editor} editor
 * @param {string} layer
 * @param {Iterable<HTMLInputElement>} inputs
 */
export function showFields({ marks, editable }, layer, inputs) {
  for (const input of inputs) {
    const text = String(marks.get(layer, input.dataset.place ?? "") ?? "");
    if (typed(input) !== text) input.value = text;
    if (input.readOnly === editable) input.readOnly = !editable;
  }
}

/**
 * A pasted tab, or half of a character, would have the server refuse the edit.
 * @param {HTMLInputElement} input
 */
function typed({ value }) {
  return value.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim();
}
