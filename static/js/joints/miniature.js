import { middle } from "../board/points.js";
import { CellsView } from "../view/cells.js";
import { setAttributes, svg } from "../view/dom.js";
import { EdgesView } from "../view/edges.js";
import { drawShape } from "../view/shapes.js";

/** @import {Geometry} from "../board/geometry.js" */
/** @import {Marks} from "../board/marks.js" */
/** @import {Point} from "../board/scene.js" */

let made = 0;

/** A board that is only looked at, to be put in an `<svg class="specimen">`. */
export class Miniature {
  #cells;
  #edges;
  #drawing;
  #degrees = 0;
  /** @type {Marks | null} */
  #marks = null;

  /** @param {Geometry} geometry */
  constructor(geometry) {
    const { drawing } = geometry;
    this.#drawing = drawing;
    this.#cells = new CellsView(geometry, `miniature${made++}`);
    this.#edges = new EdgesView(geometry);
    const clues = drawing.lanes.flatMap((lane) => lane.clues);
    this.element = svg(
      "g",
      { class: "miniature", "aria-hidden": true },
      ...(drawing.backdrop ?? []).map(drawShape),
      this.#cells.element,
      ...drawing.shapes.map(drawShape),
      ...this.#edges.bands,
      this.#edges.givens,
      this.#edges.ticks,
      ...clues.map(({ text, shapes, centre }) =>
        svg(
          "g",
          { transform: `translate(${centre})` },
          ...(shapes ?? [{ kind: "text", points: [[0, 0]], text, fill: "page" }]).map(drawShape),
        ),
      ),
    );
  }

  /** @param {Marks} marks */
  show(marks) {
    if (marks === this.#marks) return;
    this.#marks = marks;
    this.#cells.showMarks(marks);
    this.#edges.show(marks);
    if (this.#degrees) this.#rightText();
  }

  /**
   * Turn it clockwise about a point of its own, and put that point somewhere. Text stays upright.
   * @param {number} degrees
   * @param {Point} [to]
   * @param {Point} [about] the mean of its cells, unless given
   */
  turn(degrees, to = this.#middle, about = this.#middle) {
    const transform = `translate(${to}) rotate(${degrees}) translate(${-about[0]} ${-about[1]})`;
    setAttributes(this.element, { transform });
    if (degrees === this.#degrees) return;
    this.#degrees = degrees;
    this.#rightText();
  }

  get #middle() {
    return middle(this.#drawing.cells.map(({ centre }) => centre));
  }

  /**
   * A picture that holds it, unturned.
   * @param {string} label
   */
  framed(label) {
    const { board, frame, lanes } = this.#drawing;
    const [left, top, right, bottom] = lanes.some(({ clues }) => clues.length) ? board : frame;
    const viewBox = `${left - 0.1} ${top - 0.1} ${right - left + 0.2} ${bottom - top + 0.2}`;
    const attributes = { class: "specimen", role: "img", "aria-label": label, viewBox };
    return svg("svg", attributes, this.element);
  }

  #rightText() {
    for (const text of this.element.querySelectorAll("text")) {
      const placed = text.getAttribute("transform")?.split("rotate")[0] ?? "";
      const about = ["x", "y"].map((axis) => text.getAttribute(axis) ?? 0);
      setAttributes(text, { transform: `${placed}rotate(${-this.#degrees} ${about})` });
    }
  }
}
