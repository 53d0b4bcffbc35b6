/** @import {Marks} from "./marks.js" */
/** @import {Triple} from "./scene.js" */

/**
 * @typedef {object} Step
 * @property {Triple[]} before
 * @property {Triple[]} after
 * @property {number} base The board's seq when the step was made.
 *
 * @typedef {{set: Triple[], base: number, skipped: string[]}} Reversal
 */

const DEPTH = 1000;

/** One person's steps on one board. Reversing a step leaves what others have changed since. */
export class UndoStack {
  /** @type {Step[]} */
  #done = [];
  /** @type {Step[]} */
  #undone = [];

  get canUndo() {
    return this.#done.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /**
   * @param {Marks} marks the board before the edit
   * @param {number} seq
   * @param {Triple[]} set
   * @param {boolean} [amends] whether it goes on with the last step, as a second digit does
   */
  record(marks, seq, set, amends = false) {
    const last = amends ? this.#done.pop() : undefined;
    const earlier = last ? marks.with(last.before) : marks;
    const touched = [...(last?.after ?? []), ...set];
    this.#done.push({
      before: valuesIn(earlier, touched),
      after: valuesIn(marks.with(set), touched),
      base: last?.base ?? seq,
    });
    if (this.#done.length > DEPTH) this.#done.shift();
    this.#undone = [];
  }

  /**
   * @param {Marks} marks
   * @param {number} seq
   */
  undo(marks, seq) {
    return reverse(this.#done, this.#undone, marks, seq);
  }

  /**
   * @param {Marks} marks
   * @param {number} seq
   */
  redo(marks, seq) {
    return reverse(this.#undone, this.#done, marks, seq);
  }
}

/**
 * @param {Step[]} from
 * @param {Step[]} onto
 * @param {Marks} marks
 * @param {number} seq
 * @returns {Reversal | null}
 */
function reverse(from, onto, marks, seq) {
  const step = from.pop();
  if (!step) return null;
  const changed = marks.differing(step.after);
  const set = step.before.filter(([, place]) => !changed.has(place));
  if (set.length) onto.push({ before: valuesIn(marks, set), after: set, base: seq });
  return { set, base: step.base, skipped: [...changed] };
}

/**
 * @param {Marks} marks
 * @param {Triple[]} triples
 * @returns {Triple[]}
 */
function valuesIn(marks, triples) {
  return triples.map(([layer, place]) => [layer, place, marks.get(layer, place)]);
}
