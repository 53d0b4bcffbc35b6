import { placesOf } from "./marks.js";
import { UndoStack } from "./undo.js";

/** @import {Marks} from "./marks.js" */
/** @import {Triple, Value} from "./scene.js" */

/** A layer that is never stored. In an overlay it flags the places that the trial has changed. */
export const TENTATIVE = "tentative";
const LAYER = /^trial\.(\d+)\.(.+)/;

/** @type {WeakMap<Marks, Map<number, Triple[]>>} */
const found = new WeakMap();

/**
 * Each person's trial marks, named by the layers that they lie over. "" hides the mark below.
 * @param {Marks} marks
 */
export function trialsOn(marks) {
  let trials = found.get(marks);
  if (trials) return trials;
  trials = new Map();
  const any = marks.layers.some((layer) => LAYER.test(layer));
  for (const [name, place, value] of any ? marks.triples() : []) {
    const [, person, layer] = LAYER.exec(name) ?? [];
    if (!layer) continue;
    if (!trials.has(+person)) trials.set(+person, []);
    trials.get(+person)?.push([layer, place, value]);
  }
  found.set(marks, trials);
  return trials;
}

/**
 * A board under one person's trial.
 * @param {Marks} marks
 * @param {Triple[]} tried
 */
export function overlaid(marks, tried) {
  /** @type {Triple[]} */
  const flags = placesOf(tried).map((place) => [TENTATIVE, place, 1]);
  return marks.with([...tried.map(real), ...flags]);
}

/** @param {Triple} mark */
export function isShared([layer]) {
  return !LAYER.test(layer);
}

/** One person's overlay on a board, which is saved and never graded. */
export class Trial {
  /** @type {number | null} The teammate whose trial is on show instead. */
  watching = null;
  /** Undo stops at the trial's start. */
  steps = new UndoStack();
  #begun = false;
  /** @type {Map<string, Map<string, Value | null>>} What was tried over, by place and layer. */
  #under = new Map();
  /** @type {{marks: Marks, tried: Triple[], shown: Marks} | null} */
  #last = null;
  #board;

  /** @param {import("./editor.js").SharedBoard} board */
  constructor(board) {
    this.#board = board;
  }

  /** Marks from an earlier visit keep it open. */
  get open() {
    this.#begun ||= this.#own.length > 0;
    return this.#begun;
  }

  get #own() {
    return trialsOn(this.#board.marks()).get(this.#board.person) ?? [];
  }

  /** Who has trial marks on this board. */
  get people() {
    return [...trialsOn(this.#board.marks()).keys()];
  }

  /** The board under the trial that is on show. */
  get marks() {
    const marks = this.#board.marks();
    const trials = trialsOn(marks);
    if (!trials.has(this.watching ?? -1)) this.watching = null;
    const tried = trials.get(this.watching ?? this.#board.person);
    if (!tried) return marks;
    if (this.#last?.marks !== marks || this.#last.tried !== tried) {
      this.#last = { marks, tried, shown: overlaid(marks, tried) };
    }
    return this.#last.shown;
  }

  begin() {
    if (this.open) return;
    this.#begun = true;
    this.steps = new UndoStack();
    this.#under.clear();
  }

  /**
   * An edit as marks of the trial. Scratch text stays shared.
   * @param {Triple[]} set
   * @returns {Triple[]}
   */
  divert(set) {
    const marks = this.#board.marks();
    const tried = new Set(placesOf(this.#own));
    return set.map(([layer, place, value]) => {
      if (layer === "scratch") return [layer, place, value];
      const below = marks.get(layer, place);
      const under = this.#under.get(place) ?? new Map();
      if (!tried.has(place) || !under.has(layer)) this.#under.set(place, under.set(layer, below));
      return [this.#name(layer), place, value === below ? null : (value ?? "")];
    });
  }

  /**
   * The edit that ends the trial. What a teammate has changed since it was tried is `kept`. A
   * reload forgets what lay below, and then marks that give way are reported as `replaced`.
   * @param {boolean} accept
   */
  end(accept) {
    const marks = this.#board.marks();
    const wanted = accept ? this.#own.map(real) : [];
    const differing = marks.differing(wanted);
    const kept = [...differing].filter((place) =>
      [...(this.#under.get(place) ?? [])].some(([l, value]) => marks.get(l, place) !== value),
    );
    const taken = wanted.filter(([, place]) => differing.has(place) && !kept.includes(place));
    const replaced = taken.filter(
      ([layer, place]) => !this.#under.has(place) && marks.get(layer, place) !== null,
    );
    /** @type {Triple[]} */
    const cleared = this.#own.map(([layer, place]) => [this.#name(layer), place, null]);
    this.#begun = false;
    return { set: [...taken, ...cleared], kept, replaced: placesOf(replaced) };
  }

  /** @param {string} layer */
  #name(layer) {
    return `trial.${this.#board.person}.${layer}`;
  }
}

/**
 * @param {Triple} mark
 * @returns {Triple}
 */
function real([layer, place, value]) {
  return [layer, place, value === "" ? null : value];
}
