import { makeTools } from "../tools/kinds.js";
import { Geometry } from "./geometry.js";
import { placesOf } from "./marks.js";
import { least } from "./points.js";
import { Selection } from "./selection.js";
import { isShared, Trial } from "./trial.js";
import { fromTsv, toTsv } from "./tsv.js";
import { UndoStack } from "./undo.js";

/** @import {Preferences} from "../preferences.js" */
/** @import {Stroke, Tool} from "../tools/tool.js" */
/** @import {Direction} from "./geometry.js" */
/** @import {Marks} from "./marks.js" */
/** @import {Scene, Triple} from "./scene.js" */

/**
 * @typedef {object} SharedBoard The team's board, as an editor needs it.
 * @property {number} person
 * @property {() => Marks} marks
 * @property {() => number} seq
 * @property {() => boolean} editable
 * @property {(set: Triple[], base?: number) => void} submit
 * @property {(places: string[]) => void} skipped Reports what an undo left alone.
 */

/** After this long a digit replaces the number, unless the solver is typing along a row. */
export const DIGIT_MS = 3000;

/** One person's work on one puzzle: their tool, their selection and their undo steps. */
export class Editor {
  /** @type {Stroke | null} */
  stroke = null;
  /** While the pen is down, the arrow keys carry the cursor's value along. */
  penDown = false;
  brush = 0;
  /** @type {Editor["store"] | null} Takes its edits while another editor stands in for it. */
  relay = null;
  #steps = new UndoStack();
  /** @type {{text: string, places: ReadonlySet<string>, recorded: boolean, at: number} | null} */
  #typing = null;
  #now;

  /**
   * @param {Scene} scene
   * @param {SharedBoard} board
   * @param {Preferences} preferences
   * @param {() => number} now monotonic milliseconds
   * @param {Geometry} [geometry]
   */
  constructor(scene, board, preferences, now, geometry = new Geometry(scene.drawing)) {
    this.#now = now;
    this.board = board;
    this.preferences = preferences;
    this.trial = new Trial(board);
    this.geometry = geometry;
    this.selection = new Selection(this.geometry);
    this.tools = makeTools(scene.tools, this.geometry);
    this.tool = this.tools[0];
    // A diagram may begin with places that are only for another notation.
    const { fixed } = scene.tools[0];
    const first = scene.drawing.rows?.flat().find((place) => !fixed?.includes(place));
    if (first) this.selection.moveTo(first);
    /** Whether a drag selects instead of drawing. */
    this.selecting = this.tool.selects || preferences.dragSelects;
  }

  get editable() {
    return this.board.editable() && this.trial.watching === null;
  }

  get steps() {
    return this.trial.open ? this.trial.steps : this.#steps;
  }

  /** The board as it is graded. */
  get saved() {
    return this.board.marks();
  }

  /** The board with a trial and the drag in progress, as only this person sees it. */
  get marks() {
    return this.trial.marks.with(this.stroke?.marks() ?? []);
  }

  /** The vertex from which the arrow keys would draw along an edge. */
  get penAt() {
    const { vertex, side, cursor } = this.selection;
    if (!this.penDown || this.tool.edges?.nib.span !== "along") return undefined;
    return vertex ?? least((side ?? this.geometry.cell(cursor)).points, ([x, y]) => x + y);
  }

