import { term } from "../language.js";
import { Controls } from "./one-loop/controls.js";
import { Knot } from "./one-loop/knot.js";
import { KnotView } from "./one-loop/view.js";

/** @import {Editor} from "../board/editor.js" */
/** @import {BoardView} from "../view/board.js" */
/** @import {Group, Surface} from "./group.js" */

/** Puts all the grids of one loop on one board. */
export default class OneLoop {
  /** @type {Controls | null} */
  #controls = null;
  #group;
  #knot;

  /** @param {Group} group */
  constructor(group) {
    const knot = new Knot(group);
    this.#group = group;
    this.#knot = knot;
    /** @type {Surface} */
    this.surface = {
      editor: knot.editor,
      makeView: () => new KnotView(knot.editor, term(group.title), group.changed),
      placeOf: (puzzle, place) => knot.placeOf(puzzle, place),
      follow() {
        const before = group.current;
        knot.follow();
        if (group.current !== before) history.replaceState(null, "", `#${group.current.slug}`);
      },
    };
  }

  /**
   * @param {Editor} _editor
   * @param {BoardView} _view
   * @param {AbortSignal} signal
   */
  mounted(_editor, _view, signal) {
    this.#controls = new Controls(this.#knot.editor, this.#group, signal);
  }

  show() {
    this.#controls?.show();
  }

  remove() {
    this.#knot.remove();
  }
}
