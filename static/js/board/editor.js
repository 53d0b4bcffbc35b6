import { makeTools } from "../tools/kinds.js";
import { Geometry } from "./geometry.js";
import { placesOf } from "./marks.js";
import { Selection } from "./selection.js";
import { fromTsv, toTsv } from "./tsv.js";
import { UndoStack } from "./undo.js";

/** @import {Preferences} from "../preferences.js" */
/** @import {Stroke, Tool} from "../tools/tool.js" */
/** @import {Direction} from "./geometry.js" */
/** @import {Marks} from "./marks.js" */
/** @import {Scene, Triple} from "./scene.js" */

/**
 * @typedef {object} SharedBoard The team's board, as an editor needs it.
 * @property {() => Marks} marks
 * @property {() => number} seq
 * @property {() => boolean} editable
 * @property {(set: Triple[], base?: number) => void} submit
 * @property {(places: string[]) => void} skipped Reports what an undo left alone.
 */

/** After this long a digit replaces the number, unless the solver is typing along a row. */
const DIGIT_MS = 3000;

/** One person's work on one puzzle: their tool, their selection and their undo steps. */
export class Editor {
  /** @type {Stroke | null} */
  stroke = null;
  /** While the pen is down, the arrow keys carry the cursor's value along. */
  penDown = false;
  brush = 0;
  steps = new UndoStack();
  /** @type {{text: string, places: ReadonlySet<string>, recorded: boolean, at: number} | null} */
  #typing = null;
  #board;
  #now;

  /**
   * @param {Scene} scene
   * @param {SharedBoard} board
   * @param {Preferences} preferences
   * @param {() => number} now monotonic milliseconds
   */
  constructor(scene, board, preferences, now) {
    this.#now = now;
    this.#board = board;
    this.preferences = preferences;
    this.geometry = new Geometry(scene.drawing);
    this.selection = new Selection(this.geometry);
    this.tools = makeTools(scene.tools, this.geometry);
    this.tool = this.tools[0];
    /** Whether a drag selects instead of drawing. */
    this.selecting = this.tool.selects || preferences.dragSelects;
  }

  get editable() {
    return this.#board.editable();
  }

  /** The board with the drag in progress, which only this person sees. */
  get marks() {
    return this.#board.marks().with(this.stroke?.marks() ?? []);
  }

