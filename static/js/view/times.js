/** Moments and lengths of time, as they are shown. */

import { LOCALE, ngettext } from "../language.js";

const FORMAT = new Intl.DateTimeFormat(LOCALE, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
  timeZoneName: "short",
});

/**
 * A moment in the device's zone, which is named.
 * @param {string} iso
 */
export function withZone(iso) {
  return FORMAT.format(new Date(iso));
}

/**
 * Such as 4:05 or 1:30:00.
 * @param {number} seconds a whole number
 */
export function formatClock(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}

/**
 * Time that is left. It rounds up, so that 0:00 means that time is over.
 * @param {number} seconds
 */
export function formatSeconds(seconds) {
  const whole = Math.ceil(seconds);
  const days = Math.floor(whole / 86_400);
  return days < 2 ? formatClock(whole) : ngettext("%(count)s day", "%(count)s days", days);
}
