import { gettext } from "../language.js";
import { byId, html, redraw } from "./dom.js";

/** @import {Session} from "../session.js" */

/**
 * Beside the board: the instructions for its section, its own rules, its note, its corrections
 * and its setter.
 * @param {Session} session
 */
export function showRules({ listing, catalogue }) {
  const puzzle = listing && catalogue.puzzles.get(listing.slug);
  for (const id of ["rules", "open-rules"]) byId(id).hidden = !puzzle;
  const shown = puzzle && [listing.slug, puzzle.version, listing.note, puzzle.setter];
  redraw(byId("rules-text"), shown ?? null, () => {
    if (!puzzle) return [];
    const [{ rules, setter, corrections }, { note }] = [puzzle, listing];
    const extras = [
      ...corrections.map(({ reason }) =>
        html("p", { class: "note" }, html("b", {}, gettext("Corrected: ")), reason),
      ),
      ...(note ? [html("p", { class: "note" }, html("b", {}, gettext("Note: ")), note)] : []),
      ...(setter ? [html("p", { class: "muted" }, gettext("Set by %(setter)s", { setter }))] : []),
    ];
    // The engine's rules are in English. An unverified puzzle's are its organizer's.
    const lang = puzzle.verified ? "en" : null;
    const own = [html("h2", { lang }, puzzle.genre_name), html("p", { class: "own", lang }, rules)];
    const section = [...byId("instructions").querySelectorAll("section.rules")].find(
      (candidate) => candidate.getAttribute("data-section") === puzzle.section,
    );
    if (!section) return [...extras, ...own];
    const copy = /** @type {Element} */ (section.cloneNode(true));
    for (const element of [copy, ...copy.querySelectorAll("[id]")]) element.removeAttribute("id");
    // A section may hold several genres, or one with several options. Only this puzzle's stay.
    const genres = [...copy.querySelectorAll(".genre")];
    if (!puzzle.verified) {
      // Its rules come only with the puzzle, and so are not among the instructions.
      for (const genre of genres) (genre.closest("details") ?? genre).remove();
      return [...extras, ...own, ...(copy.querySelector("p:not(.muted), figure") ? [copy] : [])];
    }
    if (genres.length > 1) {
      genres[0].replaceChildren(html("h3", { lang }, puzzle.genre_name), own[1]);
      for (const other of genres.slice(1)) other.remove();
    }
    return [...extras, copy];
  });
}
