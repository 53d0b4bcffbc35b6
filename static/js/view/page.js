import { blankCells, describeBlanks, describeSelection } from "../board/counts.js";
import { gettext } from "../language.js";
import { loadPreferences } from "../preferences.js";
import { Session } from "../session.js";
import { showBank } from "./bank.js";
import { BoardView } from "./board.js";
import { byId, setAttributes, setText } from "./dom.js";
import { bindDrawers, openDrawer } from "./drawers.js";
import { listen } from "./input.js";
import { Notices } from "./notices.js";
import { describeValue, showPuzzleList } from "./puzzle-list.js";
import { showRules } from "./rules.js";
import { showScratch } from "./scratch.js";
import { bindSettings } from "./settings.js";
import { showStatus } from "./status.js";
import { TeamPanel } from "./team.js";
import { formatSeconds } from "./times.js";
import { Toolbar } from "./toolbar.js";

/** @import {Editor} from "../board/editor.js" */
/** @import {Desk} from "../desk/desk.js" */
/** @import {Config, Ping} from "../types.js" */

const ZOOM_STEP = 1.5;
/** Pixels to a cell, below which a finger misses it. */
const FINGER = 24;

/** Puts the parts of the page together, and shows the session in them whenever it changes. */
export class Page {
  /** @type {{editor: Editor, view: BoardView, listening: AbortController,
   *   panel?: import("../picture/panel.js").PicturePanel} | null} */
  #mounted = null;
  /** @type {Desk | null} */
  #desk = null;
  /** @type {typeof import("../picture/panel.js") | null | undefined} null while it loads */
  #pictures;
  #due = false;
  #notices = new Notices();
  #toolbar;
  #team;

  /**
   * @param {Config} config
   * @param {ConstructorParameters<typeof Session>[2]} device
   */
  constructor(config, device) {
    const { changed } = this;
    const session = new Session(config, loadPreferences(device.storage), device, {
      changed,
      lost: (loss) => this.#notices.addLoss(loss),
      pinged: (ping) => this.#pinged(ping),
      warned: this.#warn,
      voted: (frame) => this.#desk?.votes.heard(frame),
      extended: (seconds, reopened) => this.#extended(seconds, reopened),
    });
    this.session = session;
    const hand = {
      get editor() {
        return session.inHand;
      },
      get editable() {
        // A board of a stage that is handed in stays in sight while the clock runs.
        const open = session.status?.scope?.open;
        return session.editable && (!open || open.includes(session.listing?.slug ?? ""));
      },
      get listing() {
        return session.listing;
      },
    };
    this.#toolbar = new Toolbar(hand, device.storage, () => this.#followCursor(), this.#warn);
    this.#team = new TeamPanel(session, changed);
    bindSettings(session, device.storage);
    bindDrawers(changed);
    this.#bindButtons();
    this.#bindAddress();
  }

