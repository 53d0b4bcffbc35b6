import { blankCells, layersWorked } from "../board/counts.js";
import { gettext, ngettext } from "../language.js";
import { byId, html, redraw, setAttributes, setText } from "./dom.js";
import { hueOf, initials } from "./wording.js";

/** @import {Editor} from "../board/editor.js" */
/** @import {Session} from "../session.js" */
/** @import {Listing} from "../sync/catalogue.js" */

const STATES = { claimed: gettext("claimed"), solved: gettext("solved") };

/**
 * The puzzles by section, each with its points, its blank cells and who is on it.
 * @param {Session} session
 */
export function showPuzzleList(session) {
  const { listings, listing } = session;
  const list = byId("puzzle-list");
  redraw(list, listings, () => listings.flatMap(drawRow));
  const { mates } = session.presence;
  list.querySelectorAll("a").forEach((link, index) => {
    const { slug, points } = listings[index];
    const [, worth, progress, people] = link.children;
    const editor = session.editorOf(slug);
    const blank = editor && blankCells(editor);
    const { checks, claims, cancelled } = session.attempt.value ?? {};
    const state = claims?.[slug] ? "claimed" : checks?.[slug]?.correct ? "solved" : null;
    const current = slug === listing?.slug || null;
    setAttributes(link, { "aria-current": current, "data-blank": blank, "data-state": state });
    const told = cancelled?.includes(slug) ? gettext("cancelled") : state && STATES[state];
    setText(progress, told ?? (editor ? describeProgress(editor, blank) : "…"));
    const value = checks?.[slug]?.value ?? points;
    setText(worth, points ? ngettext("%(count)s pt", "%(count)s pts", value) : "");
    const here = mates.filter(({ puzzle }) => puzzle === slug);
    redraw(
      people,
      here.map(({ person }) => person),
      () =>
        here.map(({ person, name }) =>
          html(
            "span",
            { class: `avatar ${hueOf(person)}`, role: "img", title: name, "aria-label": name },
            initials(name),
          ),
        ),
    );
  });
}

/**
 * What the puzzle in sight is worth.
 * @param {Session} session
 */
export function describeValue({ listing, attempt }) {
  if (!listing?.points) return "";
  if (attempt.value?.cancelled.includes(listing.slug)) return gettext("Cancelled");
  const { correct, value = listing.points } = attempt.value?.checks[listing.slug] ?? {};
  const worth =
    value === listing.points
      ? ngettext("%(count)s point", "%(count)s points", value)
      : ngettext("%(value)s of %(count)s point", "%(value)s of %(count)s points", listing.points, {
          value,
        });
  return correct ? gettext("Solved · %(worth)s", { worth }) : worth;
}

/**
 * @param {Editor} editor
 * @param {number | null} blank null where cells may stay empty
 */
function describeProgress(editor, blank) {
  if (blank === null) return layersWorked(editor).length ? gettext("begun") : gettext("not begun");
  return blank ? gettext("%(count)s blank", { count: blank }) : gettext("none blank");
}

/**
 * @param {Listing} listing
 * @param {number} index
 * @param {Listing[]} listings
 */
function drawRow({ slug, title, section, section_title }, index, listings) {
  const link = html(
    "a",
    { href: `#${slug}`, "data-puzzle": slug },
    html("span", { class: "title", title }, title),
    html("span", { class: "points" }),
    html("span", { class: "progress" }),
    html("span", { class: "people" }),
  );
  const opensSection = section !== listings[index - 1]?.section;
  const namesake = title === section_title && section !== listings[index + 1]?.section;
  if (opensSection && namesake) link.classList.add("apart");
  return opensSection && !namesake ? [html("h3", {}, section_title), link] : [link];
}
