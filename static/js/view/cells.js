import { append } from "../board/geometry.js";
import { appearance } from "../board/looks.js";
import { TENTATIVE } from "../board/trial.js";
import { gettext, term } from "../language.js";
import { setAttributes, svg } from "./dom.js";
import { drawShape, inset, moved, pathOf } from "./shapes.js";

/** @import {Geometry} from "../board/geometry.js" */
/** @import {Marks, Stack} from "../board/marks.js" */

/** The cells and their marks, as the rows of an ARIA grid. */
export class CellsView {
  /** @type {Map<string, {group: SVGGElement, face: SVGPathElement, drawn?: Stack}>} */
  #cells = new Map();
  /** @type {Map<string, string[]>} The cells whose labels tell of each place. */
  #telling = new Map();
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
        this.#cells.set(place, { group, face });
        for (const each of [{ place }, ...geometry.walls(place)])
          append(this.#telling, each.place, place);
        return group;
      });
      return svg("g", { role: "row" }, ...groups);
    });
    this.element = svg("g", { class: "cells", role: "rowgroup" }, ...rows);
  }

  /** @param {Marks} marks */
  showMarks(marks) {
    const changed = this.#marks?.placesUnlike(marks).flatMap((at) => this.#telling.get(at) ?? []);
    this.#marks = marks;
    const geometry = this.#geometry;
    // Where no row or column has a clue, saying so of each would drown out the rest.
    const clued = geometry.drawing.lanes.some(({ clues }) => clues.length);
    for (const place of new Set(changed ?? this.#cells.keys())) {
      const [cell, stack] = [this.#cells.get(place), marks.at(place)];
      if (!cell) continue;
      const { centre, points, given } = geometry.cell(place);
      const tried = stack.has(TENTATIVE);
      const sides = geometry.walls(place).flatMap((edge) => {
        const ends = { along: edge.points, across: edge.points };
        const { shapes, name } = appearance(geometry.drawing, marks.at(edge.place), ends);
        if (!shapes.length) return [];
        const side = term(geometry.sideOf(place, edge));
        return [gettext("%(mark)s at the %(side)s", { mark: name, side })];
      });
      const { fill, shapes, name } = appearance(geometry.drawing, stack, undefined, place);
      const clues = clued ? geometry.lanesThrough(place).map(({ label }) => term(label)) : [];
      const own = [
        geometry.name(place),
        given && gettext("given %(clue)s", { clue: term(given) }),
        name,
        tried && gettext("in trial"),
      ];
      setAttributes(cell.group, {
        "aria-label": [own.filter(Boolean).join(", "), ...sides, ...clues].join("; "),
        "data-fill": fill,
        class: tried ? "tried" : null,
      });
      if (stack === cell.drawn) continue;
      cell.drawn = stack;
      cell.face.setAttribute("class", `fill-${fill}`);
      const placed = shapes.map((shape) => drawShape(moved(shape, centre)));
      const drawn = placed.length ? [svg("g", { "aria-hidden": true }, ...placed)] : [];
      const d = tried && pathOf(inset(points, centre, 0.86), true);
      const frame = d ? [svg("path", { class: "frame", d })] : [];
      cell.group.replaceChildren(cell.face, ...drawn, ...frame);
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
