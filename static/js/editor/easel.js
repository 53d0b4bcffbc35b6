import { describeSelection } from "../board/counts.js";
import { gettext } from "../language.js";
import { DEFAULTS } from "../preferences.js";
import { BoardView } from "../view/board.js";
import { byId, setText } from "../view/dom.js";
import { listen } from "../view/input.js";
import { Toolbar } from "../view/toolbar.js";
import { AdviceView } from "./advice-view.js";
import { CluesView } from "./clues-view.js";
import { Setter } from "./setter.js";

/** @import {Advice} from "./adviser.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Board, Pictures} from "./stage.js" */

/**
 * @typedef {object} Page
 * @property {() => void} changed
 * @property {(text: string) => void} warn
 * @property {(text: string, layer: string) => void} pasteWhole
 */

/** The board and its toolbar. It is built again when the grid or the tool's surface changes. */
export class Easel {
  /** @type {{board: Board, editor: Setter, view: BoardView, clues: CluesView,
   *   advice: AdviceView, listening: AbortController} | null} */
  #built = null;
  /** @type {import("../view/toolbar.js").Hand} */
  #hand = { editor: null, editable: true, listing: null };
  #builds = 0;
  #preferences = { ...DEFAULTS };
  #draft;
  #page;
  #toolbar;

  /**
   * @param {Draft} draft
   * @param {Page} page
   */
  constructor(draft, page) {
    this.#draft = draft;
    this.#page = page;
    this.#toolbar = new Toolbar(this.#hand, null, page.changed, page.warn);
    byId("toolbar").addEventListener("mousedown", (event) => {
      event.preventDefault();
      this.focus();
    });
    for (const [id, factor] of Object.entries({ "zoom-in": 1.5, "zoom-out": 1 / 1.5 })) {
      byId(id).addEventListener("click", () => {
        this.#built?.view.viewport.zoomBy(factor);
        page.changed();
      });
    }
  }

  focus() {
    this.#built?.view.element.focus({ preventScroll: true });
  }

  /**
   * @param {Board | null} board
   * @param {Pictures} pictures
   * @param {string[]} faults
   * @param {Advice[]} heard
   */
  show(board, pictures, faults, heard) {
    byId("stage").hidden = !board;
    const earlier = this.#built?.editor;
    const moved = earlier && earlier.spec.surface !== earlier.surface;
    // A new board waits for the end of a drag.
    if (board && (board !== this.#built?.board || moved) && !earlier?.stroke) this.#build(board);
    if (!this.#built) return;
    const { editor, view, clues, advice } = this.#built;
    const { marks, selection, penAt } = editor;
    clues.learn(pictures);
    clues.show(marks);
    advice.show(heard);
    this.#toolbar.show();
    byId("advance").hidden = !editor.spec.fields.length;
    setText(byId("counts"), describeSelection(editor));
    view.show(marks, { selection, penAt, faults });
  }

  /** @param {Board} board */
  #build(board) {
    const earlier = this.#built;
    const page = this.#page;
    const inHand = board.tools.findIndex(({ name }) => name === earlier?.editor.tool.name);
    const index = Math.max(0, inHand);
    const editor = new Setter(board, board.tools[index].surface, this.#draft, {
      preferences: this.#preferences,
      now: () => performance.now(),
      pasteWhole: page.pasteWhole,
    });
    editor.useTool(editor.tools[index]);
    const first = board.tools[index].fields[0]?.places[0];
    editor.selection.moveTo(first ?? editor.geometry.drawing.cells[0].place);
    if (earlier) editor.follow(earlier.editor);

    const view = new BoardView(editor.geometry, { id: "board", label: gettext("The puzzle") });
    const clues = new CluesView(board);
    const advice = new AdviceView(board);
    view.element.querySelector(".faults")?.before(clues.element, advice.element);
    const requests = {
      ...page,
      announce: (/** @type {string} */ text) => setText(byId("announcer"), text),
      zoom: (/** @type {number} */ factor) => view.viewport.zoomBy(factor),
      help: () => byId("editor-help").toggleAttribute("open"),
      ping() {},
      turn() {},
    };
    const listening = new AbortController();
    listen(view, editor, requests, listening.signal, view.element);

    const focused = document.activeElement === earlier?.view.element;
    earlier?.listening.abort();
    earlier?.view.remove();
    this.#built = { board, editor, view, clues, advice, listening };
    this.#hand.editor = editor;
    this.#hand.listing = { slug: String(++this.#builds) };
    this.#toolbar.show();
    byId("sheet").append(view.element);
    view.measure();
    view.viewport.zoomBy(earlier?.view.viewport.zoom ?? 1);
    view.viewport.reveal(editor.geometry.cell(editor.selection.cursor).centre);
    if (focused) this.focus();
  }
}
