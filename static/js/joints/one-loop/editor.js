import { Editor } from "../../board/editor.js";
import { placesOf } from "../../board/marks.js";
import { fromTsv, toTsv } from "../../board/tsv.js";
import { gettext } from "../../language.js";
import { join, joinMarks, split } from "../joined.js";
import { Camera } from "./camera.js";
import { kitOf } from "./kits.js";

/** @import {Direction} from "../../board/geometry.js" */
/** @import {Drag, Pointer} from "../../board/gestures.js" */
/** @import {Keystroke, Requests} from "../../board/keys.js" */
/** @import {Marks} from "../../board/marks.js" */
/** @import {Triple} from "../../board/scene.js" */
/** @import {Preferences} from "../../preferences.js" */
/** @import {Tool} from "../../tools/tool.js" */
/** @import {JoinedBoard} from "../joined.js" */
/** @import {Grid, Plane} from "./plane.js" */

export const LINE = "line";
/** How near to a thread a press must be, in cells. */
export const REACH = 0.45;
/** Pixels to a cell, below which a press is too coarse to draw with. */
const FINEST = { touch: 16, other: 9 };
const SIDES = { left: "left", right: "right", up: "top", down: "bottom" };

/** One person's work on all the grids, with one cursor, one trial and one run of undo steps. */
export class KnotEditor extends Editor {
  /** @type {Map<Grid, Tool[]>} */
  #kits = new Map();
  /** @type {(() => void) | null} What the press does, if it ends where it began. */
  #tap = null;
  #joined;

  /**
   * @param {Plane} plane
   * @param {JoinedBoard} board
   * @param {Preferences} preferences
   * @param {() => number} now
   */
  constructor(plane, board, preferences, now) {
    const [first] = plane.grids;
    super({ drawing: plane.drawing, tools: first.puzzle.tools }, board, preferences, now, plane);
    this.#joined = board;
    this.plane = plane;
    this.camera = new Camera(plane);
    this.equip(first);
  }

  /** The grid that has the cursor. */
  get grid() {
    return this.plane.gridOf(this.selection.cursor);
  }

  /** The end of a thread at the cursor. A corner may have two, and then the chosen edge tells. */
  get end() {
    const ends = this.plane.endsAt(this.selection.cursor);
    return (ends.find((edge) => edge === this.selection.side) ?? ends.at(0))?.place;
  }

  get marks() {
    return this.trial.marks.with(this.#completed(this.stroke?.marks() ?? []));
  }

  /**
   * Take a grid's tools, and among them the one that is named like the one in hand.
   * @param {Grid} grid
   */
  equip(grid) {
    const tools = this.#kits.get(grid) ?? kitOf(grid, this.plane);
    this.#kits.set(grid, tools);
    const like = tools.find(({ name }) => name === this.tool.name);
    this.tools = tools;
    if (like) this.tool = like;
    else this.useTool(tools[0]);
  }

  /**
   * @param {Triple[]} set
   * @param {{amends?: boolean}} [how]
   */
  commit(set, how) {
    return super.commit(this.#completed(set), how);
  }

  /**
   * With the far end of each thread, and without what is for a board that is locked.
   * @param {Triple[]} set
   */
  #completed(set) {
    const own = set.filter(([, place]) => this.#joined.opens(place));
    const places = new Set(placesOf(own));
    /** @type {Triple[]} */
    const far = own.flatMap(([layer, place, value]) => {
      const end = layer === LINE && this.plane.farEnd(place);
      return end && !places.has(end) && this.#joined.opens(end) ? [[layer, end, value]] : [];
    });
    return [...own, ...far];
  }

  /**
   * Go along the thread at the cursor.
   * @returns {string} what to announce
   */
  follow() {
    const far = this.plane.farEnd(this.end ?? "");
    if (!far) return gettext("No thread leads on from this cell.");
    this.#goTo(far);
    this.camera.reveal(this.plane.cell(this.selection.cursor).centre);
    return gettext("Along thread %(label)s to %(title)s", {
      label: this.plane.threadOf(far)?.label,
      title: this.grid.title,
    });
  }

  /** From the whole plane to the cursor's grid, or back. */
  switchView() {
    if (this.camera.whole) this.camera.fit(this.grid);
    else this.camera.fitAll();
  }

  /**
   * With the pen down, a step out of a grid draws the thread that leaves there.
   * @param {Direction} direction
   * @param {{extend?: boolean, far?: boolean}} [how]
   */
  move(direction, how = {}) {
    const { plane, selection, tool } = this;
    const end = plane
      .endsAt(selection.cursor)
      .find((edge) => plane.sideOf(selection.cursor, edge) === SIDES[direction])?.place;
    if (!end || !this.penDown || how.extend || !tool.edges) {
      super.move(direction, how);
      return;
    }
    this.commit(tool.edges.along([end], this.marks, this.brush === 1));
    selection.moveTo(plane.cellOf(plane.farEnd(end) ?? end) ?? selection.cursor);
  }

  /**
   * @param {Keystroke} stroke
   * @param {Requests} page
   */
  takeKey({ key, control, alt, shift }, page) {
    this.camera.resting = null;
    this.equip(this.grid);
    const { slug, editor } = this.grid;
    const cells = editor.geometry.order.map((cell) => join(slug, cell));
    const name = `${control ? "Ctrl " : ""}${key.toLowerCase()}`;
    if (alt || this.stroke) return false;
    if (name === "j") page.announce(this.follow());
    else if (name === "f") this.switchView();
    else if (name === "Ctrl a") this.selection.cover(cells);
    else if (name === "Ctrl home") this.selection.moveTo(cells[0], { extend: shift });
    else if (name === "Ctrl end") this.selection.moveTo(cells[cells.length - 1], { extend: shift });
    else return false;
    return true;
  }

  /**
   * Between the grids a drag pans, and a click marks a thread.
   * @param {Pointer} pointer
   * @returns {Drag | null}
   */
  takePress(pointer) {
    const { plane, camera } = this;
    const point = camera.toBoard(pointer.pixel);
    const grid = plane.gridAt(point, 0.2);
    const end = grid ? undefined : plane.endNear(point, REACH);
    this.#tap = null;
    if (camera.scale < FINEST[pointer.type === "touch" ? "touch" : "other"]) {
      const near = plane.gridAt(point, 2);
      if (near) this.#tap = () => this.#enter(near, plane.cellAt(point));
      return this.#pan;
    }
    if (grid) {
      this.equip(grid);
      return null;
    }
    if (!end) return this.#pan;
    const { swapButtons, clickCycles } = this.preferences;
    const mouse = pointer.type === "mouse";
    const crossing = ((pointer.button === 2) !== (mouse && swapButtons)) !== (this.brush === 1);
    const { edges } = this.tool;
    const draws = edges && this.editable && !this.selecting && !pointer.shift;
    this.#tap = () => {
      if (draws) this.#mark(end, crossing, !mouse || clickCycles);
      this.#goTo(end);
    };
    const beyond = plane.edges.get(end)?.beyond;
    if (!draws || !beyond || !plane.gridAt(point, 1.2)) return this.#pan;
    // From a thread's label, a drag draws into the grid.
    this.stroke = edges.drag(beyond, this.marks, crossing);
    return (from, to) => {
      this.#tap = null;
      this.stroke?.extend(camera.toCells(from), camera.toCells(to));
      const reached = plane.cellAt(camera.toCells(to));
      if (reached) this.selection.moveTo(reached);
    };
  }

  /** @type {Drag} */
  #pan = (from, to) => {
    this.#tap = null;
    this.camera.panBy([to[0] - from[0], to[1] - from[1]]);
  };

