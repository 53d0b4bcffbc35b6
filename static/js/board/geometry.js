import { gettext, term } from "../language.js";
import {
  apart,
  compass,
  contains,
  distance,
  heading,
  least,
  middle,
  pointsAlong,
  SAME,
} from "./points.js";

/** @import {Cell, Drawing, Edge, Lane, Point, Span} from "./scene.js" */
/** @typedef {"left" | "right" | "up" | "down"} Direction */

/** @type {Record<Direction, Point>} */
const HEADINGS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

/** How far outside the cells a press still means the rim. */
const RIM = 0.25;
const SPOT_REACH = 0.2;

/** Where things are on a board of any tiling: hit tests, neighbours, ranges and names. */
export class Geometry {
  /** @type {Map<string, Cell[]>} Cells by each unit square that they touch. */
  #squares = new Map();
  /** @type {Map<string, Lane[]>} */
  #lanes = new Map();
  /** @type {Map<string, [row: number, column: number]>} */
  #positions = new Map();
  /** @type {Map<string, string>} */
  #names = new Map();
  /** @type {Map<string, Edge[]>} */
  #walls = new Map();
  /** @type {Map<string, {edge: Edge, to: Point}[]>} By a span, and a centre or a vertex. */
  #ways = new Map();

  /** @param {Drawing} drawing */
  constructor(drawing) {
    this.drawing = drawing;
    this.cells = new Map(drawing.cells.map((cell) => [cell.place, cell]));
    /** Places in reading order. Only a table's rows also line up in columns. */
    this.rows = drawing.table ?? drawing.rows ?? rowsByHeight(drawing.cells);
    this.order = this.rows.flat();
    this.rows.forEach((row, r) => {
      row.forEach((place, c) => {
        this.#positions.set(place, [r, c]);
      });
    });
    for (const cell of drawing.cells) {
      for (const square of squaresUnder(cell.points)) append(this.#squares, square, cell);
    }
    for (const lane of drawing.lanes) {
      for (const place of lane.cells) append(this.#lanes, place, lane);
      for (const clue of lane.clues) {
        const values = { text: clue.text, side: term(lane.side), lane: lane.name };
        this.#names.set(clue.place, gettext("clue %(text)s (%(side)s %(lane)s)", values));
      }
    }
    this.edges = new Map(drawing.edges.map((edge) => [edge.place, edge]));
    for (const edge of drawing.edges) {
      for (const place of edge.cells) append(this.#walls, place, edge);
      for (const [span, [a, b]] of Object.entries(this.ends(edge))) {
        if (!b) continue;
        append(this.#ways, `${span} ${a}`, { edge, to: b });
        append(this.#ways, `${span} ${b}`, { edge, to: a });
      }
    }
    for (const [place, walls] of this.#walls) {
      const { centre } = this.cell(place);
      /** @param {Edge} edge */
      const turn = (edge) => (heading(centre, middle(edge.points)) + 91) % 360;
      walls.sort((a, b) => turn(a) - turn(b));
    }
    /** Those on the grid that can be ticked off. */
    this.givens = [...drawing.cells.filter((cell) => cell.tickable), ...drawing.spots];
    for (const { place, name } of drawing.bank) this.#names.set(place, term(name));
    drawing.spare.flat().forEach((place, index) => {
      this.#names.set(place, gettext("scratch %(number)s", { number: index + 1 }));
    });
  }

  /**
   * What teammates call a place.
   * @param {string} place
   */
  name(place) {
    return this.#names.get(place) ?? place;
  }

  /** @param {string} place */
  cell(place) {
    return /** @type {Cell} */ (this.cells.get(place));
  }

  /** @param {Edge} edge */
  ends({ points, cells, beyond }) {
    const across = cells.map((place) => this.cell(place).centre);
    return { along: points, across: beyond ? [...across, beyond] : across };
  }

  /** @param {Point} point in the margin beyond a glued edge */
  seamAt(point) {
    return this.drawing.edges.find(({ beyond }) =>
      beyond?.every((at, axis) => Math.abs(at - point[axis]) < 0.5),
    );
  }

  /** @param {string} place */
  position(place) {
    return /** @type {[number, number]} */ (this.#positions.get(place));
  }

  /** @param {string} place */
  lanesThrough(place) {
    return this.#lanes.get(place) ?? [];
  }

  /** @param {Point} point */
  cellAt(point) {
    const near = this.#squares.get(`${Math.floor(point[0])},${Math.floor(point[1])}`);
    return near?.find((cell) => contains(cell.points, point))?.place ?? null;
  }

  /**
   * The cell at a point, or one whose rim it is just outside.
   * @param {Point} point
   */
  cellNear([x, y]) {
    // The short reach first, since the long one can leap a notch in the rim.
    for (const reach of [SAME, RIM]) {
      for (const dx of [0, reach, -reach]) {
        for (const dy of [0, reach, -reach]) {
          const place = this.cellAt([x + dx, y + dy]);
          if (place) return this.cell(place);
        }
      }
    }
    // All of those can miss a sharp tip.
    return this.drawing.cells.find(({ points }) => points.some((at) => distance(at, [x, y]) < RIM));
  }

  /**
   * The given that lies between cells at a point.
   * @param {Point} point
   */
  spotAt(point) {
    return this.drawing.spots.find(({ centre }) => distance(centre, point) < SPOT_REACH);
  }

  /**
   * A cell's edges, clockwise from the top.
   * @param {string} place
   */
  walls(place) {
    return this.#walls.get(place) ?? [];
  }

  /**
   * Such as "top".
   * @param {string} place
   * @param {Edge} edge
   */
  sideOf(place, edge) {
    return compass(this.cell(place).centre, middle(edge.points));
  }

  /**
   * Such as "top edge", for the reader.
   * @param {string} place
   * @param {Edge} edge
   */
  sideName(place, edge) {
    return gettext("%(side)s edge", { side: term(this.sideOf(place, edge)) });
  }

  /**
   * The edge between two cells, if they are neighbours.
   * @param {string} one
   * @param {string | null} other
   */
  sharedEdge(one, other) {
    if (other === null || other === one) return undefined;
    return this.walls(one).find(({ cells }) => cells.includes(other));
  }

  /**
   * Where an edge is, or a vertex, which has a name such as "r1c1@top-left".
   * @param {string} place
   */
  between(place) {
    const edge = this.edges.get(place);
    const [name, corner] = place.split("@");
    const cell = this.cells.get(name);
    return edge
      ? middle(edge.points)
      : cell?.points.find((at) => compass(cell.centre, at) === corner);
  }

  /**
   * @param {Point} point
   * @param {number} reach
   */
  edgeAt(point, reach) {
    /** @param {Edge} edge */
    const away = ({ points: [[ax, ay], [bx, by]] }) =>
      Math.abs((bx - ax) * (point[1] - ay) - (by - ay) * (point[0] - ax)) /
      Math.hypot(bx - ax, by - ay);
    const edge = least(this.walls(this.cellNear(point)?.place ?? ""), away);
    return edge && away(edge) < reach ? edge.place : null;
  }

  /**
   * The nearest point at which lines meet: a centre, or a vertex.
   * @param {Span} span
   * @param {Point} point
   */
  nodeAt(span, point) {
    const cell = this.cellNear(point);
    const beyond = span === "across" ? this.seamAt(point)?.beyond : undefined;
    if (beyond || !cell) return beyond;
    return span === "across" ? cell.centre : least(cell.points, (at) => distance(at, point));
  }

  /**
   * @param {Span} span
   * @param {Point} node
   */
  waysFrom(span, node) {
    return this.#ways.get(`${span} ${node}`) ?? [];
  }

  /**
   * The edge between two nodes, or two round the corner that a drag has cut.
   * @param {Span} span
   * @param {Point} from
   * @param {Point} to
   * @param {Point} [passed] a point of the drag, which tells which way it went
   */
  route(span, from, to, passed = from) {
    const routes = this.waysFrom(span, from).flatMap((first) => {
      if (distance(first.to, to) < SAME) return [{ ways: [first], cost: -1 }];
      const second = this.waysFrom(span, first.to).find((way) => distance(way.to, to) < SAME);
      return second ? [{ ways: [first, second], cost: distance(first.to, passed) }] : [];
    });
    return least(routes, ({ cost }) => cost)?.ways.map(({ edge }) => edge.place) ?? [];
  }

  /**
   * The edge that leaves a vertex most nearly in a direction.
   * @param {Point} vertex
   * @param {Direction} direction
   */
  walk(vertex, direction) {
    const wanted = heading([0, 0], HEADINGS[direction]);
    /** @param {{to: Point}} way */
    const off = ({ to }) => apart(heading(vertex, to), wanted);
    const way = least(this.waysFrom("along", vertex), off);
    return way && off(way) < 80 ? way : undefined;
  }

  /**
   * The clue or the coordinate nearest to a point, if one is within reach.
   * @param {Point} point
   * @returns {{lane: Lane, clue: string | null} | null}
   */
  labelAt(point) {
    let found = null;
    let reach = 0.7;
    for (const lane of this.drawing.lanes) {
      for (const { centre, place } of [{ centre: lane.centre, place: null }, ...lane.clues]) {
        const away = distance(centre, point);
        if (away < reach) [found, reach] = [{ lane, clue: place }, away];
      }
    }
    return found;
  }

  /**
   * The cells that a straight move passes, in order.
   * @param {Point} from
   * @param {Point} to
   */
  trace(from, to) {
    const places = pointsAlong(from, to).map((point) => this.cellAt(point));
    return [...new Set(places)].filter((place) => place !== null);
  }

  /**
   * The next cell in a direction, or null at the edge. Where columns do not line up, it is the one
   * most nearly in line with `origin`, so that a run of steps does not drift.
   * @param {string} place
   * @param {Direction} direction
   * @param {string} [origin]
   * @returns {string | null}
   */
  step(place, direction, origin = place) {
    const [dx, dy] = HEADINGS[direction];
    const [row, column] = this.position(place);
    if (this.drawing.table || dx) return this.rows[row + dy]?.[column + dx] ?? null;
    const [line] = this.cell(origin).centre;
    /** @param {string} other */
    const aside = (other) => Math.round(Math.abs(this.cell(other).centre[0] - line) / SAME);
    return least(this.rows[row + dy] ?? [], aside) ?? null;
  }

  /**
   * The cells from one to the edge, itself first.
   * @param {string} place
   * @param {Direction} direction
   */
  ray(place, direction) {
    const places = [];
    /** @type {string | null} */
    let next = place;
    for (; next !== null; next = this.step(next, direction, place)) places.push(next);
    return places;
  }

  /** @param {string} place */
  row(place) {
    return this.rows[this.position(place)[0]];
  }

  /** @param {string} place */
  column(place) {
    return [...this.ray(place, "up").reverse(), ...this.ray(place, "down").slice(1)];
  }

  /**
   * The cells in the rectangle between two, in reading order.
   * @param {string} from
   * @param {string} to
   */
  range(from, to) {
    if (from === to) return [from];
    const [a, b] = [this.cell(from).centre, this.cell(to).centre];
    return this.order.filter((place) =>
      this.cell(place).centre.every(
        (at, axis) =>
          at > Math.min(a[axis], b[axis]) - SAME && at < Math.max(a[axis], b[axis]) + SAME,
      ),
    );
  }

  /**
   * The smallest block of the table that holds some cells, or null on a board with no table.
   * @param {Iterable<string>} places
   */
  block(places) {
    if (!this.drawing.table) return null;
    let [top, left, bottom, right] = [Infinity, Infinity, 0, 0];
    for (const place of places) {
      const [row, column] = this.position(place);
      [top, bottom] = [Math.min(top, row), Math.max(bottom, row)];
      [left, right] = [Math.min(left, column), Math.max(right, column)];
    }
    return this.rows.slice(top, bottom + 1).map((row) => row.slice(left, right + 1));
  }

  /**
   * The cell sides that bound a set of cells.
   * @param {Iterable<string>} places
   */
  outline(places) {
    /** @type {Map<string, [Point, Point]>} */
    const sides = new Map();
    for (const place of places) {
      this.cell(place).points.forEach((a, index, points) => {
        const b = points[(index + 1) % points.length];
        const key = `${Math.round((a[0] + b[0]) * 50)},${Math.round((a[1] + b[1]) * 50)}`;
        if (!sides.delete(key)) sides.set(key, [a, b]);
      });
    }
    return [...sides.values()];
  }
}

/** @param {Point[]} points */
function squaresUnder(points) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => Math.floor(point[axis])));
  const squares = [];
  for (let x = Math.min(...xs); x <= Math.max(...xs); x++) {
    for (let y = Math.min(...ys); y <= Math.max(...ys); y++) squares.push(`${x},${y}`);
  }
  return squares;
}

/** @param {Cell[]} cells */
function rowsByHeight(cells) {
  /** @type {Map<number, Cell[]>} */
  const rows = new Map();
  for (const cell of cells) append(rows, Math.round(cell.centre[1] / SAME), cell);
  return [...rows]
    .sort(([a], [b]) => a - b)
    .map(([, row]) => row.sort((a, b) => a.centre[0] - b.centre[0]).map((cell) => cell.place));
}

/**
 * @template K, V
 * @param {Map<K, V[]>} lists
 * @param {K} key
 * @param {V} item
 */
export function append(lists, key, item) {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
