import { middle } from "../../board/points.js";
import { gettext, term } from "../../language.js";
import { html, redraw, setAttributes, setText, svg } from "../../view/dom.js";
import { Miniature } from "../miniature.js";

/** @import {Faces} from "./faces.js" */
/** @import {Net} from "./net.js" */

/** From the edge to the centres of the cells along it, and to the end of the picture. */
const GAP = 0.66;
const DEPTH = 1.4;
/** The turn in degrees that brings each row of a face to the bottom. */
const LEVELLING = [120, 0, 240];

/** One edge of the solid, with the two rows along it one above the other. */
export class EdgeView {
  #faces;
  #miniatures;
  #choice = html("select");
  #halves = [0, 1].map(() => ({ caption: html("p"), content: svg("g") }));
  #picture;

  /**
   * @param {Faces} faces
   * @param {(edge: string) => void} choose
   */
  constructor(faces, choose) {
    const { solid, members, length } = faces;
    this.#faces = faces;
    this.#miniatures = new Map(
      members.map(({ slug, editor }) => [slug, new Miniature(editor.geometry)]),
    );
    this.#choice.append(...Object.keys(solid.edges).map((value) => html("option", { value })));
    this.#choice.addEventListener("change", () => choose(this.#choice.value));
    const reach = length / 2 + 0.2;
    const viewBox = `${-reach} ${-DEPTH} ${2 * reach} ${2 * DEPTH}`;
    this.#picture = svg(
      "svg",
      { class: "specimen rows", role: "img", viewBox },
      svg("path", { class: "fold", d: `M${-reach} 0H${reach}` }),
      ...this.#halves.map(({ content }) => content),
    );
    this.element = html(
      "div",
      { class: "seam" },
      html("label", {}, gettext("Edge"), this.#choice),
      ...[this.#halves[0].caption, this.#picture, this.#halves[1].caption],
    );
  }

  /**
   * @param {Net} net
   * @param {string} edge
   */
  show(net, edge) {
    const faces = this.#faces;
    const { edges } = faces.solid;
    /** @param {number} side */
    const nameOf = (side) => {
      const row = net.on(side);
      return row
        ? faces.title(row.slug)
        : gettext("slot %(slot)s", { slot: Math.floor(side / 3) + 1 });
    };
    for (const option of this.#choice.options) {
      const [one, other] = edges[option.value].map(nameOf);
      setText(
        option,
        gettext("%(edge)s: %(one)s and %(other)s", { edge: option.value, one, other }),
      );
    }
    if (this.#choice.value !== edge) this.#choice.value = edge;
    const said = edges[edge].map((side, half) => {
      const { caption, content } = this.#halves[half];
      const row = net.on(side);
      const miniature = row && this.#miniatures.get(row.slug);
      const name = row
        ? gettext("%(title)s, %(side)s side", { title: nameOf(side), side: term(row.side) })
        : gettext("No face in %(slot)s", { slot: nameOf(side) });
      setText(caption, name);
      redraw(content, row ?? null, () => (miniature ? [miniature.element] : []));
      if (!row || !miniature) return name;
      const geometry = faces.geometry(row.slug);
      const about = middle(row.cells.map((cell) => geometry.cell(cell).centre));
      miniature.show(faces.marks(row.slug));
      miniature.turn(LEVELLING[row.index] + 180 * half, [0, half ? GAP : -GAP], about);
      const states = faces.states(row).map(term);
      return `${name}: ${(half ? states : states.reverse()).join(", ")}`;
    });
    setAttributes(this.#picture, {
      "aria-label": gettext("From the left. %(rows)s.", { rows: said.join(". ") }),
    });
  }
}
