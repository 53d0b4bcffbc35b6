import { orTick, tickStroke } from "../tools/ticks.js";
import { distance } from "./points.js";

/** @import {Editor} from "./editor.js" */
/** @import {Point} from "./scene.js" */
/** @import {Viewport} from "./viewport.js" */

/**
 * @typedef {object} Pointer
 * @property {number} id
 * @property {Point} pixel
 * @property {string} type "mouse", "pen" or "touch"
 * @property {number} button
 * @property {boolean} shift
 * @property {boolean} control Ctrl, or Cmd on a Mac.
 *
 * @typedef {(from: Point, to: Point) => void} Drag Takes pixels.
 */

/** Pixels that a tap may wander and still be a tap. */
const SLOP = { mouse: 3, other: 8 };
/** Pixels inside the window's edge at which a drag begins to pan, since a finger cannot pass it. */
const BRINK = 10;

/** Turns pointers into strokes, selections, pans and zooms. One draws; two move the view. */
export class Gestures {
  /** @type {Map<number, Point>} */
  #down = new Map();
  /** @type {{id: number, type: string, last: Point, moved: boolean, drag: Drag} | null} */
  #active = null;
  #cursorBefore = "";
  /** Whether the drag selects. */
  #ranging = false;
  #editor;
  #viewport;

  /**
   * @param {Editor} editor
   * @param {Viewport} viewport
   */
  constructor(editor, viewport) {
    this.#editor = editor;
    this.#viewport = viewport;
  }

