import { append } from "../board/geometry.js";
import { appearance } from "../board/looks.js";
import { Marks } from "../board/marks.js";
import { TENTATIVE } from "../board/trial.js";
import { TICK } from "../tools/ticks.js";
import { setAttributes, svg } from "./dom.js";
import { drawEnlarged, drawShape, SHRINK } from "./shapes.js";

/** @import {Geometry} from "../board/geometry.js" */
/** @import {Edge} from "../board/scene.js" */

/** What lies over the cells: the marks on edges, then the givens, then the ticks on those. */
export class EdgesView {
  givens = svg("g", { transform: SHRINK });
  ticks = svg("path", { class: "ticks" });
  /** @type {Map<string, {edge: Edge, band: Element, group?: Element}[]>} A seam is drawn twice. */
  #edges = new Map();
  #marks = new Marks();
  #geometry;

  /**
   * @param {Geometry} geometry
   * @param {number} [bands] how many groups the edges are shared out among
   */
  constructor(geometry, bands = 1) {
    this.#geometry = geometry;
    const { edges, givens } = geometry.drawing;
    this.bands = Array.from({ length: bands }, () => svg("g", { class: "edges" }));
    edges.forEach((edge, index) => {
      const band = this.bands[Math.floor((index * bands) / edges.length)];
      append(this.#edges, edge.place, { edge, band });
    });
    for (const shape of givens) {
      const [at] = shape.points;
      // Text beside the grid lies on the page, which may be dark.
      const beside = shape.kind === "text" && !geometry.cellNear(at) && !geometry.seamAt(at);
      this.givens.append(drawEnlarged(beside ? { ...shape, fill: "page" } : shape));
    }
  }

  /** @param {Marks} marks */
  show(marks) {
    const [geometry, before] = [this.#geometry, this.#marks];
    const changed = marks.placesUnlike(before);
    this.#marks = marks;
    for (const place of changed) {
      const stack = marks.at(place);
      for (const drawn of this.#edges.get(place) ?? []) {
        drawn.group?.remove();
        const { shapes } = appearance(geometry.drawing, stack, geometry.ends(drawn.edge));
        const attributes = { "data-place": place, class: stack.has(TENTATIVE) ? "tried" : null };
        drawn.group = svg("g", attributes, ...shapes.map(drawShape));
        drawn.band.append(drawn.group);
      }
    }
    if (changed.every((place) => marks.get(TICK, place) === before.get(TICK, place))) return;
    const ticked = geometry.givens.filter(({ place }) => marks.get(TICK, place));
    const slashes = ticked.map(({ centre: [x, y] }) => `M${x - 0.3} ${y + 0.3}l.6 -.6`);
    setAttributes(this.ticks, { d: slashes.join("") });
  }
}
