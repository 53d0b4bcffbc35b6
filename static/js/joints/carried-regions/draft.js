import { gettext } from "../../language.js";

/** @import {Editor} from "../../board/editor.js" */
/** @import {Point} from "../../board/scene.js" */
/** @import {BoardView} from "../../view/board.js" */

/**
 * @typedef {{label: string, cells: Set<string>}} Draft A tracing that is drawn cell by cell.
 *
 * @typedef {object} Drafter
 * @property {() => Draft | null} draft
 * @property {(keep: boolean) => void} end
 * @property {() => void} changed
 * @property {(text: string) => void} announce
 */

/**
 * While there is a draft, it takes the board's input. It is no tool, since a board that is handed
 * in has none, and can still be traced from.
 * @param {Editor} editor
 * @param {BoardView} view
 * @param {Drafter} drafter
 * @param {AbortSignal} signal
 */
export function listenForDraft({ geometry, selection }, { element, viewport }, drafter, signal) {
  /** @type {{id: number, last: Point, adding: boolean} | null} */
  let drag = null;

  /**
   * @template {keyof HTMLElementEventMap} K
   * @param {K} type
   * @param {(event: HTMLElementEventMap[K], draft: Draft) => boolean} handle
   */
  function on(type, handle) {
    /** @param {HTMLElementEventMap[K]} event */
    const listener = (event) => {
      const draft = drafter.draft();
      if (!draft || !handle(event, draft)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      drafter.changed();
    };
    element.addEventListener(type, listener, { signal, capture: true });
  }

  /** @param {PointerEvent} event */
  function pointOf({ clientX, clientY }) {
    const { left, top } = element.getBoundingClientRect();
    return viewport.toCells([clientX - left, clientY - top]);
  }

  /** @type {(event: PointerEvent, draft: Draft) => boolean} */
  const extend = (event, { cells }) => {
    if (drag?.id !== event.pointerId) return false;
    const point = pointOf(event);
    for (const cell of geometry.trace(drag.last, point)) {
      cells[drag.adding ? "add" : "delete"](cell);
      selection.moveTo(cell);
    }
    drag.last = point;
    return true;
  };

  on("pointerdown", (event, draft) => {
    if (event.button === 1) return false;
    element.focus({ preventScroll: true });
    element.setPointerCapture(event.pointerId);
    const last = pointOf(event);
    drag = { id: event.pointerId, last, adding: !draft.cells.has(geometry.cellAt(last) ?? "") };
    return extend(event, draft);
  });
  on("pointermove", extend);
  for (const type of ["pointerup", "pointercancel"]) {
    element.addEventListener(type, () => (drag = null), { signal });
  }
  on("keydown", ({ key }, { cells }) => {
    const { cursor } = selection;
    const step = /^Arrow(\w+)/.exec(key)?.[1].toLowerCase();
    if (step) {
      selection.step(/** @type {import("../../board/geometry.js").Direction} */ (step));
      viewport.reveal(geometry.cell(selection.cursor).centre);
    } else if (key === " ") {
      if (!cells.delete(cursor)) cells.add(cursor);
      drafter.announce(
        cells.has(cursor)
          ? gettext("%(cell)s is in.", { cell: cursor })
          : gettext("%(cell)s is out.", { cell: cursor }),
      );
    } else if (key === "Enter" || key === "Escape") drafter.end(key === "Enter");
    else return false;
    return true;
  });
}
