import { gettext } from "../language.js";
import { byId, html, redraw } from "../view/dom.js";

/** @import {Marks} from "../board/marks.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Input} from "./stage.js" */
/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */

/** The fields beside the board: size, banks, options and rules. Each shows one mark of the draft. */
export class Inputs {
  /** @type {[Input, Control][]} */
  #controls = [];
  /** @type {{control: Control, marks: Marks} | null} Typing on in a field is one undo step. */
  #last = null;
  #element;
  #draft;
  #changed;

  /**
   * @param {string} id
   * @param {Draft} draft
   * @param {() => void} changed
   */
  constructor(id, draft, changed) {
    this.#element = byId(id);
    this.#draft = draft;
    this.#changed = changed;
  }

  /** @param {Input[]} inputs */
  show(inputs) {
    const focused = this.#controls.find(([, control]) => control === document.activeElement)?.[0];
    const redrawn = redraw(this.#element, inputs, () => {
      this.#controls = inputs.map((input) => [input, this.#control(input)]);
      const groups = [...new Set(inputs.map(({ group }) => group))].map((name) => {
        const fields = this.#controls.filter(([{ group }]) => group === name).map(labelled);
        return name ? [html("fieldset", {}, html("legend", {}, name), ...fields)] : fields;
      });
      return groups.flat();
    });
    for (const [{ layer, place, kind, choices }, control] of this.#controls) {
      const word = String(this.#draft.marks.get(layer, place) ?? choices[0]?.[0] ?? "");
      if (redrawn && layer === focused?.layer && place === focused.place) control.focus();
      if (kind === "switch" && control instanceof HTMLInputElement) control.checked = word !== "";
      else if (control.value !== word) control.value = word;
    }
  }

  /** @param {Input} input */
  #control({ layer, place, kind, hint, choices }) {
    const shared = {
      name: place,
      placeholder: hint && gettext("such as %(hint)s", { hint }),
      autocomplete: "off",
    };
    const options = choices.map(([value, text]) => html("option", { value }, text));
    const control = {
      number: () => html("input", { ...shared, type: "number", min: 1, placeholder: null }),
      text: () => html("input", shared),
      lines: () => html("textarea", { ...shared, rows: 4, spellcheck: false }),
      choice: () => html("select", { name: place }, ...options),
      switch: () => html("input", { name: place, type: "checkbox" }),
    }[kind]();
    control.addEventListener("input", () => {
      const ticked = control instanceof HTMLInputElement && control.checked;
      const word = kind === "switch" ? (ticked ? "1" : "") : control.value;
      const amends = this.#last?.control === control && this.#last.marks === this.#draft.marks;
      this.#draft.change([[layer, place, word || null]], amends && kind !== "switch");
      this.#last = { control, marks: this.#draft.marks };
      this.#changed();
    });
    return control;
  }
}

/** @param {[Input, Control]} field */
function labelled([{ kind, label, note }, control]) {
  const small = note ? [html("small", { class: "muted" }, note)] : [];
  return kind === "switch"
    ? html("label", { class: "switch" }, control, html("span", {}, label, " ", ...small))
    : html("label", { class: "field", "data-kind": kind }, label, control, ...small);
}
