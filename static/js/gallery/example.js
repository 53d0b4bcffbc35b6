import { describeSelection } from "../board/counts.js";
import { Marks } from "../board/marks.js";
import { Joints } from "../desk/joints.js";
import { gettext } from "../language.js";
import { send } from "../sync/api.js";
import { showBank } from "../view/bank.js";
import { BoardView } from "../view/board.js";
import { byId, html, redraw, setAttributes, setText } from "../view/dom.js";
import { listen } from "../view/input.js";
import { Toolbar } from "../view/toolbar.js";
import { Judge } from "./judge.js";
import { Sandbox } from "./sandbox.js";

/** @import {Editor} from "../board/editor.js" */
/** @import {Playable} from "./sandbox.js" */

const ZOOM_STEP = 1.5;

/** @param {string} text */
const warn = (text) => setText(byId("warning"), text);

/** A puzzle or a linked group to play. The server only judges the marks of the one in sight. */
export class Example {
  /** @type {Marks | null} The marks whose faults the visitor has asked to see. */
  #asked = null;
  /** @type {{editor: Editor, view: BoardView, listening: AbortController} | null} */
  #mounted = null;
  /** @type {import("../picture/panel.js").PicturePanel | undefined} */
  #panel;
  #due = false;
  #sandbox;
  #joints;
  #toolbar;
  #judge;

  /**
   * @param {Playable[]} puzzles
   * @param {string} first the one in sight
   */
  constructor(puzzles, first) {
    const sandbox = new Sandbox(puzzles, () => warn(""));
    const changed = this.#changed;
    sandbox.wanted = first;
    this.#sandbox = sandbox;
    const hand = {
      editable: true,
      get editor() {
        return sandbox.inHand;
      },
      get listing() {
        return sandbox.listing;
      },
    };
    this.#toolbar = new Toolbar(hand, null, changed, warn);
    this.#judge = new Judge((marks) => send("POST", sandbox.listing.check_url, { marks }), changed);
    this.#joints = new Joints(sandbox, {
      changed,
      goTo: this.#goTo,
      notices: { say: (_, text) => warn(text) },
    });
    this.#bindButtons();
    this.#show();
  }

  #changed = () => {
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => {
      this.#due = false;
      this.#show();
    });
  };

  /** @param {string} puzzle */
  #goTo = (puzzle) => {
    this.#sandbox.wanted = puzzle;
    this.#changed();
  };

  #requests = {
    changed: this.#changed,
    announce: (/** @type {string} */ text) => setText(byId("announcer"), text),
    warn,
    zoom: (/** @type {number} */ factor) => this.#mounted?.view.viewport.zoomBy(factor),
    help: () => byId("help", HTMLDialogElement).showModal(),
    // There is no team, and the page's links lead to other puzzles.
    ping() {},
    turn() {},
  };

  #bindButtons() {
    const sandbox = this.#sandbox;
    byId("toolbar").addEventListener("mousedown", (event) => {
      event.preventDefault();
      this.#mounted?.view.element.focus({ preventScroll: true });
    });
    const actions = {
      "open-help": this.#requests.help,
      "zoom-in": () => this.#requests.zoom(ZOOM_STEP),
      "zoom-out": () => this.#requests.zoom(1 / ZOOM_STEP),
      clear() {
        sandbox.inHand.endTrial(false);
        sandbox.inHand.restore(new Marks());
      },
      faults: () => {
        this.#asked = sandbox.editor.board.marks();
      },
    };
    for (const [id, action] of Object.entries(actions)) {
      byId(id).addEventListener("click", () => {
        action();
        this.#changed();
      });
    }
    for (const link of document.querySelectorAll("a[data-turns-to]")) {
      link.addEventListener("click", (event) => {
        event.preventDefault();
        this.#goTo(link.getAttribute("data-turns-to") ?? "");
      });
    }
  }

  /** @param {Editor} editor */
  #mount(editor) {
    this.#mounted?.listening.abort();
    this.#mounted?.view.remove();
    const view =
      this.#sandbox.surface?.makeView() ??
      new BoardView(editor.geometry, { id: "board", label: gettext("The example") });
    const listening = new AbortController();
    // The page's own keys scroll it until the board has the focus.
    listen(view, editor, this.#requests, listening.signal, view.element);
    byId("sheet").append(view.element);
    view.measure();
    const { picture } = editor.geometry.drawing;
    if (picture) {
      import("../picture/panel.js").then(({ PicturePanel }) => {
        const page = { ...this.#requests, title: gettext("the puzzle") };
        this.#panel = new PicturePanel(editor, picture, page);
        byId("sheet").append(this.#panel.element);
        byId("stage").classList.add("pictured");
      });
    }
    return { editor, view, listening };
  }

  #show() {
    this.#joints.follow();
    const { inHand: editor, editor: own, listing, surface } = this.#sandbox;
    const faults = this.#showVerdict(own);
    showMember(listing.slug);
    setText(byId("counts"), describeSelection(editor));
    showBank(own, listing.slug, this.#changed);
    this.#toolbar.show();
    this.#panel?.show();
    if (editor !== this.#mounted?.editor) this.#mounted = this.#mount(editor);
    const { selection, penAt } = editor;
    this.#mounted.view.show(editor.marks, {
      selection,
      penAt,
      aim: editor.tool.aimAt?.(selection.cursor) ?? editor.tool.aim,
      faults: surface ? faults.map((place) => surface.placeOf(listing.slug, place) ?? "") : faults,
    });
    this.#joints.host?.show(this.#mounted);
  }

  /**
   * @param {Editor} editor
   * @returns {string[]} the places to frame
   */
  #showVerdict(editor) {
    const marks = editor.board.marks();
    this.#judge.consider(marks);
    const { verdict, failed } = this.#judge;
    const broken = this.#asked === marks ? (verdict?.violations ?? []) : [];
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
    redraw(byId("violations"), broken, () =>
      broken.map(({ rule, message }) =>
        html("li", rule === "linked" ? {} : { lang: "en" }, message),
      ),
    );
    return broken[0]?.places ?? [];
  }
}

/**
 * The page has the words of each member of a group, and a link that turns to it.
 * @param {string} slug
 */
function showMember(slug) {
  for (const words of document.querySelectorAll("[data-about]")) {
    words.toggleAttribute("hidden", words.getAttribute("data-about") !== slug);
  }
  for (const link of document.querySelectorAll("a[data-turns-to]")) {
    const current = link.getAttribute("data-turns-to") === slug;
    setAttributes(link, { "aria-current": current ? "page" : null });
  }
}