  /** @param {Pointer} pointer */
  press(pointer) {
    // A hand that rests on the glass while the pen draws is no second finger.
    if (this.#active?.type === "pen" && pointer.type === "touch") return;
    if (pointer.type === "pen") {
      this.abandon();
      this.#down.clear();
    }
    this.#down.set(pointer.id, pointer.pixel);
    if (this.#down.size > 1) {
      this.abandon();
      return;
    }
    this.#cursorBefore = this.#editor.selection.cursor;
    this.#ranging = false;
    const drag = this.#begin(pointer);
    const { id, type, pixel } = pointer;
    this.#active = drag && { id, type, last: pixel, moved: false, drag };
  }

  /**
   * @param {Pointer} pointer
   * @returns {boolean} whether the pointer is down
   */
  move({ id, pixel }) {
    const before = this.#down.get(id);
    if (!before) return false;
    this.#down.set(id, pixel);
    const other = [...this.#down].find(([otherId]) => otherId !== id)?.[1];
    const active = this.#active;
    if (other) {
      this.#pinch(other, before, pixel);
    } else if (active) {
      active.moved ||=
        distance(active.last, pixel) > SLOP[active.type === "mouse" ? "mouse" : "other"];
      if (active.moved) {
        active.drag(active.last, pixel);
        active.last = pixel;
      }
    }
    return true;
  }

  /** @param {Pointer} pointer */
  release(pointer) {
    this.move(pointer);
    this.#down.delete(pointer.id);
    if (this.#active?.id !== pointer.id) return;
    this.#active = null;
    this.#editor.endStroke();
  }

  /**
   * While a stroke or a selection is held at the window's edge, bring more of the board under it.
   * @param {number} pixels how far
   * @returns {boolean} whether the view moved
   */
  creep(pixels) {
    const [active, viewport] = [this.#active, this.#viewport];
    if (!active?.moved || !(this.#editor.stroke || this.#ranging)) return false;
    const { last } = active;
    const before = viewport.toPixel([0, 0]);
    const [dx, dy] = viewport.axes.map(
      ({ window: [low, high] }, n) => +(last[n] < low + BRINK) - +(last[n] > high - BRINK),
    );
    viewport.panBy([dx * pixels, dy * pixels]);
    const [x, y] = viewport.toPixel([0, 0]).map((at, n) => at - before[n]);
    if (!x && !y) return false;
    active.drag([last[0] + x, last[1] + y], last);
    return true;
  }

  /** @param {Pointer} pointer that the browser has taken away */
  cancel({ id }) {
    this.#down.delete(id);
    if (this.#active?.id === id) this.abandon();
  }

  /** @param {Pick<Pointer, "pixel" | "control">} pointer */
  doubleClick({ pixel, control }) {
    const editor = this.#editor;
    const cell = editor.geometry.cellAt(this.#viewport.toBoard(pixel));
    if (cell && editor.tool.selects && editor.selecting) editor.selectAlike(cell, { add: control });
  }

  /** Drop the drag in progress, leaving no trace of it. */
  abandon() {
    if (this.#active) this.#editor.selection.moveTo(this.#cursorBefore);
    this.#active = null;
    this.#editor.stroke = null;
  }

  /**
   * @param {Pointer} pointer
   * @returns {Drag | null}
   */
  #begin(pointer) {
    const editor = this.#editor;
    const viewport = this.#viewport;
    if (pointer.button === 1) return (a, b) => viewport.panBy([b[0] - a[0], b[1] - a[1]]);
    const taken = editor.takePress(pointer);
    if (taken) return taken;
    const point = viewport.toBoard(pointer.pixel);
    const cell = editor.geometry.cellAt(point);
    const right = pointer.button === 2;
    const selects = editor.selecting || !editor.editable || pointer.shift || pointer.control;
    if (cell !== null && selects && !right) return this.#select(cell, pointer);
    const { geometry, marks, tool } = editor;
    const onRim = geometry.spotAt(point) || (tool.onRim && geometry.cellNear(point));
    if (cell === null && (selects || !(onRim || geometry.seamAt(point)))) {
      const label = editor.geometry.labelAt(point);
      if (label?.clue) return this.#tick(label.clue);
      if (label) {
        editor.selection.cover(label.lane.cells, { add: pointer.control || pointer.shift });
        return null;
      }
    }
    if (!editor.editable) return null;
    const { swapButtons, clickCycles } = editor.preferences;
    const mouse = pointer.type === "mouse";
    const secondary = right !== (mouse && swapButtons && !editor.selecting);
    const press = { point, secondary, cycles: !mouse || clickCycles, brush: editor.brush };
    editor.stroke = orTick(geometry, marks, point, tool.begin(press, marks));
    if (cell !== null) editor.selection.moveTo(cell);
    if (!editor.stroke) return null;
    return (from, to) => {
      editor.stroke?.extend(viewport.toCells(from), viewport.toCells(to));
      const reached = editor.geometry.cellAt(viewport.toCells(to));
      if (reached !== null) editor.selection.moveTo(reached);
    };
  }

  /**
   * @param {string} cell
   * @param {Pointer} pointer
   * @returns {Drag}
   */
  #select(cell, { shift, control }) {
    const { selection, geometry } = this.#editor;
    selection.moveTo(cell, { extend: shift, add: control });
    // Shift+click extends the range from where it was, but Shift+drag draws a new one.
    let restart = shift;
    this.#ranging = true;
    return (_, to) => {
      const reached = geometry.cellAt(this.#viewport.toCells(to));
      if (reached === null || reached === selection.cursor) return;
      if (restart) selection.moveTo(cell, { add: control });
      restart = false;
      selection.moveTo(reached, { extend: true });
    };
  }

  /**
   * @param {string} clue
   * @returns {Drag | null}
   */
  #tick(clue) {
    const editor = this.#editor;
    if (!editor.editable) return null;
    editor.stroke = tickStroke(editor.geometry, editor.marks, clue);
    return (a, b) => editor.stroke?.extend(this.#viewport.toBoard(a), this.#viewport.toBoard(b));
  }

  /**
   * @param {Point} still the finger that did not move
   * @param {Point} from
   * @param {Point} to
   */
  #pinch(still, from, to) {
    /** @type {Point} */
    const middle = [(still[0] + from[0]) / 2, (still[1] + from[1]) / 2];
    const factor = Math.max(1, distance(still, to)) / Math.max(1, distance(still, from));
    this.#viewport.zoomBy(factor, middle);
    this.#viewport.panBy([(to[0] - from[0]) / 2, (to[1] - from[1]) / 2]);
  }
}
