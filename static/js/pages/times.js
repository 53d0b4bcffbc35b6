/** Moments are shown in the device's zone, which is named. */

import { LOCALE } from "../language.js";

/** @type {Intl.DateTimeFormatOptions} */
const MINUTES = {
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  timeZoneName: "short",
};
const FORMATS = {
  minutes: new Intl.DateTimeFormat(LOCALE, MINUTES),
  seconds: new Intl.DateTimeFormat(LOCALE, { ...MINUTES, second: "2-digit" }),
};

/**
 * Rewrites what the template filter `zoned` wrote in UTC, which stays as the tooltip.
 * @param {ParentNode} root
 */
export function localize(root) {
  for (const time of root.querySelectorAll("time[data-zoned]")) {
    const format = FORMATS[time.getAttribute("data-zoned") === "seconds" ? "seconds" : "minutes"];
    time.textContent = format.format(new Date(time.getAttribute("datetime") ?? ""));
  }
}
