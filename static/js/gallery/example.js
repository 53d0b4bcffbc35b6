import { describeSelection } from "../board/counts.js";
import { Editor } from "../board/editor.js";
import { Marks } from "../board/marks.js";
import { gettext } from "../language.js";
import { DEFAULTS } from "../preferences.js";
import { send } from "../sync/api.js";
import { showBank } from "../view/bank.js";
import { BoardView } from "../view/board.js";
import { byId, html, redraw, setAttributes, setText } from "../view/dom.js";
import { listen } from "../view/input.js";
import { Toolbar } from "../view/toolbar.js";
import { Judge } from "./judge.js";

/** @import {Scene, Triple} from "../board/scene.js" */

/** One example to play. Its marks live in memory, and the server only judges them. */
export class Example {
  #marks = new Marks();
  /** @type {Marks | null} The marks whose faults the visitor has asked to see. */
  #asked = null;
  #editor;
  #view;
  #toolbar;
  #judge;
  /** @type {import("../picture/panel.js").PicturePanel | undefined} */
  #panel;

  /**
   * @param {Scene} scene
   * @param {string} checkUrl
   */
  constructor(scene, checkUrl) {
    const board = {
      person: 1,
      marks: () => this.#marks,
      seq: () => 0,
      editable: () => true,
      submit: (/** @type {Triple[]} */ set) => {
        this.#marks = this.#marks.with(set);
        setText(byId("warning"), "");
      },
      skipped() {},
    };
    const editor = new Editor(scene, board, { ...DEFAULTS }, () => performance.now());
    const view = new BoardView(editor.geometry, { id: "board", label: gettext("The example") });
    const changed = () => this.#show();
    /** @param {string} text */
    const announce = (text) => setText(byId("announcer"), text);
    /** @param {string} text */
    const warn = (text) => setText(byId("warning"), text);
    const hand = { editor, editable: true, listing: { slug: "example" } };
    this.#editor = editor;
    this.#view = view;
    this.#toolbar = new Toolbar(hand, null, changed, warn);
    this.#judge = new Judge((marks) => send("POST", checkUrl, { marks }), changed);

    const requests = {
      changed,
      announce,
      warn,
      zoom: (/** @type {number} */ factor) => view.viewport.zoomBy(factor),
      help: () => byId("help", HTMLDialogElement).showModal(),
      // There is no team, and no other puzzle.
      ping() {},
      turn() {},
    };
    // The page's own keys scroll it until the board has the focus.
    listen(view, editor, requests, new AbortController().signal, view.element);
    byId("toolbar").addEventListener("mousedown", (event) => {
      event.preventDefault();
      view.element.focus({ preventScroll: true });
    });
    const actions = {
      "open-help": requests.help,
      clear() {
        editor.endTrial(false);
        editor.restore(new Marks());
      },
      faults: () => {
        this.#asked = this.#marks;
      },
    };
    for (const [id, action] of Object.entries(actions)) {
      byId(id).addEventListener("click", () => {
        action();
        changed();
      });
    }
    byId("sheet").append(view.element);
    changed();
    view.measure();
    const { picture } = editor.geometry.drawing;
    if (!picture) return;
    import("../picture/panel.js").then(({ PicturePanel }) => {
      this.#panel = new PicturePanel(editor, picture, {
        ...requests,
        title: gettext("the puzzle"),
      });
      byId("sheet").append(this.#panel.element);
      byId("stage").classList.add("pictured");
    });
  }

  #show() {
    const editor = this.#editor;
    this.#judge.consider(this.#marks);
    const { verdict, failed } = this.#judge;
    const broken = this.#asked === this.#marks ? (verdict?.violations ?? []) : [];
    const unsolved = editor.trial.people.length
      ? gettext("Not solved yet. A trial counts only once it is accepted.")
      : gettext("Not solved yet.");
    const state = verdict?.correct ? gettext("Solved") : unsolved;
    setText(
      byId("verdict"),
      failed ? gettext("The server cannot check this at the moment.") : state,
    );
    setAttributes(byId("verdict"), { "data-solved": verdict?.correct ?? false });
    byId("faults", HTMLButtonElement).disabled = verdict?.correct ?? false;
    redraw(byId("violations"), broken, () => broken.map(({ message }) => html("li", {}, message)));
    setText(byId("counts"), describeSelection(editor));
    showBank(editor, "example", () => this.#show());
    this.#toolbar.show();
    this.#panel?.show();
    const { selection, penAt } = editor;
    const faults = broken[0]?.places ?? [];
    this.#view.show(editor.marks, {
      selection,
      penAt,
      aim: editor.tool.aimAt?.(selection.cursor) ?? editor.tool.aim,
      faults,
    });
  }
}
