/** Phrases that several parts of the page share. */

const NAMES_LISTED = 40;

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string[]} names */
export function listed(names) {
  const more = names.length - NAMES_LISTED;
  return names.slice(0, NAMES_LISTED).join(", ") + (more > 0 ? ` and ${more} more` : "");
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
