import { Editor } from "../board/editor.js";
import { Marks } from "../board/marks.js";
import { DEFAULTS } from "../preferences.js";

/** @import {Triple} from "../board/scene.js" */
/** @import {Surface} from "../joints/group.js" */
/** @import {Puzzle} from "../sync/catalogue.js" */

/** @typedef {Puzzle & {check_url: string}} Playable */

/** Stands in for a session: one puzzle or a linked group, with marks that live in memory. */
export class Sandbox {
  /** @type {string | null} */
  wanted = null;
  /** @type {Surface | null} */
  surface = null;
  status = null;
  config = { api: "" };
  presence = { mates: [] };
  preferences = { ...DEFAULTS };
  now = () => performance.now();
  /** @type {Map<string, Editor>} */
  #editors = new Map();

  /**
   * @param {Playable[]} puzzles
   * @param {() => void} edited
   */
  constructor(puzzles, edited) {
    this.listings = puzzles;
    this.catalogue = { puzzles: new Map(puzzles.map((puzzle) => [puzzle.slug, puzzle])) };
    for (const puzzle of puzzles) {
      let marks = new Marks();
      const board = {
        person: 1,
        marks: () => marks,
        seq: () => 0,
        editable: () => true,
        submit: (/** @type {Triple[]} */ set) => {
          marks = marks.with(set);
          edited();
        },
        skipped() {},
      };
      this.#editors.set(puzzle.slug, new Editor(puzzle, board, this.preferences, this.now));
    }
  }

  /** The puzzle in sight. */
  get listing() {
    return this.catalogue.puzzles.get(this.wanted ?? "") ?? this.listings[0];
  }

  get editor() {
    return this.editorOf(this.listing.slug);
  }

  /** The editor that input goes to: the puzzle's own, unless linked puzzles share one. */
  get inHand() {
    return this.surface?.editor ?? this.editor;
  }

  /** @param {string} puzzle */
  editorOf(puzzle) {
    return /** @type {Editor} */ (this.#editors.get(puzzle));
  }
}