  /** However many things change in one go, the page is drawn once. */
  changed = () => {
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => {
      this.#due = false;
      this.#show();
    });
  };

  /** @param {string} text */
  #warn = (text) => this.#notices.say("warning", text, { tone: "warn" });

  /**
   * @param {typeof Desk} Loaded
   * @param {Storage | null} storage
   */
  addDesk(Loaded, storage) {
    const page = { notices: this.#notices, changed: this.changed, goTo: this.#goTo.bind(this) };
    this.#desk = new Loaded(this.session, storage, page);
    this.changed();
  }

  /**
   * @param {number} seconds
   * @param {boolean} reopened
   */
  #extended(seconds, reopened) {
    const time = formatSeconds(Math.round(seconds));
    const text = reopened
      ? gettext("The round is open again for you.")
      : gettext("You have %(time)s of extra time.", { time });
    this.#notices.dismissLate();
    this.#notices.say("extended", text, { tone: "good", stays: reopened });
  }

  #bindButtons() {
    /** @type {Record<string, () => void>} */
    const actions = {
      ping: () => this.session.ping(),
      previous: () => this.#turn(-1),
      next: () => this.#turn(1),
      "zoom-in": () => this.#zoom(ZOOM_STEP),
      "zoom-out": () => this.#zoom(1 / ZOOM_STEP),
      "open-help": () => byId("help", HTMLDialogElement).showModal(),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
    // A click on one of these leaves the keyboard with the board, as a spreadsheet's toolbar does.
    for (const bar of [byId("stage"), byId("notices")]) {
      bar.addEventListener("mousedown", (event) => {
        if (!(event.target instanceof Element) || !event.target.closest("button")) return;
        event.preventDefault();
        this.#mounted?.view.element.focus({ preventScroll: true });
      });
    }
    byId("chat-text").addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.#mounted?.view.element.focus();
    });
  }

  /** The address names the puzzle, so that a reload or a link comes back to it. */
  #bindAddress() {
    const follow = () => {
      this.session.wanted = location.hash.slice(1);
      this.changed();
    };
    addEventListener("hashchange", follow);
    follow();
    byId("puzzle-list").addEventListener("click", (event) => {
      const link = event.target instanceof Element ? event.target.closest("a") : null;
      if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.#goTo(link.dataset.puzzle ?? "");
    });
  }

  /** @param {string} puzzle */
  #goTo(puzzle) {
    this.session.wanted = puzzle;
    history.replaceState(null, "", `#${puzzle}`);
    openDrawer(null);
    this.#show();
    this.#mounted?.view.element.focus({ preventScroll: true });
    byId("puzzle-list").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} by */
  #turn(by) {
    const { listings, listing } = this.session;
    if (listing)
      this.#goTo(
        listings[(listings.indexOf(listing) + by + listings.length) % listings.length].slug,
      );
  }

  /** @param {number} factor */
  #zoom(factor) {
    this.#mounted?.view.viewport.zoomBy(factor);
    this.#followCursor();
  }

  #followCursor() {
    if (this.#mounted) {
      const { editor, view } = this.#mounted;
      view.viewport.reveal(editor.geometry.cell(editor.selection.cursor).centre);
    }
    this.changed();
  }

  /** @param {Ping} ping */
  #pinged({ person, by, puzzle, place }) {
    const { session } = this;
    const title = session.listings.find(({ slug }) => slug === puzzle)?.title;
    const editor = session.editorOf(puzzle);
    if (!title || !editor) return;
    const ring = () => this.#mounted?.view.ping(this.#onBoard(puzzle, place) ?? "", person);
    ring();
    if (person === session.config.person) return;
    const go = () => {
      if (editor.geometry.cells.has(place)) editor.selection.moveTo(place);
      this.#goTo(puzzle);
      this.#followCursor();
      ring();
    };
    const text = gettext("%(by)s: look at %(place)s in %(title)s.", {
      by,
      place: editor.geometry.name(place),
      title,
    });
    this.#notices.say("ping", text, { actions: [[gettext("Show"), go]] });
  }

  /**
   * What the board in sight calls a place of some puzzle, if it shows that puzzle.
   * @param {string | null} puzzle
   * @param {string | null} place
   */
  #onBoard(puzzle, place) {
    const { surface, listing } = this.session;
    if (surface) return surface.placeOf(puzzle ?? "", place ?? "");
    return puzzle === listing?.slug ? place : null;
  }

  #show() {
    const { session } = this;
    this.#desk?.joints.follow();
    const { inHand: editor, listing } = session;
    showStatus(session);
    this.#desk?.show();
    showPuzzleList(session);
    showRules(session);
    showScratch(session, this.changed);
    // The desk may just have turned to another puzzle.
    showBank(session.editor, [session.listing?.slug, session.version], this.changed);
    this.#toolbar.show();
    this.#team.show();
    this.#notices.showLosses(session);
    byId("open-puzzles").hidden = !listing;
    for (const id of ["previous", "next"]) byId(id).hidden = session.listings.length < 2;
    setText(byId("puzzle-title"), listing?.title ?? "");
    setText(byId("puzzle-points"), describeValue(session));
    setText(byId("counts"), editor ? describeSelection(editor) : "");
    const blank = editor && blankCells(editor);
    setText(byId("blanks"), blank === null ? "" : describeBlanks(blank));
    const drawer = document.body.dataset.drawer;
    if (drawer && byId(`open-${drawer}`).hidden) openDrawer(null);
    if (editor !== (this.#mounted?.editor ?? null)) this.#mount(editor, listing?.title ?? "");
    if (editor && this.#mounted) {
      const { view } = this.#mounted;
      setAttributes(view.element, { "aria-readonly": !editor.editable });
      byId("zoom-in").classList.toggle("urged", view.viewport.scale < FINGER);
      const faults = this.#desk?.checker.faults ?? [];
      view.show(editor.marks, {
        selection: editor.selection,
        penAt: editor.penAt,
        aim: editor.tool.aimAt?.(editor.selection.cursor) ?? editor.tool.aim,
        mates: session.presence.mates.map((mate) => ({
          ...mate,
          place: this.#onBoard(mate.puzzle, mate.place),
        })),
        faults: faults.map((place) => this.#onBoard(listing?.slug ?? "", place) ?? ""),
      });
    }
    this.#showPicture(listing?.title ?? "");
    this.#desk?.joints.host?.show(this.#mounted);
    session.shareCursor();
  }

  /**
   * Its code is fetched as soon as the round is seen to need it, in case the connection is lost.
   * @param {string} title
   */
  #showPicture(title) {
    const puzzles = [...this.session.catalogue.puzzles.values()];
    if (this.#pictures === undefined && puzzles.some(({ drawing }) => drawing.picture)) {
      this.#pictures = null;
      import("../picture/panel.js").then(
        (module) => {
          this.#pictures = module;
          this.changed();
        },
        () => this.#warn(gettext("A picture could not be shown. Reload the page.")),
      );
    }
    const mounted = this.#mounted;
    const picture = mounted?.editor.geometry.drawing.picture;
    byId("stage").classList.toggle("pictured", Boolean(picture && this.#pictures));
    if (!mounted || !picture || !this.#pictures) return;
    if (!mounted.panel) {
      const page = { title, changed: this.changed, turn: this.#turn.bind(this) };
      mounted.panel = new this.#pictures.PicturePanel(mounted.editor, picture, page);
      byId("sheet").append(mounted.panel.element);
      mounted.panel.focus();
    }
    mounted.panel.show();
  }

  /**
   * @param {Editor | null} editor
   * @param {string} title
   */
  #mount(editor, title) {
    this.#mounted?.listening.abort();
    this.#mounted?.view.remove();
    this.#mounted?.panel?.element.remove();
    this.#mounted = null;
    if (!editor) {
      this.#notices.dismiss("ping");
      return;
    }
    const view =
      this.session.surface?.makeView() ??
      new BoardView(editor.geometry, { id: "board", label: title });
    const listening = new AbortController();
    this.#mounted = { editor, view, listening };
    byId("sheet").append(view.element);
    view.measure();
    const requests = {
      changed: this.changed,
      warn: this.#warn,
      ping: () => this.session.ping(),
      help: () => byId("help", HTMLDialogElement).showModal(),
      zoom: this.#zoom.bind(this),
      turn: this.#turn.bind(this),
      announce: (/** @type {string} */ text) => setText(byId("announcer"), text),
    };
    listen(view, editor, requests, listening.signal);
    if (document.activeElement === document.body) view.element.focus({ preventScroll: true });
  }
}
