import { gettext } from "../../language.js";
import { EntryTool } from "../../tools/entry.js";
import { listed } from "../../view/wording.js";
import { cleared, LAID, placeOf, squareOf, squaresOf, stored } from "./sheets.js";

/** @import {Editor} from "../../board/editor.js" */
/** @import {Keystroke} from "../../board/keys.js" */
/** @import {Marks} from "../../board/marks.js" */
/** @import {Triple} from "../../board/scene.js" */
/** @import {Press, Stroke} from "../../tools/tool.js" */
/** @import {Grid, Lying} from "./grid.js" */
/** @import {Square, Tracing} from "./sheets.js" */

/** @type {Record<string, Square | undefined>} */
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** Slides the pieces that lie on a board, and inks their outlines. Nothing can turn them. */
export class PieceTool extends EntryTool {
  /** The label of the piece in hand. */
  holding = "";
  #editor;
  #grid;
  #page;

  /**
   * @param {Editor} editor
   * @param {Grid} grid
   * @param {{announce: (text: string) => void, warn: (text: string) => void}} page
   */
  constructor(editor, grid, page) {
    const spec = { kind: "piece", name: "Piece", key: "m", layers: [], choices: [], numbers: null };
    super({ ...spec, drag: "paint", modal: true }, editor.geometry);
    this.#editor = editor;
    this.#grid = grid;
    this.#page = page;
    const words = grid.part.role === "last" ? ["Ink", "Next"] : ["Ink"];
    this.keypad = words.map((text) => ({ text, name: text }));
  }

  get #pieces() {
    return this.#grid.lying(this.#editor.marks);
  }

  /** The piece in hand, while this is the tool. */
  get held() {
    if (this.#editor.tool !== this) return undefined;
    const pieces = this.#pieces;
    const only = this.#grid.part.role === "last" ? undefined : pieces[0];
    return pieces.find(({ label }) => label === this.holding) ?? only;
  }

  /**
   * Take a piece in hand. One that is not on the board yet is laid at the cursor.
   * @param {Tracing} tracing
   */
  take(tracing) {
    const editor = this.#editor;
    editor.useTool(this);
    editor.selecting = false;
    this.holding = tracing.label;
    const lying = this.#pieces.find(({ label }) => label === tracing.label);
    const [[row, column], [[, aside]]] = [squareOf(editor.selection.cursor), squaresOf(tracing)];
    this.#put(tracing, lying?.at ?? [row, column - aside]);
  }

  /**
   * @param {Tracing} tracing
   * @param {number[]} at
   */
  #put(tracing, at) {
    const editor = this.#editor;
    const set = stored(editor.marks, LAID, this.#grid.within(tracing, at));
    if (!set.length)
      this.#page.warn(gettext("No more pieces can lie on this board. Lift one first."));
    editor.commit(set);
    const { held } = this;
    const first = held?.cells.find((cell) => this.geometry.cells.has(cell));
    if (!held || !first) return;
    editor.selection.moveTo(first);
    const values = { label: held.label, cell: first, clashes: listed(held.clashes) };
    this.#page.announce(
      held.clashes.length
        ? gettext("%(label)s begins at %(cell)s. It clashes at %(clashes)s.", values)
        : gettext("%(label)s begins at %(cell)s.", values),
    );
  }

  /** @param {string} cell */
  #under(cell) {
    const { held } = this;
    return held?.cells.includes(cell) ? held : this.#pieces.findLast((p) => p.cells.includes(cell));
  }

  /**
   * A drag slides the piece that it begins on. Elsewhere it fetches the piece in hand.
   * @param {Press} press
   * @param {Marks} marks
   * @returns {Stroke | null}
   */
  begin({ point, secondary }, marks) {
    const grid = this.#grid;
    let reached = grid.squareAt(point);
    const under = this.#under(placeOf(reached));
    const piece = under ?? this.held;
    if (!piece || secondary) return null;
    this.holding = piece.label;
    const grip = under ? reached : squaresOf(piece)[0];
    return {
      extend(_, to) {
        reached = grid.squareAt(to);
      },
      marks() {
        const at = piece.at.map((start, n) => start + reached[n] - grip[n]);
        return stored(marks, LAID, grid.within(piece, at));
      },
    };
  }

  /** @param {Keystroke} stroke */
  press({ key, shift, control, alt }) {
    if (shift || control || alt || !this.#editor.editable) return false;
    const { held } = this;
    const step = STEPS[key];
    if (held && step) this.#put(held, [held.at[0] + step[0], held.at[1] + step[1]]);
    else if (held && key === "Enter") this.act("Ink");
    else if (key.toLowerCase() === "n") this.act("Next");
    else if (key === " ") this.#hold(held ? undefined : this.#under(this.#editor.selection.cursor));
    else if (key === "Escape" && this.#grid.part.role === "last" && held) this.#hold(undefined);
    else if (key === "Escape") this.#editor.useTool(this.#editor.tools[0]);
    else return false;
    return true;
  }

  /** @param {Lying | undefined} piece */
  #hold(piece) {
    this.holding = "";
    if (piece) this.take(piece);
    else if (!this.held) this.#page.announce(gettext("No piece is in hand."));
  }

  /** @param {string} word */
  act(word) {
    const [pieces, { held }] = [this.#pieces, this];
    if (word === "Next") this.#hold(pieces[(held ? pieces.indexOf(held) + 1 : 0) % pieces.length]);
    else if (word === "Ink") this.#ink(held ? [held] : []);
    else return false;
    return true;
  }

  inkAll() {
    this.#ink(this.#pieces);
  }

  looseEnds() {
    const wet = this.#pieces.filter(({ inked }) => !inked).map(({ label }) => label);
    return wet.length ? [gettext("laid but not inked: %(labels)s", { labels: listed(wet) })] : [];
  }

  /** @param {Lying[]} pieces */
  #ink(pieces) {
    const editor = this.#editor;
    const fitting = pieces.filter(({ clashes }) => !clashes.length);
    const others = pieces.filter((piece) => !fitting.includes(piece)).map(({ label }) => label);
    editor.commit(fitting.flatMap(({ cells }) => this.#grid.ink(editor.marks, cells)));
    if (!pieces.length) this.#page.warn(gettext("Take a piece first."));
    else if (others.length)
      this.#page.warn(
        gettext("Not inked, because of a clash: %(labels)s.", { labels: listed(others) }),
      );
    else
      this.#page.announce(
        gettext("Inked %(labels)s.", { labels: listed(fitting.map(({ label }) => label)) }),
      );
    // Next come the puzzle's own borders.
    if (fitting.length && this.#grid.part.role !== "last") editor.useTool(editor.tools[0]);
  }

  /**
   * Erasing lifts the piece in hand, and leaves its ink.
   * @param {Marks} marks
   * @param {string[]} _places
   * @param {string} text
   * @returns {Triple[]}
   */
  fill(marks, _places, text) {
    const { held } = this;
    return held && !text ? cleared(marks, LAID, held.label) : [];
  }
}
