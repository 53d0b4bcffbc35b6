import { fromSegment, least } from "../../board/points.js";
import { BoardView } from "../../view/board.js";
import { setAttributes, svg } from "../../view/dom.js";
import { drawShape, drawText, pathOf } from "../../view/shapes.js";
import { join } from "../joined.js";
import { REACH } from "./editor.js";
import { ThreadsView } from "./threads.js";

/** @import {Point, Shape} from "../../board/scene.js" */
/** @import {KnotEditor} from "./editor.js" */
/** @import {Grid, Plane, Thread} from "./plane.js" */

/** A caption's size, and the rough width of its letters, in cells. */
const CAPTION = 0.6;
const LETTER = 0.33;

/** The plane in SVG: an ordinary board, with threads, captions and the marks of quadrants. */
export class KnotView extends BoardView {
  /** @type {Thread | undefined} */
  #hovered;
  #editor;
  #threads;
  #captions;

  /**
   * @param {KnotEditor} editor
   * @param {string} label
   * @param {() => void} changed
   */
  constructor(editor, label, changed) {
    const { plane, camera } = editor;
    super(plane, { id: "board", label }, camera);
    this.#editor = editor;
    this.#threads = new ThreadsView(plane.threads);
    this.#captions = plane.grids.map((grid) => caption(grid, plane.threads));
    this.element.classList.add("knot");
    this.underlay.append(this.#threads.element, ...this.#captions);
    this.underlay.append(...plane.grids.flatMap((grid) => coordinates(grid, plane)));
    this.ruling.append(...plane.grids.map(rulings));

    /** @param {Thread | undefined} thread */
    const hover = (thread) => {
      if (thread === this.#hovered) return;
      this.#hovered = thread;
      setAttributes(this.element, { "data-over": thread ? "thread" : null });
      changed();
    };
    this.element.addEventListener("pointerleave", () => hover(undefined));
    this.element.addEventListener("pointermove", ({ clientX, clientY, buttons }) => {
      if (buttons) return hover(undefined);
      const { left, top } = this.element.getBoundingClientRect();
      const point = camera.toBoard([clientX - left, clientY - top]);
      const end = plane.gridAt(point, 0.2) ? undefined : plane.endNear(point, REACH);
      hover(plane.threadOf(end ?? ""));
    });
  }

  /** @type {BoardView["show"]} */
  show(marks, extras) {
    super.show(marks, extras);
    const { plane, selection, grid } = this.#editor;
    const here = plane.endsAt(selection.cursor).map(({ place }) => plane.threadOf(place));
    const lit = plane.threads.filter((thread) => thread === this.#hovered || here.includes(thread));
    this.#threads.show(marks, lit);
    this.#captions.forEach((text, index) => {
      text.classList.toggle("current", plane.grids[index] === grid);
    });
  }
}

/**
 * A grid's name, above or below it, wherever the fewest threads pass.
 * @param {Grid} grid
 * @param {Thread[]} threads
 */
function caption({ title, puzzle, box: [left, top, right, bottom] }, threads) {
  const room = Math.floor((right - left + 2) / LETTER);
  const both = title.includes(puzzle.genre_name) ? title : `${title} · ${puzzle.genre_name}`;
  const words = [...(both.length > room ? puzzle.genre_name : both)];
  const text = words.length > room ? `${words.slice(0, room - 1).join("")}…` : words.join("");
  const half = (Math.min(words.length, room) * LETTER) / 2;
  /** @type {Point[]} */
  const spots = [];
  for (const y of [top - 0.7, bottom + 0.7, top - 2, bottom + 2]) {
    for (let x = left + half; x < right - half + 2; x += 0.5) spots.push([x, y], [x - 2, y]);
  }
  /** @param {Point} spot */
  const cost = ([x, y]) => {
    const crossing = threads.filter(({ route }) =>
      route.slice(1).some((to, index) => {
        const nearest = Math.max(x - half - 0.3, Math.min(x + half + 0.3, to[0]));
        return fromSegment([nearest, y], [route[index], to]) < 0.4;
      }),
    );
    const astray = Math.max(top - y, y - bottom) + Math.max(0, left - x + half, x + half - right);
    // Next to the rim, a thread has its label too.
    const crowding = y > top - 1 && y < bottom + 1 ? 12 : 4;
    return crossing.length * crowding + astray / 2 + (y > top ? 0.3 : 0);
  };
  const costs = new Map(spots.map((spot) => [spot, cost(spot)]));
  const spot = least(spots, (each) => costs.get(each) ?? 0) ?? [(left + right) / 2, top - 2];
  return drawText(text, spot, CAPTION, "caption");
}

/**
 * The numbers of a grid's rows and columns, close to its rim. Each gives way to a thread.
 * @param {Grid} grid
 * @param {Plane} plane
 */
function coordinates({ slug, box: [left, top], puzzle: { drawing } }, plane) {
  const rows = drawing.table ?? [];
  /** @type {[string, string[]][]} */
  const rims = [
    ["top", rows[0] ?? []],
    ["left", rows.map(([first]) => first)],
  ];
  return rims.flatMap(([side, cells]) =>
    cells.map((own, index) => {
      const cell = join(slug, own);
      const [x, y] = plane.cell(cell).centre;
      const aside = plane.endsAt(cell).some((end) => plane.sideOf(cell, end) === side) ? 0.33 : 0;
      /** @type {Point} */
      const at = side === "top" ? [x - aside, top - 0.24] : [left - 0.26, y - aside];
      return drawText(`${index + 1}`, at, 0.27, "coordinate");
    }),
  );
}

/**
 * A grid's lines, with the marks of its quadrants under the black ones.
 * @param {Grid} grid
 */
function rulings({ at, puzzle: { drawing } }) {
  const [black, others] = [true, false].map((wanted) =>
    merged(drawing.shapes.filter(({ stroke }) => (stroke === "ink") === wanted)),
  );
  return svg("g", { transform: `translate(${at})` }, ...others, quadrants(drawing.frame), ...black);
}

/**
 * A browser walks every element of the board to paint one mark, so like strokes share a path.
 * @param {Shape[]} shapes
 */
function merged(shapes) {
  /** @type {Map<unknown, Shape[]>} */
  const alike = new Map();
  for (const shape of shapes) {
    const key = shape.kind === "path" && !shape.fill ? `${shape.stroke} ${shape.width}` : shape;
    alike.set(key, [...(alike.get(key) ?? []), shape]);
  }
  return [...alike.values()].map((some) => {
    const element = drawShape(some[0]);
    const d = some.map(({ points, closed }) => pathOf(points, closed)).join("");
    if (some.length > 1) setAttributes(element, { d });
    return element;
  });
}

/**
 * A band along each line that divides a grid, with a pointer at either end.
 * @param {import("../../board/scene.js").Box} frame
 */
function quadrants([left, top, right, bottom]) {
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const pointers = [
    `M${x} ${top - 0.08}l-.13 -.24h.26z`,
    `M${x} ${bottom + 0.08}l-.13 .24h.26z`,
    `M${left - 0.08} ${y}l-.24 -.13v.26z`,
    `M${right + 0.08} ${y}l.24 -.13v.26z`,
  ];
  return svg(
    "g",
    { class: "quadrants" },
    svg("path", { class: "band", d: `M${x} ${top}V${bottom}M${left} ${y}H${right}` }),
    svg("path", { d: pointers.join("") }),
  );
}
