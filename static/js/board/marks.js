/** @import {Triple, Value} from "./scene.js" */
/** @typedef {ReadonlyMap<string, Value>} Stack The marks at one place, by layer. */

/** @type {Stack} */
const NOTHING = new Map();
/** How many changed places are kept apart from the rest. */
const RECENT = 64;

/**
 * The marks on a board. It never changes. An edit copies only the places that changed lately and
 * shares the rest, so neither making it nor finding what it changed walks the whole board.
 */
export class Marks {
  /** @type {ReadonlyMap<string, Stack>} */
  #shared = new Map();
  /** @type {Map<string, Stack>} These lie over the shared ones, and may be empty. */
  #recent = new Map();
  /** @type {Map<string, number>} How many marks each layer has. */
  #counts = new Map();

  /** @param {Triple[]} triples */
  static of(triples) {
    return new Marks().with(triples);
  }

  /** Those that have a mark. */
  get layers() {
    return [...this.#counts.keys()].filter((layer) => this.#counts.get(layer));
  }

  /** @param {string} place */
  at(place) {
    return this.#recent.get(place) ?? this.#shared.get(place) ?? NOTHING;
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
    next.#shared = this.#shared;
    next.#recent = new Map(this.#recent);
    next.#counts = new Map(this.#counts);
    for (const [layer, place, value] of triples) {
      const before = next.get(layer, place);
      if (before === value) continue;
      const stack = new Map(next.at(place));
      if (value === null) stack.delete(layer);
      else stack.set(layer, value);
      next.#recent.set(place, stack);
      const more = Number(before === null) - Number(value === null);
      next.#counts.set(layer, (next.#counts.get(layer) ?? 0) + more);
    }
    if (next.#recent.size > RECENT) [next.#shared, next.#recent] = [next.#stacks, new Map()];
    return next;
  }

  get #stacks() {
    const stacks = new Map(this.#shared);
    for (const [place, stack] of this.#recent) {
      if (stack.size) stacks.set(place, stack);
      else stacks.delete(place);
    }
    return stacks;
  }

  /**
   * The places where another board has other marks.
   * @param {Marks} other
   */
  placesUnlike(other) {
    if (other === this) return [];
    const apart = this.#shared === other.#shared ? [] : [this.#shared, other.#shared];
    const places = [...apart, this.#recent, other.#recent].flatMap((stacks) => [...stacks.keys()]);
    return [...new Set(places.filter((place) => !alike(this.at(place), other.at(place))))];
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
    return this.placesUnlike(target).flatMap((place) =>
      [...new Set([...this.at(place).keys(), ...target.at(place).keys()])]
        .filter((layer) => this.get(layer, place) !== target.get(layer, place))
        .map((layer) => /** @type {Triple} */ ([layer, place, target.get(layer, place)])),
    );
  }
}

/**
 * @param {Stack} a
 * @param {Stack} b
 */
function alike(a, b) {
  return a === b || (a.size === b.size && [...a].every(([layer, value]) => b.get(layer) === value));
}

/** @param {Triple[]} triples */
export function placesOf(triples) {
  return [...new Set(triples.map(([, place]) => place))];
}
