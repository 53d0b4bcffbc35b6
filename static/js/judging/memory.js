/** Conveniences kept in the browser. Where its storage is full or off, they are done without. */

/** @typedef {"localStorage" | "sessionStorage"} Store */

/**
 * @param {Store} store
 * @param {string} key
 */
export function recall(store, key) {
  try {
    return window[store].getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {Store} store
 * @param {string} key
 * @param {string} text
 */
export function remember(store, key, text) {
  try {
    window[store].setItem(key, text);
  } catch {
    // It is then not recalled.
  }
}
