import { gettext, term } from "../../language.js";

/** @import {Marks} from "../../board/marks.js" */
/** @import {Point, Triple} from "../../board/scene.js" */

/**
 * @typedef {{side: string, cells: string[]}} Row The cells along one side of a face, clockwise.
 *
 * @typedef {object} Solid Side `3 * slot + k` runs clockwise from that slot's corner `k`.
 * @property {string} solid Its name.
 * @property {Point[][]} slots Their corners, in half sides and in rows.
 * @property {Record<string, [number, number]>} edges The two sides of each, by its letter.
 * @property {Record<string, {rows: Row[], given: Record<string, number>}>} faces
 *
 * @typedef {{slug: string, slot: number, turn: number}} Placed Its top is at the corner `turn`.
 * @typedef {Record<string, Triple[]>} Edits By puzzle.
 */

const SLOT = "net-slot";
const TURN = "net-turn";
const FACE = "face";

/** Where the team has put the faces, as notes on their boards say. Slots count from 0 here. */
export class Net {
  /** @type {Placed[]} */
  placed = [];
  /** @type {Placed[]} Those that were put in a slot at the same time as an earlier face. */
  crowded = [];
  #solid;

  /**
   * @param {Solid} solid
   * @param {[slug: string, marks: Marks][]} boards in the round's order
   */
  constructor(solid, boards) {
    this.#solid = solid;
    for (const [slug, marks] of boards) {
      const slot = Number(marks.get(SLOT, FACE)) - 1;
      if (!solid.slots[slot]) continue;
      const face = { slug, slot, turn: Number(marks.get(TURN, FACE)) };
      (this.at(slot) ? this.crowded : this.placed).push(face);
    }
  }

  /** @param {number} slot */
  at(slot) {
    return this.placed.find((face) => face.slot === slot);
  }

  /** @param {string} slug */
  find(slug) {
    return this.placed.find((face) => face.slug === slug);
  }

  /**
   * The face that lies on a side of the net, and which of its rows.
   * @param {number} side
   */
  on(side) {
    const face = this.at(Math.floor(side / 3));
    if (!face) return undefined;
    const index = (side + 3 - face.turn) % 3;
    return { slug: face.slug, index, ...this.#solid.faces[face.slug].rows[index] };
  }

  /**
   * For each row of a face, its edge and the row across it. None while the face is off the net.
   * @param {string} slug
   */
  round(slug) {
    const face = this.find(slug);
    if (!face) return [];
    return this.#solid.faces[slug].rows.flatMap((row, index) => {
      const side = 3 * face.slot + ((index + face.turn) % 3);
      return Object.entries(this.#solid.edges)
        .filter(([, sides]) => sides.includes(side))
        .map(([edge, [one, other]]) => ({ row, edge, across: this.on(one + other - side) }));
    });
  }

  /**
   * On which edge each side of a face lies, in words.
   * @param {string} slug
   */
  describe(slug) {
    return this.round(slug)
      .map(({ row, edge }) => gettext("%(side)s on %(edge)s", { side: term(row.side), edge }))
      .join(", ");
  }

  /**
   * Put a face in a slot, or with null take it off. One that is in its way changes places with it.
   * @param {string} slug
   * @param {number | null} slot
   * @returns {Edits}
   */
  put(slug, slot) {
    const from = this.find(slug)?.slot ?? null;
    const ousted = slot === null ? undefined : this.at(slot);
    /** @type {Map<string, number | null>} */
    const moves = new Map();
    // Or a face that was crowded out would come back when its slot is left.
    for (const face of this.crowded) {
      if (face.slot === from || face.slot === slot) moves.set(face.slug, null);
    }
    if (ousted) moves.set(ousted.slug, from);
    moves.set(slug, slot);
    return Object.fromEntries(
      [...moves].map(([each, to]) => [each, [[SLOT, FACE, to === null ? null : to + 1]]]),
    );
  }

  /**
   * @param {string} slug
   * @param {1 | -1} way clockwise or anticlockwise
   * @returns {Edits}
   */
  turn(slug, way) {
    const face = this.find(slug);
    return face ? { [slug]: [[TURN, FACE, (face.turn + 3 + way) % 3]] } : {};
  }
}