  /** Whether the number under the cursor would take another digit. */
  get midNumber() {
    const typing = this.#typing;
    return (
      typing?.places === this.selection.places &&
      (this.preferences.advance !== "off" || this.#now() - typing.at < DIGIT_MS) &&
      this.tool.read(this.marks, this.selection.cursor) === typing.text
    );
  }

  /** @param {Tool} tool */
  useTool(tool) {
    this.tool = tool;
    this.brush = 0;
    this.selecting = tool.selects || this.preferences.dragSelects;
    this.#typing = null;
  }

  /**
   * Store one edit as one undo step.
   * @param {Triple[]} set
   * @param {{amends?: boolean}} [how]
   * @returns {boolean} whether anything changed
   */
  commit(set, { amends = false } = {}) {
    this.#typing = null;
    const marks = this.#board.marks();
    const changed = marks.differing(set);
    if (!this.editable || !changed.size) return false;
    const needed = set.filter(([, place]) => changed.has(place));
    this.steps.record(marks, this.#board.seq(), needed, amends);
    this.#board.submit(needed);
    return true;
  }

  endStroke() {
    const set = this.stroke?.marks() ?? [];
    this.stroke = null;
    this.commit(set);
  }

  /**
   * Type a character into every selected cell.
   * @param {string} character
   * @param {Tool} [tool]
   * @returns {boolean} whether the tool has a use for it
   */
  type(character, tool = this.tool) {
    const typed = character.normalize("NFKC");
    const begun = this.midNumber && tool === this.tool ? this.#typing : null;
    const longer = begun && tool.accepts(begun.text + typed) ? begun : null;
    const text = (longer?.text ?? "") + typed;
    if (!tool.accepts(text)) return false;
    // A key that cannot lengthen the number starts the next cell.
    if (begun && !longer) this.advance();
    const amends = longer?.recorded ?? false;
    const recorded = this.#fill(tool, text, amends) || amends;
    const { places } = this.selection;
    if (tool.awaitsMore(text)) this.#typing = { text, places, recorded, at: this.#now() };
    else this.advance();
    return true;
  }

  /**
   * Move on from a single cell, if the solver has asked for that.
   * @param {boolean} [backwards]
   */
  advance(backwards = false) {
    this.#typing = null;
    const { advance } = this.preferences;
    if (advance !== "off" && this.selection.places.size === 1) {
      this.selection.advance(advance, backwards);
    }
  }

  /**
   * @param {Direction} direction
   * @param {{extend?: boolean, far?: boolean}} [how]
   */
  move(direction, how = {}) {
    const from = this.selection.cursor;
    this.selection.step(direction, how);
    if (!this.penDown || how.extend) return;
    const text = this.tool.read(this.marks, from);
    const passed = how.far ? this.geometry.ray(from, direction) : [this.selection.cursor];
    this.commit(passed.flatMap((place) => this.tool.write(place, text)));
  }

  /** Clear the selection of this tool's marks, or, if it has none, of the other tools'. */
  erase() {
    return [this.tool, ...this.tools.slice(1)].some((tool) => this.#fill(tool, ""));
  }

  backspace() {
    if (this.erase() || this.preferences.advance === "off") return;
    this.advance(true);
    this.erase();
  }

  cycle() {
    this.#fill(this.tool, this.tool.next(this.marks, this.selection.cursor));
  }

  /** Give the whole selection the value of the cell where it began. */
  fillSelection() {
    this.#fill(this.tool, this.tool.read(this.marks, this.selection.anchor));
  }

  /**
   * Repeat the selection's first row downwards, or its first column to the right.
   * @param {"down" | "right"} direction
   */
  fillAlong(direction) {
    const { places } = this.selection;
    const { marks, tool } = this;
    const set = [...places].flatMap((place) => {
      const behind = this.geometry.ray(place, direction === "down" ? "up" : "left");
      const source = behind.findLast((other) => places.has(other)) ?? place;
      return tool.write(place, tool.read(marks, source));
    });
    this.commit(set);
  }

  copy() {
    return toTsv(this.geometry, this.tool, this.marks, this.selection.places);
  }

  cut() {
    this.#fill(this.tool, "");
  }

  /** @param {string} text */
  paste(text) {
    const pasted = fromTsv(this.geometry, this.tool, text, this.selection.places);
    if (!pasted || !this.editable) return null;
    this.commit(pasted.set);
    this.selection.cover(pasted.covered);
    return pasted;
  }

  /** @param {Marks} earlier */
  restore(earlier) {
    return this.commit(this.#board.marks().changesTo(earlier));
  }

  undo() {
    this.#reverse("undo");
  }

  redo() {
    this.#reverse("redo");
  }

  /** @param {"undo" | "redo"} way */
  #reverse(way) {
    if (!this.editable || this.stroke) return;
    this.#typing = null;
    const reversal = this.steps[way](this.#board.marks(), this.#board.seq());
    if (!reversal) return;
    if (reversal.set.length) this.#board.submit(reversal.set, reversal.base);
    if (reversal.skipped.length) this.#board.skipped(reversal.skipped);
    const cell = placesOf(reversal.set).find((place) => this.geometry.cells.has(place));
    if (cell && !this.selection.places.has(cell)) this.selection.moveTo(cell);
  }

  /**
   * @param {Tool} tool
   * @param {string} text
   * @param {boolean} [amends]
   */
  #fill(tool, text, amends = false) {
    const set = [...this.selection.places].flatMap((place) => tool.write(place, text));
    return this.commit(set, { amends });
  }
}
