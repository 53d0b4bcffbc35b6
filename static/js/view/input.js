import { Gestures } from "../board/gestures.js";
import { Keys } from "../board/keys.js";
import { gettext, ngettext } from "../language.js";
import { listed } from "./wording.js";

/** @import {Editor} from "../board/editor.js" */
/** @import {Pointer} from "../board/gestures.js" */
/** @import {Requests} from "../board/keys.js" */
/** @import {Point} from "../board/scene.js" */
/** @import {BoardView} from "./board.js" */

/** A drag that rests at the window's edge pans by so many pixels at each beat. */
const CREEP = { pixels: 8, ms: 40, afterMs: 250 };

/**
 * Feed the browser's pointer, key and clipboard events to an editor.
 * @param {BoardView} view
 * @param {Editor} editor
 * @param {Requests & {changed: () => void, warn: (text: string) => void}} page
 * @param {AbortSignal} signal ends the listening
 * @param {Element} [idle] has the focus when keys are for the board, though it has not
 */
export function listen(view, editor, page, signal, idle = document.body) {
  const { element, viewport } = view;
  const gestures = new Gestures(editor, viewport);
  const keys = new Keys(editor, page);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let beat;
  function creep() {
    const moved = gestures.creep(CREEP.pixels);
    beat = moved ? setTimeout(creep, CREEP.ms) : undefined;
    if (moved) page.changed();
  }
  signal.addEventListener("abort", () => gestures.abandon());
  element.tabIndex = 0;

  /**
   * @template {keyof HTMLElementEventMap} K
   * @param {K} type
   * @param {(event: HTMLElementEventMap[K]) => boolean | void} handle returns false to ignore it
   * @param {HTMLElement} [target]
   */
  function on(type, handle, target = element) {
    /** @param {HTMLElementEventMap[K]} event */
    const listener = (event) => {
      if (handle(event) === false) return;
      event.preventDefault();
      page.changed();
    };
    target.addEventListener(type, listener, { signal, passive: false });
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point}
   */
  function pixelOf({ clientX, clientY }) {
    const { left, top } = element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  /**
   * @param {PointerEvent} event
   * @returns {Pointer}
   */
  function pointerOf(event) {
    const { pointerId: id, pointerType: type, button, shiftKey: shift } = event;
    const control = event.ctrlKey || event.metaKey;
    return { id, type, button, shift, control, pixel: pixelOf(event) };
  }

  /** Whether keys are for the board: it has the focus, or nothing has. */
  const attended = () => [element, idle].some((e) => e === document.activeElement);

  on("pointerdown", (event) => {
    if (event.button > 2) return false;
    element.focus({ preventScroll: true });
    element.setPointerCapture(event.pointerId);
    gestures.press(pointerOf(event));
    return true;
  });
  on("pointermove", (event) => {
    if (event.buttons && !beat) beat = setTimeout(creep, CREEP.afterMs);
    // A busy page gets one event for several samples, and a curved drag needs them all.
    for (const sample of event.getCoalescedEvents?.() ?? []) gestures.move(pointerOf(sample));
    return gestures.move(pointerOf(event));
  });
  on("pointerup", (event) => gestures.release(pointerOf(event)));
  on("pointercancel", (event) => gestures.cancel(pointerOf(event)));
  on("lostpointercapture", (event) => gestures.cancel(pointerOf(event)));
  on("dblclick", (event) =>
    gestures.doubleClick({ pixel: pixelOf(event), control: event.ctrlKey || event.metaKey }),
  );
  on("contextmenu", () => true);
  // Or a quick stroke counts as a fling, and the next tap only stops it.
  on("touchmove", (event) => event.cancelable);
  on("wheel", (event) => {
    const unit = event.deltaMode ? 30 : 1;
    const [dx, dy] = [event.deltaX * unit, event.deltaY * unit];
    if (event.ctrlKey || event.metaKey) {
      viewport.zoomBy(Math.exp(-Math.max(-30, Math.min(30, dy)) / 120), pixelOf(event));
    } else if (viewport.zoom > 1) {
      viewport.panBy(event.shiftKey && !dx ? [-dy, 0] : [-dx, -dy]);
    } else return false;
    return true;
  });

  on(
    "keydown",
    (event) => {
      const { key, code, shiftKey: shift } = event;
      // A dialog's button that is disabled while it sends drops the focus to the body.
      if (event.target !== element && document.querySelector("dialog:modal")) return false;
      if (!attended() || (key === "Tab" && event.target !== element)) return false;
      const alt = event.altKey || event.getModifierState("AltGraph");
      const control = event.ctrlKey || event.metaKey;
      const numLock = event.getModifierState("NumLock");
      if (!keys.press({ key, code, shift, alt, control, numLock })) return false;
      if (signal.aborted) return true;
      if (attended()) element.focus({ preventScroll: true });
      viewport.reveal(editor.geometry.cell(editor.selection.cursor).centre);
      return true;
    },
    document.body,
  );

  /** @param {ClipboardEvent} event */
  function copy(event) {
    const proseSelected = document.activeElement !== element && `${document.getSelection()}`;
    const text = attended() && !proseSelected ? editor.copy() : null;
    if (text === null) return false;
    // An empty string would leave the clipboard as it was.
    event.clipboardData?.setData("text/plain", text || "\n");
    if (event.type === "cut") editor.cut();
    return true;
  }

  /** @param {ClipboardEvent} event */
  function paste({ clipboardData }) {
    if (!attended() || !clipboardData?.types.includes("text/plain")) return false;
    const pasted = editor.paste(clipboardData.getData("text/plain"));
    if (!pasted) return false;
    const { rejected, outside } = pasted;
    const names = listed(rejected.map((place) => editor.geometry.name(place)));
    const faults = [
      rejected.length
        ? gettext("Not pasted, since the value does not suit this puzzle: %(names)s.", { names })
        : "",
      outside
        ? ngettext(
            "%(count)s pasted value fell outside the board.",
            "%(count)s pasted values fell outside the board.",
            outside,
          )
        : "",
    ];
    if (rejected.length || outside) page.warn(faults.join(" ").trim());
    return true;
  }

  // With nothing editable in focus, browsers send these to the body.
  on("copy", copy, document.body);
  on("cut", copy, document.body);
  on("paste", paste, document.body);
}
