/** Counts down from the seconds that the server gave, whatever time of day the device shows. */

import { formatClock } from "../view/times.js";

/** @type {WeakMap<Element, number[]>} */
const shownAt = new WeakMap();

export function countDown() {
  // The monotonic clock may stand still while the device sleeps, and the other may be set back.
  const now = [performance.now(), Date.now()];
  for (const time of document.querySelectorAll("[data-counts-from]")) {
    const since = shownAt.get(time) ?? now;
    shownAt.set(time, since);
    const passed = Math.max(now[0] - since[0], now[1] - since[1]);
    const left = Number(time.getAttribute("data-counts-from")) - passed / 1000;
    time.textContent = formatClock(Math.max(0, Math.ceil(left)));
  }
}