  /** What keys write with: the tool, or on an edge the part of it that draws there. */
  get #hand() {
    return (this.selection.side && this.tool.edges) || this.tool;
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
    this.selection.side = null;
    this.selecting = tool.selects || this.preferences.dragSelects;
    this.#typing = null;
  }

  /**
   * Store one edit as one undo step, in the trial if one is open.
   * @param {Triple[]} set
   * @param {{amends?: boolean}} [how]
   * @returns {boolean} whether anything changed
   */
  commit(set, { amends = false } = {}) {
    return this.#store(this.trial.open ? this.trial.divert(set) : set, this.steps, amends);
  }

  /**
   * Store one edit as it is, past any trial.
   * @param {Triple[]} set
   * @param {boolean} [amends]
   * @returns {boolean}
   */
  store(set, amends) {
    return this.#store(set, this.steps, amends);
  }

  /**
   * A subclass is offered each key and each press before any tool.
   * @param {import("./keys.js").Keystroke} _stroke
   * @param {import("./keys.js").Requests} _page
   */
  takeKey(_stroke, _page) {
    return false;
  }

  /**
   * @param {import("./gestures.js").Pointer} _pointer
   * @returns {import("./gestures.js").Drag | null}
   */
  takePress(_pointer) {
    return null;
  }

  /**
   * Accept or reject the trial, as one undo step.
   * @param {boolean} accept
   */
  endTrial(accept) {
    if (!this.editable) return null;
    const ending = this.trial.end(accept);
    this.#store(ending.set, this.#steps);
    return ending;
  }

  /**
   * @param {Triple[]} set
   * @param {UndoStack} steps
   * @param {boolean} [amends]
   */
  #store(set, steps, amends = false) {
    this.#typing = null;
    if (this.relay) return this.relay(set, amends);
    const marks = this.board.marks();
    const changed = marks.differing(set);
    if (!this.editable || !changed.size) return false;
    const needed = set.filter(([, place]) => changed.has(place));
    steps.record(marks, this.board.seq(), needed, amends);
    this.board.submit(needed);
    return true;
  }

  endStroke() {
    const set = this.stroke?.marks(true) ?? [];
    this.stroke = null;
    this.commit(set);
  }

  /**
   * Type a character into every selected cell.
   * @param {string} character
   * @param {Tool} [tool]
   * @returns {boolean} whether the tool has a use for it
   */
  type(character, tool = this.#hand) {
    const typed = character.normalize("NFKC");
    const begun = this.midNumber && tool === this.tool ? this.#typing : null;
    const longer = begun && tool.accepts(begun.text + typed) ? begun : null;
    const text = (longer?.text ?? "") + typed;
    if (!tool.accepts(text)) return false;
    // A key that cannot lengthen the number starts the next cell.
    if (begun && !longer) this.advance();
    const amends = longer?.recorded ?? false;
    const recorded = this.#fill(tool, text, amends) || amends;
    const { places, side } = this.selection;
    // The colour that was last chosen is the one that a drag goes on with.
    if (tool === this.tool && tool.spec.secondary === null && !tool.spec.cycles) {
      this.brush = Math.max(
        0,
        tool.brushes.findIndex((brush) => brush.text === text),
      );
    }
    if (tool.awaitsMore(text)) this.#typing = { text, places, recorded, at: this.#now() };
    else if (!side && tool.spec.kind !== "pencil") this.advance();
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
    const { selection, geometry, tool, marks, penAt } = this;
    const from = selection.cursor;
    /** @type {string[]} */
    const path = [];
    if (penAt && !how.extend) {
      let way = geometry.walk(penAt, direction);
      for (; way; way = how.far ? geometry.walk(way.to, direction) : undefined) {
        const { place, cells } = way.edge;
        path.push(place);
        selection.moveTo(cells.includes(selection.cursor) ? selection.cursor : cells[0]);
        selection.vertex = way.to;
      }
    } else {
      selection.step(direction, how);
      if (!this.penDown || how.extend) return;
      const passed = how.far ? geometry.ray(from, direction) : [from, selection.cursor];
      if (!tool.edges) {
        this.commit(passed.flatMap((place) => tool.write(place, tool.read(marks, from))));
        return;
      }
      passed.slice(1).forEach((place, index) => {
        const shared = geometry.sharedEdge(place, passed[index]);
        if (shared) path.push(shared.place);
      });
    }
    const start = penAt ?? geometry.cell(from).centre;
    this.commit(tool.edges?.along(path, marks, this.brush === 1, start) ?? []);
  }

  /** Clear the selection of this tool's marks, or, if it has none, of the other tools'. */
  erase() {
    const { side, places } = this.selection;
    const walls = side ? [side] : [...places].flatMap((place) => this.geometry.walls(place));
    return [this.tool, ...this.tools.slice(1)].some(
      (tool) =>
        this.#fill(tool, "") ||
        this.commit(walls.flatMap(({ place }) => tool.edges?.write(place, "") ?? [])),
    );
  }

  backspace() {
    if (this.erase() || this.preferences.advance === "off") return;
    this.advance(true);
    this.erase();
  }

  cycle() {
    const { side, cursor } = this.selection;
    const tool = this.#hand;
    if (tool.spec.choices.length) this.#fill(tool, tool.next(this.marks, side?.place ?? cursor));
  }

  /**
   * Select every cell that holds the same entry as one, whether typed or given.
   * @param {string} cell
   * @param {{add?: boolean}} [how]
   */
  selectAlike(cell, how) {
    const { geometry, marks } = this;
    // Pencil marks are no entries, so with a pencil in hand the tool that it drafts for reads.
    const tool = [this.tool, ...this.tools].find((t) => t.selects && t.spec.kind !== "pencil");
    if (!tool) return;
    /** @param {string} place */
    const entry = (place) => {
      // A number given in a cell that still takes an entry is a clue, such as a region's sum.
      if (tool.opens(place)) return tool.read(marks, place);
      const labels = geometry.cell(place).given?.split(", ");
      return labels?.findLast((label) => tool.accepts(label));
    };
    const wanted = entry(cell);
    const alike = geometry.order.filter((place) => entry(place) === wanted);
    if (wanted) this.selection.cover(alike, how);
  }

  /** Give the whole selection the value of the cell where it began. */
  fillSelection() {
    const { tool, selection } = this;
    const text = tool.read(this.marks, selection.anchor);
    this.commit([...selection.places].flatMap((place) => tool.write(place, text)));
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

  /**
   * What going back to an earlier state would change. Trials stay as they are.
   * @param {Marks} earlier
   */
  changesTo(earlier) {
    return this.saved.changesTo(earlier).filter(isShared);
  }

  /** @param {Marks} earlier */
  restore(earlier) {
    return this.store(this.changesTo(earlier));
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
    const reversal = this.steps[way](this.board.marks(), this.board.seq());
    if (!reversal) return;
    if (reversal.set.length) this.board.submit(reversal.set, reversal.base);
    if (reversal.skipped.length) this.board.skipped(reversal.skipped);
    const cell = placesOf(reversal.set).find((place) => this.geometry.cells.has(place));
    if (cell && !this.selection.places.has(cell)) this.selection.moveTo(cell);
  }

  /**
   * @param {Tool} tool
   * @param {string} text
   * @param {boolean} [amends]
   */
  #fill(tool, text, amends = false) {
    const { side, places } = this.selection;
    return this.commit(tool.fill(this.marks, side ? [side.place] : [...places], text), { amends });
  }
}
