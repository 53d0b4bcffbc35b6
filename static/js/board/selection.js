/** @import {Direction, Geometry} from "./geometry.js" */
/** @import {Edge, Point} from "./scene.js" */

/** The cursor and the selected cells, as in a spreadsheet. */
export class Selection {
  #geometry;
  /** @type {string[]} Earlier ranges, which Ctrl keeps while another is added. */
  #kept = [];
  /** @type {{from: string, vertical: boolean} | null} Where the present run of steps began. */
  #run = null;
  /** @type {Edge | null} The edge of the cursor's cell that keys mark instead of it. */
  side = null;
  /** @type {Point | null} Where a pen that draws along edges has got to. */
  vertex = null;

  /** @param {Geometry} geometry */
  constructor(geometry) {
    this.#geometry = geometry;
    /** The fixed corner of the range. */
    this.anchor = geometry.order[0];
    /** The corner that moves. */
    this.cursor = this.anchor;
    /** @type {ReadonlySet<string>} Replaced, never changed. */
    this.places = new Set([this.cursor]);
  }

  /**
   * @param {string} place
   * @param {{extend?: boolean, add?: boolean}} [how]
   */
  moveTo(place, { extend = false, add = false } = {}) {
    if (!extend) {
      this.#kept = add ? [...this.places] : [];
      this.anchor = place;
    }
    this.cursor = place;
    this.#run = this.side = this.vertex = null;
    this.places = new Set([...this.#kept, ...this.#geometry.range(this.anchor, place)]);
  }

  /**
   * @param {Direction} direction
   * @param {{extend?: boolean, far?: boolean}} [how]
   * @returns {boolean} false at the edge
   */
  step(direction, { extend = false, far = false } = {}) {
    const vertical = direction === "up" || direction === "down";
    const run = this.#run?.vertical === vertical ? this.#run : { from: this.cursor, vertical };
    const next = far
      ? this.#geometry.ray(this.cursor, direction).at(-1)
      : this.#geometry.step(this.cursor, direction, run.from);
    this.moveTo(next ?? this.cursor, { extend });
    this.#run = run;
    return Boolean(next);
  }

  /**
   * Step round the edges of the cursor's cell, and at last back into it.
   * @param {number} by 1 or -1
   */
  turn(by) {
    const stops = [null, ...this.#geometry.walls(this.cursor)];
    const next = stops[(stops.indexOf(this.side) + by + stops.length) % stops.length];
    this.moveTo(this.cursor);
    this.side = next;
  }

  /**
   * Step as typing does: past the end of a row or column, go on with the next one.
   * @param {"right" | "down"} direction
   * @param {boolean} [backwards]
   */
  advance(direction, backwards = false) {
    /** @type {Direction[]} */
    const [on, back, across, above] =
      direction === "right" ? ["right", "left", "down", "up"] : ["down", "up", "right", "left"];
    if (this.step(backwards ? back : on)) return;
    if (this.step(backwards ? above : across)) this.step(backwards ? on : back, { far: true });
  }

  /**
   * Select some cells. The cursor stays if it is among them.
   * @param {string[]} places
   * @param {{add?: boolean}} [how]
   */
  cover(places, { add = false } = {}) {
    if (!places.length) return;
    this.moveTo(places.includes(this.cursor) ? this.cursor : places[0], { add });
    this.places = new Set([...this.#kept, ...places]);
  }
}
