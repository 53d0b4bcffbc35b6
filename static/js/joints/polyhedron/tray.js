import { gettext } from "../../language.js";
import { html, setAttributes, setText } from "../../view/dom.js";
import { Miniature } from "../miniature.js";

/** @import {Faces} from "./faces.js" */
/** @import {Net} from "./net.js" */

/** A button for each face, which picks it up. */
export class Tray {
  #faces;
  #items;

  /** @param {Faces} faces */
  constructor(faces) {
    this.#faces = faces;
    this.#items = faces.members.map(({ slug, title, editor }) => {
      const miniature = new Miniature(editor.geometry);
      const where = html("span", { class: "muted" });
      const element = html(
        "button",
        { type: "button", "data-face": slug, title },
        html("span", { "aria-hidden": true }, miniature.framed("")),
        html("b", { "aria-hidden": true }, faces.tag(slug)),
        ...[html("span", { class: "name" }, title), where],
      );
      return { slug, miniature, where, element };
    });
    this.element = html(
      "div",
      { class: "tray", role: "group", "aria-label": gettext("Faces") },
      ...this.#items.map(({ element }) => element),
    );
  }

  /**
   * @param {Net} net
   * @param {string | null} held
   */
  show(net, held) {
    for (const { slug, miniature, where, element } of this.#items) {
      const face = net.find(slug);
      miniature.show(this.#faces.marks(slug));
      setText(
        where,
        face ? gettext("in slot %(slot)s", { slot: face.slot + 1 }) : gettext("not placed"),
      );
      setAttributes(element, { "aria-pressed": slug === held, class: face && "placed" });
    }
  }
}
