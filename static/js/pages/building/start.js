/** Repeats a typed start in UTC and as a time to wait, so that a wrong zone shows at once. */

import { gettext, LOCALE } from "../../language.js";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/**
 * What clocks in the zone read at a moment, as if that reading were in UTC.
 * @param {number} moment
 * @param {string} timeZone
 */
function reading(moment, timeZone) {
  return Date.parse(`${new Date(moment).toLocaleString("sv", { timeZone }).replace(" ", "T")}Z`);
}

/**
 * None where a change of clocks skips the time, and two where it repeats it.
 * @param {string} local
 * @param {string} zone
 */
function moments(local, zone) {
  const typed = Date.parse(`${local}Z`);
  const guesses = [typed - DAY, typed + DAY].map((near) => typed - (reading(near, zone) - near));
  return [...new Set(guesses)].filter((moment) => reading(moment, zone) === typed);
}

/** @param {number} moment */
function describe(moment) {
  const minutes = Math.round((moment - Date.now()) / MINUTE);
  const [days, hours] = [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24];
  const wait = [
    days && gettext("%(days)s d", { days }),
    hours && gettext("%(hours)s h", { hours }),
    gettext("%(minutes)s min", { minutes: minutes % 60 }),
  ].filter(Boolean);
  const utc = new Date(moment).toLocaleString(LOCALE, {
    dateStyle: "medium",
    timeStyle: "short",
    timeZone: "UTC",
  });
  return minutes < 0
    ? gettext("That is %(utc)s UTC, which has passed.", { utc })
    : gettext("That is %(utc)s UTC, in %(wait)s.", { utc, wait: wait.join(" ") });
}

export function echoStart() {
  const [echo, time, zone] = ["start-echo", "id_starts_at", "id_zone"].map((id) =>
    document.getElementById(id),
  );
  if (!(echo && time instanceof HTMLInputElement && zone instanceof HTMLSelectElement)) return;
  const show = () => {
    echo.hidden = !/^2\d{3}-/.test(time.value);
    if (echo.hidden) return;
    try {
      const found = moments(time.value, zone.value);
      echo.textContent =
        found.length === 1
          ? describe(found[0])
          : gettext("Clocks change at that hour; give it in UTC.");
    } catch {
      echo.hidden = true; // the server knows a zone that this browser does not
    }
  };
  for (const field of [time, zone]) field.addEventListener("input", show);
  show();
}
