import { UndoStack } from "../board/undo.js";
import { JoinedBoard, joinMarks } from "./joined.js";

/** @import {Editor} from "../board/editor.js" */
/** @import {Triple} from "../board/scene.js" */
/** @import {Session} from "../session.js" */
/** @import {Puzzle} from "../sync/catalogue.js" */
/** @import {BoardView} from "../view/board.js" */

/**
 * @typedef {Pick<Session, "wanted" | "surface" | "status" | "preferences" | "now" | "listing"
 *   | "listings" | "editorOf"> & {catalogue: Pick<Session["catalogue"], "puzzles">,
 *   presence: Pick<Session["presence"], "mates">, config: {api: string}}} Seat
 *   What a group needs of a session. An organizer's preview has one without a socket.
 * @typedef {{changed: () => void, goTo: (puzzle: string) => void,
 *   notices: Pick<import("../view/notices.js").Notices, "say">}} SeatPage
 *
 * @typedef {{slug: string, title: string, puzzle: Puzzle, editor: Editor}} Member
 * @typedef {"board" | "both" | "panel"} Layout
 *
 * @typedef {object} Aid What the default export of `joints/<rule>.js` makes of a group.
 * @property {() => void} show Called after every change, and a few times a second.
 * @property {(editor: Editor, view: BoardView, signal: AbortSignal) => void} [mounted] Called
 *   whenever the main board is put up. The signal says when it is taken down.
 * @property {() => void} [remove]
 * @property {Surface} [surface]
 *
 * @typedef {(new (group: Group) => Aid) & {label?: string, layout?: Layout}} AidClass
 *
 * @typedef {object} Surface One board that stands in for those of all the members.
 * @property {Editor} editor
 * @property {() => BoardView} makeView
 * @property {(puzzle: string, place: string) => string | null} placeOf
 * @property {() => void} follow Makes its cursor and the puzzle in sight agree.
 *
 * @typedef {object} Host
 * @property {HTMLElement} panel
 * @property {() => void} changed
 * @property {(puzzle: string) => void} open
 * @property {(text: string) => void} announce
 * @property {(text: string) => void} warn
 */

/** The linked puzzles that a solver may see now, as the module of their joint rule needs them. */
export class Group {
  /** @type {Layout} Whether the board, the panel or both are on show. */
  layout = "board";
  #steps = new UndoStack();

  /**
   * @param {Seat} session
   * @param {{title: string, aid: any}} joint
   * @param {Member[]} members
   * @param {Host} host
   */
  constructor(session, { title, aid }, members, host) {
    this.session = session;
    this.title = title;
    this.aid = aid;
    this.members = members;
    this.panel = host.panel;
    this.changed = host.changed;
    this.open = host.open;
    this.announce = host.announce;
    this.warn = host.warn;
    this.board = new JoinedBoard(new Map(members.map(({ slug, editor }) => [slug, editor.board])));
  }

  /** @param {string | null | undefined} slug */
  member(slug) {
    return this.members.find((member) => member.slug === slug);
  }

  /** The member in sight. */
  get current() {
    return this.member(this.session.listing?.slug) ?? this.members[0];
  }

  /** Whether any of the boards takes edits. */
  get editable() {
    return this.board.editable();
  }

  /** The teammates who are at one of these puzzles. */
  get mates() {
    return this.session.presence.mates.filter(({ puzzle }) => this.member(puzzle));
  }

  /**
   * Write to any of the boards, as one undo step and outside any trial.
   * @param {Record<string, Triple[]>} edits by puzzle
   * @returns {boolean} whether anything changed. Nothing does if one of the boards is locked.
   */
  write(edits) {
    const { board } = this;
    const marks = board.marks();
    const set = Object.entries(edits).flatMap(([puzzle, triples]) => joinMarks(puzzle, triples));
    const changed = marks.differing(set);
    if (!changed.size || ![...changed].every((place) => board.opens(place))) return false;
    const needed = set.filter(([, place]) => changed.has(place));
    this.#steps.record(marks, board.seq(), needed);
    board.submit(needed);
    this.changed();
    return true;
  }

  get canUndo() {
    return this.editable && this.#steps.canUndo;
  }

  get canRedo() {
    return this.editable && this.#steps.canRedo;
  }

  undo() {
    this.#reverse("undo");
  }

  redo() {
    this.#reverse("redo");
  }

  /** @param {"undo" | "redo"} way */
  #reverse(way) {
    const { board } = this;
    const reversal = this.editable && this.#steps[way](board.marks(), board.seq());
    if (!reversal) return;
    board.submit(reversal.set, reversal.base);
    board.skipped(reversal.skipped);
    this.changed();
  }
}
