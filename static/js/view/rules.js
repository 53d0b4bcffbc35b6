import { byId, html, redraw } from "./dom.js";

/** @import {Session} from "../session.js" */

/**
 * Beside the board: the instructions for its section, or else its genre's rules.
 * @param {Session} session
 */
export function showRules({ listing, catalogue }) {
  const puzzle = listing && catalogue.puzzles.get(listing.slug);
  for (const id of ["rules", "open-rules"]) byId(id).hidden = !puzzle;
  redraw(byId("rules-text"), puzzle ? [puzzle.section, puzzle.genre_name] : null, () => {
    if (!puzzle) return [];
    const section = [...byId("instructions").querySelectorAll("section.rules")].find(
      (candidate) => candidate.getAttribute("data-section") === puzzle.section,
    );
    if (!section) {
      const rules = puzzle.rules.split("\n").map((rule) => html("p", {}, rule));
      return [html("h2", {}, puzzle.genre_name), ...rules];
    }
    const copy = /** @type {Element} */ (section.cloneNode(true));
    for (const element of [copy, ...copy.querySelectorAll("[id]")]) element.removeAttribute("id");
    return [copy];
  });
}
