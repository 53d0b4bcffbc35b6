/** @import {Frame} from "../sync/link.js" */
/** @typedef {{person: number, name: string, puzzle: string | null, place: string | null}} Mate */

/** Three silent heartbeats. */
const FORGET_MS = 16_000;
const SEND_MS = 80;

/** Where the teammates are, and telling them where I am. */
export class Presence {
  /** @type {Map<string, Mate & {heardAt: number, movedAt: number}>} By socket. */
  #sockets = new Map();
  #told = "";
  #toldAt = -Infinity;
  #me;
  #world;

  /**
   * @param {number} me
   * @param {{send: (frame: Frame) => void, now: () => number}} world
   */
  constructor(me, world) {
    this.#me = me;
    this.#world = world;
  }

  /**
   * Each teammate once, where they last moved.
   * @returns {Mate[]}
   */
  get mates() {
    const now = this.#world.now();
    const heard = [...this.#sockets.values()].filter(({ heardAt }) => now - heardAt < FORGET_MS);
    heard.sort((a, b) => a.movedAt - b.movedAt);
    const people = new Map(heard.map((mate) => [mate.person, mate]));
    return [...people.values()]
      .sort((a, b) => a.person - b.person)
      .map(({ person, name, puzzle, place }) => ({ person, name, puzzle, place }));
  }

  /** @param {Frame} frame a `cursor` */
  moved({ socket, person, by, puzzle, place }) {
    if (person === this.#me) return;
    const heardAt = this.#world.now();
    const last = this.#sockets.get(socket);
    const movedAt = last && last.puzzle === puzzle && last.place === place ? last.movedAt : heardAt;
    this.#sockets.set(socket, { person, name: by, puzzle, place, heardAt, movedAt });
  }

  /** @param {Frame} frame a `left` */
  left({ socket }) {
    this.#sockets.delete(socket);
  }

  reset() {
    this.#sockets.clear();
    this.#told = "";
  }

  /**
   * Moves in quick succession are dropped, so call this again a little later.
   * @param {string | null} puzzle
   * @param {string | null} place
   */
  tell(puzzle, place) {
    const [where, now] = [`${puzzle} ${place}`, this.#world.now()];
    if (where === this.#told || now - this.#toldAt < SEND_MS) return;
    [this.#told, this.#toldAt] = [where, now];
    this.#world.send({ type: "cursor", puzzle, place });
  }
}
