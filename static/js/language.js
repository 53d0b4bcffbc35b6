/**
 * Text in the reader's language. A page that is not in English loads Django's catalog first.
 * A message is a whole sentence in one string literal, with `%(name)s` for what varies.
 */

/**
 * @typedef {Record<string, string | number | null | undefined>} Values
 * @typedef {{gettext(text: string): string,
 *   ngettext(one: string, many: string, count: number): string}} Catalog
 */

const { django } = /** @type {{django?: Catalog}} */ (globalThis);

/** For `Intl`. */
export const LOCALE = django ? document.documentElement.lang : "en-GB";

/** @type {Map<string, string>} */
const terms = new Map();

/**
 * @param {string} text
 * @param {Values} [values]
 */
export function gettext(text, values = {}) {
  return filled(django?.gettext(text) ?? text, values);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count chooses between them, and is the value of `%(count)s`
 * @param {Values} [values]
 */
export function ngettext(one, many, count, values = {}) {
  const text = django?.ngettext(one, many, count) ?? (count === 1 ? one : many);
  return filled(text, { count, ...values });
}

/**
 * What the engine calls a tool, a mark or a clue. Its phrases are put together from those in
 * terms.js, and any other part stays as it is.
 * @param {string} phrase
 */
export function term(phrase) {
  if (!django) return phrase;
  const known = terms.get(phrase) ?? phrase.replace(/[^,;: ][^,;:]*/g, termPart);
  terms.set(phrase, known);
  return known;
}

/**
 * @param {string} part
 * @returns {string}
 */
function termPart(part) {
  const pattern = part.replace(/\d+/, "%(number)s");
  const whole = django?.gettext(pattern) ?? pattern;
  if (whole !== pattern) return filled(whole, { number: /\d+/.exec(part)?.[0] });
  const [thing, side] = part.split(" at its ");
  if (side) return gettext("%(thing)s at its %(side)s", { thing: term(thing), side: term(side) });
  // Between its numbers, as in "black cell 3 down".
  return /\d/.test(part) ? part.replace(/\b[a-z][a-z -]*[a-z]\b/g, term) : part;
}

/**
 * In one pass, so that a value is never taken for a placeholder.
 * @param {string} text
 * @param {Values} values
 */
function filled(text, values) {
  return text.replace(/%\((\w+)\)s/g, (_, name) => String(values[name]));
}
