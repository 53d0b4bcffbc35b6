/** Phrases that several parts of the page share. */

import { gettext, ngettext } from "../language.js";

const NAMES_LISTED = 40;
const HUES = 6;

/** @type {Map<number, number>} By person. */
const hues = new Map();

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
 * The class that gives a person the same colour on every screen, unless a teammate has it there.
 * @param {number} person
 */
export function hueOf(person) {
  const taken = [...hues.values()];
  let hue = person;
  while (taken.includes(hue % HUES) && hue < person + HUES) hue++;
  if (!hues.has(person)) hues.set(person, hue % HUES);
  return `hue-${hues.get(person)}`;
}