  endStroke() {
    const tap = this.#tap;
    const last = this.stroke?.marks(true).at(-1)?.[1] ?? "";
    this.#tap = null;
    super.endStroke();
    tap?.();
    // A drag out of a corner says which of its two threads is to be followed.
    const ends = this.plane.endsAt(this.selection.cursor);
    if (ends.length > 1 && ends.some(({ place }) => place === last)) this.#goTo(last);
  }

  /**
   * @param {string} end
   * @param {boolean} crossing
   * @param {boolean} cycles whether one button must reach both marks
   */
  #mark(end, crossing, cycles) {
    const [near, far] = [end, this.plane.farEnd(end) ?? end].map((at) => this.marks.get(LINE, at));
    const [first, second] = crossing ? [0, 1] : [1, 0];
    const steps = cycles ? [null, first, second] : [null, first];
    const at = steps.indexOf(/** @type {number | null} */ (near));
    // A thread whose ends disagree is first made whole.
    const next = near !== far ? (near ?? far) : at < 0 ? first : (steps[at + 1] ?? null);
    this.commit([[LINE, end, next]]);
  }

  /**
   * @param {Grid} grid
   * @param {string | null} cell
   */
  #enter(grid, cell) {
    this.selection.moveTo(cell ?? join(grid.slug, grid.editor.selection.cursor));
    this.camera.fit(grid);
  }

  /** @param {string} end */
  #goTo(end) {
    const { plane, selection } = this;
    selection.moveTo(plane.cellOf(end) ?? selection.cursor);
    if (plane.endsAt(selection.cursor).length > 1) selection.side = plane.edges.get(end) ?? null;
  }

  undo() {
    const before = this.saved;
    super.undo();
    this.#attend(before);
  }

  redo() {
    const before = this.saved;
    super.redo();
    this.#attend(before);
  }

  /**
   * Take the cursor to what has changed, if that is all in other grids.
   * @param {Marks} before
   */
  #attend(before) {
    const { plane, grid } = this;
    const cells = placesOf(before.changesTo(this.saved)).flatMap((at) => plane.cellOf(at) ?? []);
    if (cells.length && !cells.some((cell) => plane.gridOf(cell) === grid)) {
      this.selection.moveTo(cells[0]);
    }
  }

  /** The clipboard holds a block of one grid. */
  get #block() {
    const { slug, editor } = this.grid;
    const tool = editor.tools.find(({ name }) => name === this.tool.name) ?? editor.tools[0];
    const selected = [...this.selection.places].map(split).filter(([puzzle]) => puzzle === slug);
    return { slug, editor, tool, places: new Set(selected.map(([, place]) => place)) };
  }

  copy() {
    const { editor, tool, places } = this.#block;
    return toTsv(editor.geometry, tool, editor.marks, places);
  }

  /** @param {string} text */
  paste(text) {
    const { slug, editor, tool, places } = this.#block;
    const pasted = fromTsv(editor.geometry, tool, text, places);
    if (!pasted || !this.editable) return null;
    this.commit(joinMarks(slug, pasted.set));
    this.selection.cover(pasted.covered.map((place) => join(slug, place)));
    return { ...pasted, rejected: pasted.rejected.map((place) => join(slug, place)) };
  }
}
