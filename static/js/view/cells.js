import { appearance } from "../board/looks.js";
import { setAttributes, svg } from "./dom.js";
import { drawShape, pathOf } from "./shapes.js";

/** @import {Geometry} from "../board/geometry.js" */
/** @import {Marks, Stack} from "../board/marks.js" */

/** The cells and their marks, as the rows of an ARIA grid. */
export class CellsView {
  /** @type {Map<string, {group: SVGGElement, face: SVGPathElement, drawn: Stack | null}>} */
  #cells = new Map();
  /** @type {Marks | null} */
  #marks = null;
  /** @type {ReadonlySet<string>} */
  #selected = new Set();
  #geometry;

  /**
   * @param {Geometry} geometry
   * @param {string} id a prefix for the cells' ids
   */
  constructor(geometry, id) {
    this.#geometry = geometry;
    const rows = geometry.rows.map((places) => {
      const groups = places.map((place) => {
        const face = svg("path", { d: pathOf(geometry.cell(place).points, true) });
        const attributes = { id: `${id}-${place}`, "data-place": place, "aria-selected": false };
        const group = svg("g", { role: "gridcell", ...attributes }, face);
        this.#cells.set(place, { group, face, drawn: null });
        return group;
      });
      return svg("g", { role: "row" }, ...groups);
    });
    this.element = svg("g", { class: "cells", role: "rowgroup" }, ...rows);
  }

  /** @param {Marks} marks */
  showMarks(marks) {
    if (marks === this.#marks) return;
    this.#marks = marks;
    const geometry = this.#geometry;
    for (const [place, cell] of this.#cells) {
      const stack = marks.at(place);
      if (stack === cell.drawn) continue;
      cell.drawn = stack;
      const { fill, shapes, name } = appearance(geometry.drawing, stack);
      const clues = geometry.lanesThrough(place).map(({ label }) => label);
      cell.face.setAttribute("class", `fill-${fill}`);
      setAttributes(cell.group, {
        "aria-label": [`${geometry.name(place)}, ${name}`, ...clues].join("; "),
        "data-fill": fill,
      });
      const transform = `translate(${geometry.cell(place).centre})`;
      const drawn = shapes.length
        ? [svg("g", { transform, "aria-hidden": true }, ...shapes.map(drawShape))]
        : [];
      cell.group.replaceChildren(cell.face, ...drawn);
    }
  }

  /** @param {ReadonlySet<string>} places */
  showSelected(places) {
    for (const place of [...this.#selected, ...places]) {
      const group = this.#cells.get(place)?.group;
      if (group) setAttributes(group, { "aria-selected": places.has(place) });
    }
    this.#selected = places;
  }
}
