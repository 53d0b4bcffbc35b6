/** How one person likes the board to behave, kept in their browser. */

/**
 * @typedef {object} Preferences
 * @property {"off" | "right" | "down"} advance Where the cursor goes after a value is typed.
 * @property {boolean} dragSelects
 * @property {boolean} swapButtons
 * @property {boolean} clickCycles
 * @property {boolean} tabMoves
 * @property {boolean} pencilChords
 */

const KEY = "puzzlehall:preferences";

/** @type {Readonly<Preferences>} */
export const DEFAULTS = {
  advance: "off",
  dragSelects: false,
  swapButtons: false,
  clickCycles: false,
  tabMoves: false,
  pencilChords: true,
};

/**
 * @param {Storage | null} storage
 * @returns {Preferences}
 */
export function loadPreferences(storage) {
  try {
    return { ...DEFAULTS, ...JSON.parse(storage?.getItem(KEY) ?? "{}") };
  } catch {
    return { ...DEFAULTS };
  }
}

/**
 * @param {Storage | null} storage
 * @param {Preferences} preferences
 */
export function savePreferences(storage, preferences) {
  try {
    storage?.setItem(KEY, JSON.stringify(preferences));
  } catch {
    // They hold until the page is closed, and the outbox already reports full storage.
  }
}
