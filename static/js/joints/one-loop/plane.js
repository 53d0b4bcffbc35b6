import { Geometry } from "../../board/geometry.js";
import { distance, fromSegment, least } from "../../board/points.js";
import { gettext } from "../../language.js";
import { join, split } from "../joined.js";

/** @import {Direction} from "../../board/geometry.js" */
/** @import {Box, Drawing, Point, Shape} from "../../board/scene.js" */
/** @import {Member} from "../group.js" */

/**
 * @typedef {object} Layout The rule's `aid`.
 * @property {Box} bounds
 * @property {{puzzle: string, at: Point}[]} grids
 * @property {{label: string, ends: {puzzle: string, place: string}[], route: Point[]}[]} threads
 *
 * @typedef {Member & {at: Point, box: Box}} Grid
 * @typedef {{label: string, ends: string[], route: Point[]}} Thread Its ends are edges of rims.
 */

/** All the grids and their threads, as one board whose places are joined with their puzzles. */
export class Plane extends Geometry {
  /** @type {Map<string, Thread>} */
  #byEnd = new Map();

  /**
   * @param {Member[]} members
   * @param {Layout} layout
   */
  constructor(members, layout) {
    const grids = members.map((member) => {
      const at = layout.grids.find(({ puzzle }) => puzzle === member.slug)?.at ?? [0, 0];
      const [left, top, right, bottom] = member.puzzle.drawing.frame;
      /** @type {Box} */
      const box = [left + at[0], top + at[1], right + at[0], bottom + at[1]];
      return { ...member, at, box };
    });
    super(drawingOf(grids, layout.bounds));
    /** @type {Grid[]} */
    this.grids = grids;
    /** @type {Thread[]} */
    this.threads = layout.threads.flatMap(({ label, ends, route }) => {
      const all = ends.map(({ puzzle, place }) => join(puzzle, place));
      const known = all.filter((end) => this.edges.has(end));
      const onward = known[0] === all[0] ? route : [...route].reverse();
      return known.length ? [{ label, ends: known, route: onward }] : [];
    });
    for (const thread of this.threads) for (const end of thread.ends) this.#byEnd.set(end, thread);
  }

  /** @param {string} place */
  gridOf(place) {
    const [puzzle] = split(place);
    return /** @type {Grid} */ (this.grids.find(({ slug }) => slug === puzzle));
  }

  /**
   * @param {Point} point
   * @param {number} [reach] how far outside it the point may be
   */
  gridAt([x, y], reach = 0) {
    return this.grids.find(
      ({ box: [left, top, right, bottom] }) =>
        x >= left - reach && x <= right + reach && y >= top - reach && y <= bottom + reach,
    );
  }

  /** @param {string} end */
  threadOf(end) {
    return this.#byEnd.get(end);
  }

  /** @param {string} end */
  farEnd(end) {
    return this.threadOf(end)?.ends.find((other) => other !== end);
  }

  /**
   * The edges of a cell at which threads end.
   * @param {string} cell
   */
  endsAt(cell) {
    return this.walls(cell).filter(({ place }) => this.#byEnd.has(place));
  }

  /**
   * The cell itself, or the first beside an edge.
   * @param {string} place
   */
  cellOf(place) {
    return this.cells.has(place) ? place : this.edges.get(place)?.cells[0];
  }

  /**
   * The nearer end of the thread that passes a point.
   * @param {Point} point
   * @param {number} reach
   */
  endNear(point, reach) {
    /** @param {Thread} thread */
    const away = ({ route }) =>
      Math.min(...route.slice(1).map((to, index) => fromSegment(point, [route[index], to])));
    const thread = least(
      this.threads.filter((each) => away(each) < reach),
      away,
    );
    return least(thread?.ends ?? [], (end) => distance(point, this.between(end) ?? point));
  }

  /**
   * From 0 to 3, in reading order.
   * @param {string} cell
   */
  quadrantOf(cell) {
    const [left, top, right, bottom] = this.gridOf(cell).box;
    const [x, y] = this.cell(cell).centre;
    return (2 * y < top + bottom ? 0 : 2) + (2 * x < left + right ? 0 : 1);
  }

  /** @param {string} place */
  name(place) {
    const grid = this.gridOf(place);
    return grid
      ? gettext("%(place)s of %(title)s", {
          place: grid.editor.geometry.name(split(place)[1]),
          title: grid.title,
        })
      : place;
  }

  /**
   * A step stops at its grid's rim.
   * @param {string} place
   * @param {Direction} direction
   */
  step(place, direction) {
    const { slug, editor } = this.gridOf(place);
    const next = editor.geometry.step(split(place)[1], direction);
    return next && join(slug, next);
  }
}

/**
 * @param {Grid[]} grids
 * @param {Box} bounds
 * @returns {Drawing}
 */
function drawingOf(grids, bounds) {
  const parts = grids.map(moved);
  const looks = grids.flatMap(({ puzzle }) => puzzle.drawing.looks);
  return {
    board: bounds,
    frame: bounds,
    table: null,
    blank: "none",
    filled: false,
    shapes: [], // The view draws each grid's own, in fewer elements.
    bank: [],
    lanes: [],
    spare: [],
    // Loop genres draw each layer alike, and of two looks for one mark the first is taken.
    looks: [...new Map(looks.map((look) => [JSON.stringify(look), look])).values()],
    rows: parts.flatMap(({ rows }) => rows),
    cells: parts.flatMap(({ cells }) => cells),
    edges: parts.flatMap(({ edges }) => edges),
    spots: parts.flatMap(({ spots }) => spots),
    backdrop: parts.flatMap(({ backdrop }) => backdrop),
    givens: parts.flatMap(({ givens }) => givens),
  };
}

/**
 * A grid's drawing at its place on the plane, and with the plane's names.
 * @param {Grid} grid
 */
function moved({ slug, at, box: [left, top, right, bottom], puzzle: { drawing }, editor }) {
  /** @type {(point: Point) => Point} */
  const to = ([x, y]) => [x + at[0], y + at[1]];
  const named = (/** @type {string} */ place) => join(slug, place);
  /** @param {Shape} shape */
  const shifted = (shape) => ({ ...shape, points: shape.points.map(to) });
  /** @type {Point[]} */
  const corners = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
  /** @type {Shape} */
  const paper = { kind: "path", points: corners, closed: true, fill: "white" };
  // Clues beside a grid cannot be pinned to the window's edge here, so they lie on the plane.
  const beside = drawing.lanes
    .flatMap(({ clues }) => clues)
    .map(({ text, centre }) => /** @type {Shape} */ ({ kind: "text", points: [centre], text }));
  return {
    rows: editor.geometry.rows.map((row) => row.map(named)),
    cells: drawing.cells.map((cell) => ({
      ...cell,
      place: named(cell.place),
      centre: to(cell.centre),
      points: cell.points.map(to),
    })),
    edges: drawing.edges.map(({ place, points, cells, beyond }) => ({
      place: named(place),
      points: points.map(to),
      cells: cells.map(named),
      beyond: beyond && to(beyond),
    })),
    spots: drawing.spots.map(({ place, centre, cells }) => ({
      place: named(place),
      centre: to(centre),
      cells: cells.map(named),
    })),
    backdrop: [paper, ...(drawing.backdrop ?? []).map(shifted)],
    givens: [...drawing.givens, ...beside].map(shifted),
  };
}
