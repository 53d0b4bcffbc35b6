import { middle } from "../../board/points.js";
import { redraw, svg } from "../../view/dom.js";
import { drawShape, drawText } from "../../view/shapes.js";
import { moved } from "./plane.js";

/** @import {Point} from "../../board/scene.js" */
/** @import {BoardView} from "../../view/board.js" */
/** @import {Faces} from "./faces.js" */
/** @import {Net} from "./net.js" */

/** From the centres of the outer cells to the neighbour's cells, and to its name. */
const CELLS_AT = 0.92;
const NAME_AT = [1.55, 1.5, 1.75];
const NAME_TURN = [60, 0, -60];
const SCALE = 0.46;
/** What this takes to the right of the board, and below it. */
const ROOM = [0.5, 1.1];

/** Round the board in hand, the rows that the net puts against its three sides. */
export class Neighbours {
  #element = svg("g", { class: "neighbours" });
  #faces;
  #slug;

  /**
   * @param {Faces} faces
   * @param {string} slug
   * @param {BoardView} view
   * @param {AbortSignal} signal
   */
  constructor(faces, slug, view, signal) {
    this.#faces = faces;
    this.#slug = slug;
    view.overlay.append(this.#element);
    // The room is kept even while it is empty, so that a teammate's move never shifts the board.
    /** @param {number} sign */
    const makeRoom = (sign) => {
      for (const [index, axis] of view.viewport.axes.entries()) axis.after += sign * ROOM[index];
      view.measure();
    };
    makeRoom(1);
    signal.addEventListener("abort", () => makeRoom(-1));
  }

  /** @param {Net} net */
  show(net) {
    const faces = this.#faces;
    const sides = net.round(this.#slug).map(({ row, edge, across }) => ({
      row,
      name: across ? `${edge}: ${faces.title(across.slug)}` : edge,
      states: across ? faces.states(across).reverse() : [],
    }));
    redraw(this.#element, sides, () => {
      const geometry = faces.geometry(this.#slug);
      const centre = middle([...geometry.cells.values()].map((cell) => cell.centre));
      return sides.map(({ row, name, states }, index) => {
        const cells = row.cells.map((place) => geometry.cell(place));
        const half = middle(cells.map((cell) => cell.centre));
        /** @type {[Point, Point]} */
        const out = [centre, half];
        const small = states.map((state, at) => {
          const { centre, points, place } = cells[at];
          const group = drawCell(points, centre, moved(centre, out, CELLS_AT), state);
          Object.assign(group.dataset, { beside: place, state });
          return group;
        });
        const transform = `translate(${moved(half, out, NAME_AT[index])}) rotate(${NAME_TURN[index]})`;
        const label = svg("g", { transform }, drawText(name, [0, 0], 0.36, "fill-page"));
        return svg("g", { "data-side": row.side }, ...small, label);
      });
    });
  }
}

/**
 * A small copy of a cell.
 * @param {Point[]} points
 * @param {Point} centre
 * @param {Point} to
 * @param {string} state
 */
function drawCell(points, centre, to, state) {
  const transform = `translate(${to}) scale(${SCALE}) translate(${-centre[0]} ${-centre[1]})`;
  const fill = state === "shaded" ? "shade" : "white";
  const hexagon = drawShape({ kind: "path", points, closed: true, fill, stroke: "faint" });
  const dot = drawShape({ kind: "circle", points: [centre], size: 0.16, fill: "note" });
  return svg("g", { transform }, hexagon, ...(state === "unshaded" ? [dot] : []));
}
