import { gettext } from "../language.js";
import { LineTool } from "./line.js";

/** @import {Editor} from "../board/editor.js" */
/** @import {Direction} from "../board/geometry.js" */
/** @import {Keystroke, Requests} from "../board/keys.js" */
/** @import {Marks} from "../board/marks.js" */
/** @import {Edge, Triple} from "../board/scene.js" */
/** @import {Press, Stroke} from "./tool.js" */

const RING = "o";

/** Carries a given object along, and leaves a line, an arrowhead and a ring. Else it draws lines. */
export default class MoveTool extends LineTool {
  /** @type {string | null} Where the object that the keys carry came from. */
  #held = null;

  /**
   * From an object's own cell a drag starts afresh, and from its ring it goes on.
   * @param {Press} press
   * @param {Marks} marks
   * @returns {Stroke | null}
   */
  begin(press, marks) {
    this.#held = null;
    const { geometry } = this;
    const cell = geometry.cellAt(press.point);
    const usual = super.begin(press, marks);
    const old = cell && !press.secondary && press.brush === 0 && this.#routeAt(cell, marks);
    if (!old) return usual;
    const onEdge = geometry.edgeAt(press.point, 0.15);
    let route = old.slice(0, old.indexOf(cell) + 1);
    let still = true;
    return {
      extend: (from, to) => {
        for (const next of geometry.trace(from, to)) {
          still &&= next === cell;
          route = this.#led(route, next);
        }
      },
      marks: (ended) => {
        if (!still) return this.#replacing(old, route);
        if (onEdge) return usual?.marks(ended) ?? [];
        if (!ended || route.length > 1) return [];
        // A click takes an object's move back, or else notes that it stays.
        const stays = old.length === 1 && !marks.get("symbol", cell);
        return [...this.#marks(old, false), ...(stays ? this.#marks(route, true) : [])];
      },
    };
  }

  /**
   * Space or Enter picks an object up, arrows carry it, and Space or Enter puts it down.
   * @param {Keystroke} stroke
   * @param {Editor} editor
   * @param {Requests} page
   */
  press({ key, shift, control, alt }, editor, page) {
    const { selection, geometry, marks } = editor;
    if (shift || control || alt || selection.side) return false;
    const old = this.#routeAt(selection.cursor, marks);
    if (old?.[0] !== this.#held || key === "Escape") this.#held = null;
    if (!old) return false;
    if (key === " " || key === "Enter") {
      this.#held = this.#held ? null : old[0];
      if (!this.#held) editor.commit(this.#marks(old, true));
      page.announce(
        this.#held
          ? gettext("Carrying %(start)s", { start: old[0] })
          : gettext("%(start)s ends at %(end)s", { start: old[0], end: old.at(-1) }),
      );
    } else if (key === "Delete" || key === "Backspace") {
      return editor.commit(this.#marks(old, false));
    } else if (this.#held && key.startsWith("Arrow")) {
      const way = /** @type {Direction} */ (key.slice(5).toLowerCase());
      const here = old.slice(0, old.indexOf(selection.cursor) + 1);
      const route = this.#led(here, geometry.step(selection.cursor, way) ?? selection.cursor);
      editor.commit(this.#replacing(old, route));
      selection.moveTo(route[route.length - 1]);
    } else return false;
    return true;
  }

  /** @param {string} cursor */
  aimAt(cursor) {
    const { centre } = this.geometry.cell(cursor);
    return this.#held ? [centre, centre] : undefined;
  }

  /**
   * The route after a step to a cell. Going back shortens it, and other objects are in the way.
   * @param {string[]} route
   * @param {string} cell
   */
  #led(route, cell) {
    if (route.includes(cell)) return route.slice(0, route.indexOf(cell) + 1);
    const open =
      this.geometry.sharedEdge(route[route.length - 1], cell) && !this.spec.objects?.includes(cell);
    return open ? [...route, cell] : route;
  }

  /**
   * The cells of the path that starts or ends in a cell.
   * @param {string} cell
   * @param {Marks} marks
   */
  #routeAt(cell, marks) {
    const { objects = [] } = this.spec;
    const route = [cell];
    for (;;) {
      const onward = this.geometry
        .walls(route[route.length - 1])
        .filter(({ place }) => marks.get("line", place))
        .flatMap(({ cells }) => cells.filter((other) => !route.includes(other)));
      if (onward.length !== 1) break;
      route.push(onward[0]);
    }
    if (objects.includes(cell)) return route;
    return objects.includes(route[route.length - 1]) ? route.reverse() : null;
  }

  /**
   * @param {string[]} old
   * @param {string[]} route
   */
  #replacing(old, route) {
    const set = [...this.#marks(old, false), ...this.#marks(route, route.length > 1)];
    return [...new Map(set.map((mark) => [`${mark[0]} ${mark[1]}`, mark])).values()];
  }

  /**
   * @param {string[]} route
   * @param {boolean} drawn or else erased
   * @returns {Triple[]}
   */
  #marks(route, drawn) {
    const end = route[route.length - 1];
    const steps = route.slice(1).flatMap((cell, index) => {
      const { place, cells } = /** @type {Edge} */ (this.geometry.sharedEdge(route[index], cell));
      return /** @type {Triple[]} */ ([
        ["line", place, drawn ? 1 : null],
        ["direction", place, drawn && cell === end ? cells.indexOf(route[index]) + 1 : null],
      ]);
    });
    return [...steps, ["symbol", end, drawn ? RING : null]];
  }
}
