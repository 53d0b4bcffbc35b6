import { byId, setAttributes } from "./dom.js";

const DRAWERS = ["puzzles", "rules", "team"];

/**
 * On a narrow screen the side panels take the board's place, one at a time.
 * @param {string | null} name null for the board
 */
export function openDrawer(name) {
  setAttributes(document.body, { "data-drawer": name });
  for (const other of DRAWERS)
    setAttributes(byId(`open-${other}`), { "aria-expanded": other === name });
}

/** @param {() => void} changed */
export function bindDrawers(changed) {
  for (const name of DRAWERS) {
    byId(`open-${name}`).addEventListener("click", () => {
      openDrawer(document.body.dataset.drawer === name ? null : name);
      changed();
    });
  }
}
