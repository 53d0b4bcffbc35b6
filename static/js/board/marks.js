/** @import {Triple, Value} from "./scene.js" */
/** @typedef {ReadonlyMap<string, Value>} Stack The marks at one place, by layer. */

/** @type {Stack} */
const NOTHING = new Map();

/**
 * The marks on a board. It never changes, and places that an edit leaves alone keep their stack,
 * so a view can find what to repaint by identity.
 */
export class Marks {
  /** @type {Map<string, Stack>} */
  #stacks = new Map();
  /** @type {string[] | undefined} */
  #layers;

  /** @param {Triple[]} triples */
  static of(triples) {
    return new Marks().with(triples);
  }

  /** Those that have a mark. */
  get layers() {
    if (!this.#layers) {
      const found = new Set();
      for (const stack of this.#stacks.values()) for (const layer of stack.keys()) found.add(layer);
      this.#layers = [...found];
    }
    return this.#layers;
  }

  /** @param {string} place */
  at(place) {
    return this.#stacks.get(place) ?? NOTHING;
  }

  /**
   * @param {string} layer
   * @param {string} place
   */
  get(layer, place) {
    return this.at(place).get(layer) ?? null;
  }

  /**
   * @param {Triple[]} triples
   * @returns {Marks}
   */
  with(triples) {
    if (!triples.length) return this;
    const next = new Marks();
    next.#stacks = new Map(this.#stacks);
    for (const [layer, place, value] of triples) {
      if (next.get(layer, place) === value) continue;
      const stack = new Map(next.at(place));
      if (value === null) stack.delete(layer);
      else stack.set(layer, value);
      if (stack.size) next.#stacks.set(place, stack);
      else next.#stacks.delete(place);
    }
    return next;
  }

  /** @returns {Triple[]} */
  triples() {
    return [...this.#stacks].flatMap(([place, stack]) =>
      [...stack].map(([layer, value]) => /** @type {Triple} */ ([layer, place, value])),
    );
  }

  /**
   * The places where these triples say something else than the board does.
   * @param {Triple[]} triples
   */
  differing(triples) {
    return new Set(placesOf(triples.filter(([l, place, value]) => this.get(l, place) !== value)));
  }

  /**
   * The edit that turns this board into another.
   * @param {Marks} target
   * @returns {Triple[]}
   */
  changesTo(target) {
    /** @type {Triple[]} */
    const cleared = this.triples()
      .filter(([layer, place]) => target.get(layer, place) === null)
      .map(([layer, place]) => [layer, place, null]);
    const written = target.triples().filter(([l, place, value]) => this.get(l, place) !== value);
    return [...cleared, ...written];
  }
}

/** @param {Triple[]} triples */
export function placesOf(triples) {
  return [...new Set(triples.map(([, place]) => place))];
}
