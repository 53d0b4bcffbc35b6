/** @import {Cell, Drawing, Lane, Point} from "./scene.js" */
/** @typedef {"left" | "right" | "up" | "down"} Direction */

/** @type {Record<Direction, Point>} */
const HEADINGS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
const SAME = 0.01;
const TRACE_STEP = 0.1;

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

  /** @param {Drawing} drawing */
  constructor(drawing) {
    this.drawing = drawing;
    this.cells = new Map(drawing.cells.map((cell) => [cell.place, cell]));
    /** Places in reading order. Only a table's rows also line up in columns. */
    this.rows = drawing.table ?? rowsByHeight(drawing.cells);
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
        this.#names.set(clue.place, `clue ${clue.text} (${lane.side} ${lane.name})`);
      }
    }
    drawing.spare.flat().forEach((place, index) => {
      this.#names.set(place, `scratch ${index + 1}`);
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
    if (this.drawing.table || dx) {
      const [row, column] = this.position(place);
      return this.rows[row + dy]?.[column + dx] ?? null;
    }
    const { centre, points } = this.cell(place);
    const line = this.cell(origin).centre;
    /** @param {Cell} cell */
    const ahead = (cell) => (cell.centre[1] - centre[1]) * dy;
    /** @param {Cell} cell */
    const aside = (cell) => Math.abs(cell.centre[0] - line[0]);
    const touching = squaresUnder(points)
      .flatMap((square) => this.#squares.get(square) ?? [])
      .filter((cell) => cell.points.some((a) => points.some((b) => distance(a, b) < SAME)));
    const [best] = touching
      .filter((cell) => ahead(cell) > SAME)
      .sort((a, b) => 2 * aside(a) + ahead(a) - (2 * aside(b) + ahead(b)));
    return best?.place ?? null;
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
        const middle = `${Math.round((a[0] + b[0]) * 50)},${Math.round((a[1] + b[1]) * 50)}`;
        if (!sides.delete(middle)) sides.set(middle, [a, b]);
      });
    }
    return [...sides.values()];
  }
}

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/**
 * Points close enough together that a fast drag misses nothing between two samples.
 * @param {Point} from
 * @param {Point} to
 * @returns {Point[]}
 */
export function pointsAlong(from, to) {
  const steps = Math.max(1, Math.ceil(distance(from, to) / TRACE_STEP));
  return Array.from({ length: steps + 1 }, (_, step) => [
    from[0] + ((to[0] - from[0]) * step) / steps,
    from[1] + ((to[1] - from[1]) * step) / steps,
  ]);
}

/**
 * @param {Point[]} polygon
 * @param {Point} point
 */
function contains(polygon, [x, y]) {
  const crossed = polygon.filter(([ax, ay], index) => {
    const [bx, by] = polygon[(index + 1) % polygon.length];
    return ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax);
  });
  return crossed.length % 2 === 1;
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
function append(lists, key, item) {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
