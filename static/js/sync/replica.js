import { Marks } from "../board/marks.js";

/** @import {Triple} from "../board/scene.js" */
/** @typedef {{seq: number, marks: Triple[]}} Snapshot */

/** The server's copy of one board, rebuilt from edits that may be lost, repeated or reordered. */
export class Replica {
  /** Every edit up to this one has been applied. */
  seq = 0;
  /** The highest seq that is known to exist. */
  latest = 0;
  /** The board at `seq`, with the edits that have come early on top. */
  marks = new Marks();
  #settled = this.marks;
  /** @type {Map<number, Triple[]>} Edits since the snapshot, which a slow one may not have. */
  #log = new Map();

  get behind() {
    return this.latest > this.seq;
  }

  /** @param {number} seq */
  hearOf(seq) {
    this.latest = Math.max(this.latest, seq);
  }

  /**
   * @param {number} seq
   * @param {Triple[]} set
   */
  apply(seq, set) {
    if (seq <= this.seq || this.#log.has(seq)) return;
    this.#log.set(seq, set);
    this.hearOf(seq);
    this.#catchUp();
  }

  /**
   * @param {Snapshot} snapshot
   * @param {number} expected `latest` as it was when the snapshot was asked for
   */
  load({ seq, marks }, expected) {
    if (seq < expected) {
      // The server has gone back, as after a restore from a backup, and it is the authority.
      this.#log.clear();
      this.latest = seq;
    }
    for (const logged of this.#log.keys()) if (logged <= seq) this.#log.delete(logged);
    this.seq = seq;
    this.#settled = Marks.of(marks);
    this.hearOf(seq);
    this.#catchUp();
  }

  #catchUp() {
    for (let set = this.#log.get(this.seq + 1); set; set = this.#log.get(this.seq + 1)) {
      this.#settled = this.#settled.with(set);
      this.seq++;
    }
    const early = this.behind ? [...this.#log].filter(([seq]) => seq > this.seq) : [];
    this.marks = this.#settled.with(early.sort(([a], [b]) => a - b).flatMap(([, set]) => set));
  }
}
