import { gettext } from "../language.js";
import { button, html } from "../view/dom.js";
import { markField, showFields } from "../view/fields.js";

/** @import {Editor} from "../board/editor.js" */
/** @import {Picture} from "../board/scene.js" */

const LAYER = "text";
const LONGEST = 100;
const ZOOMS = 4;

/** A picture and the fields for its answers, which take the place of the board. */
export class PicturePanel {
  #editor;
  #inputs;

  /**
   * @param {Editor} editor
   * @param {Picture} picture
   * @param {{title: string, changed: () => void, turn: (by: number) => void}} page
   */
  constructor(editor, { source, labels }, { title, changed, turn }) {
    this.#editor = editor;
    this.#inputs = editor.geometry.order.map((place) => this.#field(place, changed));
    const image = html("img", { src: source, alt: gettext("The picture of %(title)s", { title }) });
    const frame = html("div", { class: "frame", tabindex: 0, "data-zoom": 0 }, image);
    /** @param {number} by */
    const zoom = (by) => {
      frame.dataset.zoom = `${Math.min(ZOOMS, Math.max(0, Number(frame.dataset.zoom) + by))}`;
    };
    this.element = html(
      "div",
      { class: "picture" },
      frame,
      html(
        "div",
        { class: "zoom" },
        button({ "aria-label": gettext("Shrink the picture") }, () => zoom(-1), "−"),
        button({ "aria-label": gettext("Enlarge the picture") }, () => zoom(1), "+"),
      ),
      html(
        "div",
        { class: "fields" },
        ...this.#inputs.map((input, n) => html("label", {}, html("bdi", {}, labels[n]), input)),
      ),
    );
    this.element.addEventListener("keydown", (event) => {
      const by = { PageUp: -1, PageDown: 1 }[event.key];
      if (!by) return;
      event.preventDefault();
      event.stopPropagation(); // or the next puzzle's board would turn the page again
      turn(by);
    });
  }

  /**
   * @param {string} place
   * @param {() => void} changed
   */
  #field(place, changed) {
    const attributes = { maxlength: LONGEST, autocapitalize: "off", spellcheck: "false" };
    const input = markField(this.#editor, [LAYER, place], attributes, changed);
    input.addEventListener("focus", () => this.#editor.selection.moveTo(place));
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      this.#inputs[this.#inputs.indexOf(input) + (event.shiftKey ? -1 : 1)]?.focus();
    });
    return input;
  }

  show() {
    showFields(this.#editor, LAYER, this.#inputs);
  }

  /** On a phone the keyboard would hide the picture, so there it waits for a tap. */
  focus() {
    if (matchMedia("(pointer: fine)").matches) this.#inputs[0].focus();
  }
}
