import { term } from "../language.js";
import { byId, html, setText } from "../view/dom.js";
import { Group } from "./group.js";
import { Panel } from "./panel.js";

/** @import {Editor} from "../board/editor.js" */
/** @import {BoardView} from "../view/board.js" */
/** @import {Aid, AidClass, Layout, Seat, SeatPage} from "./group.js" */

/** @typedef {{stamp: string, group: Group, aid: Aid, panel: Panel}} Running */

/** Runs the module of the joint rule that the puzzle in sight is under. */
export class JointHost {
  /** @type {Map<string, Running>} By rule and members. They outlive a pause, as undo steps do. */
  #groups = new Map();
  /** @type {Running | null} */
  #running = null;
  /** @type {{view: BoardView, aid: Aid, ending: AbortController} | null} */
  #told = null;
  /** @type {WeakMap<object, string>} */
  #stamps = new WeakMap();
  /** @type {Map<string, Layout>} By rule. */
  #layouts = new Map();
  #session;
  #page;
  #rules;

  /**
   * @param {Seat} session
   * @param {SeatPage} page
   * @param {ReadonlyMap<string, AidClass>} rules those that have arrived
   */
  constructor(session, page, rules) {
    this.#session = session;
    this.#page = page;
    this.#rules = rules;
  }

  /** Call this before the page is drawn. */
  follow() {
    const running = this.#find();
    if (running !== this.#running) {
      this.#running?.panel.remove();
      running?.panel.attach();
      this.#running = running;
    }
    this.#session.surface = running?.aid.surface ?? null;
    this.#session.surface?.follow();
    running?.panel.show();
  }

  /**
   * Call this once the board is drawn.
   * @param {{editor: Editor, view: BoardView} | null} mounted
   */
  show(mounted) {
    const aid = this.#running?.aid;
    if (this.#told?.view !== mounted?.view || this.#told?.aid !== aid) {
      this.#told?.ending.abort();
      this.#told?.view.overlay.replaceChildren();
      this.#told =
        aid && mounted ? { view: mounted.view, aid, ending: new AbortController() } : null;
      if (mounted && this.#told)
        aid?.mounted?.(mounted.editor, mounted.view, this.#told.ending.signal);
    }
    aid?.show();
    this.#running?.panel.show();
  }

  /** @returns {Running | null} null until the rule's module and every member have arrived */
  #find() {
    const session = this.#session;
    const { catalogue, listing, listings } = session;
    const joint = catalogue.puzzles.get(listing?.slug ?? "")?.joint;
    const Rule = joint && this.#rules.get(joint.rule);
    if (!joint || !Rule) return null;
    const linked = listings.filter(({ slug }) => joint.puzzles.includes(slug));
    const members = linked.flatMap(({ slug, title }) => {
      const [puzzle, editor] = [catalogue.puzzles.get(slug), session.editorOf(slug)];
      return puzzle && editor ? [{ slug, title, puzzle, editor }] : [];
    });
    if (!members.length || members.length < linked.length) return null;

    if (!this.#stamps.has(joint)) this.#stamps.set(joint, JSON.stringify(joint.aid));
    const key = `${joint.rule} ${members.map(({ slug }) => slug)}`;
    const stamp = `${members.map(({ puzzle }) => puzzle.version)} ${this.#stamps.get(joint)}`;
    const known = this.#groups.get(key);
    if (this.#running) {
      const { group } = this.#running;
      this.#layouts.set(group.current.puzzle.joint?.rule ?? "", group.layout);
    }
    if (known?.stamp === stamp) return known;
    for (const [other, { group, aid }] of this.#groups) {
      if (members.some(({ slug }) => group.member(slug)) && this.#groups.delete(other))
        aid.remove?.();
    }
    const { changed, goTo, notices } = this.#page;
    const label = Rule.label ?? term(joint.title);
    const group = new Group(session, joint, members, {
      panel: html("section", { id: "joint-panel", "aria-label": label }),
      changed,
      open(puzzle) {
        if (group.layout === "panel") group.layout = "board";
        goTo(puzzle);
      },
      announce: (text) => setText(byId("announcer"), text),
      warn: (text) => notices.say("warning", text, { tone: "warn" }),
    });
    const wide = matchMedia("(min-width: 36.01rem) and (min-height: 30.01rem)").matches;
    group.layout = this.#layouts.get(joint.rule) ?? (wide ? (Rule.layout ?? "both") : "board");
    const running = { stamp, group, aid: new Rule(group), panel: new Panel(group, label) };
    this.#groups.set(key, running);
    return running;
  }
}
