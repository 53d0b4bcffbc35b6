/** Phrases that several parts of the page share. */

import { gettext, ngettext } from "../language.js";

const NAMES_LISTED = 40;

/** @param {number} count */
export function cellCount(count) {
  return ngettext("%(count)s cell", "%(count)s cells", count);
}

/** @param {string[]} names */
export function listed(names) {
  const more = names.length - NAMES_LISTED;
  const some = names.slice(0, NAMES_LISTED).join(", ");
  return more > 0 ? gettext("%(some)s and %(more)s more", { some, more }) : some;
}

/** @param {string} name */
export function initials(name) {
  const words = name.trim().split(/\s+/);
  const ends = words.length > 1 ? [words[0], words[words.length - 1]] : words;
  return ends.map((word) => [...word][0]?.toUpperCase() ?? "").join("");
}

/**
 * The class that gives a person the same colour on every teammate's screen.
 * @param {number} person
 */
export function hueOf(person) {
  return `hue-${person % 6}`;
}
