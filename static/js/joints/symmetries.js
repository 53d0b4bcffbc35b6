import { gettext, term } from "../language.js";
import { html } from "../view/dom.js";
import { letterTable } from "./symmetries/letters.js";
import { icon, MatchingTable } from "./symmetries/table.js";

/** @import {Group} from "./group.js" */
/** @import {Alphabet} from "./symmetries/letters.js" */
/** @import {Type} from "./symmetries/table.js" */

/** The matching table, what its columns mean, and what becomes of each letter. */
export default class Symmetries {
  static label = gettext("Matching");
  /** @type {"both"} */
  static layout = "both";

  #table;

  /** @param {Group} group */
  constructor(group) {
    /** @type {{types: Type[], alphabet?: Alphabet}} */
    const { types, alphabet } = group.aid;
    this.#table = new MatchingTable(group, types);
    const meanings = types.map((type) =>
      html("li", {}, icon(type), html("b", {}, type.initial), term(type.title)),
    );
    group.panel.append(
      html(
        "div",
        { class: "symmetries" },
        this.#table.element,
        html(
          "p",
          {},
          gettext("Press a box for a cross, and again for a tick. The table is not marked."),
        ),
        ...(alphabet
          ? [html("h3", {}, gettext("Table of letters")), ...letterTable(alphabet)]
          : []),
        html("h3", {}, gettext("The types")),
        html("ul", { class: "types" }, ...meanings),
      ),
    );
  }

  show() {
    this.#table.show();
  }
}
