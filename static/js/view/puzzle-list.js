import { blankCells } from "../board/counts.js";
import { byId, html, redraw, setAttributes, setText } from "./dom.js";
import { hueOf, initials } from "./wording.js";

/** @import {Session} from "../session.js" */
/** @import {Listing} from "../sync/catalogue.js" */

/**
 * The puzzles by section, each with its points, its blank cells and who is on it.
 * @param {Session} session
 */
export function showPuzzleList(session) {
  const { listings, listing } = session;
  const list = byId("puzzle-list");
  redraw(list, listings.length, () => listings.flatMap(drawRow));
  const { mates } = session.presence;
  list.querySelectorAll("a").forEach((link, index) => {
    const { slug } = listings[index];
    const [, , progress, people] = link.children;
    const editor = session.editorOf(slug);
    const blank = editor && blankCells(editor);
    setAttributes(link, { "aria-current": slug === listing?.slug || null, "data-blank": blank });
    const begun = editor?.saved.empty ? "not begun" : "begun";
    setText(progress, !editor ? "…" : blank === null ? begun : `${blank || "none"} blank`);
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
 * @param {Listing} listing
 * @param {number} index
 * @param {Listing[]} listings
 */
function drawRow({ slug, title, points, section, section_title }, index, listings) {
  const link = html(
    "a",
    { href: `#${slug}`, "data-puzzle": slug },
    html("span", { class: "title", title }, title),
    html("span", { class: "points" }, points ? `${points} ${points === 1 ? "pt" : "pts"}` : ""),
    html("span", { class: "progress" }),
    html("span", { class: "people" }),
  );
  const opensSection = section !== listings[index - 1]?.section;
  return opensSection ? [html("h3", {}, section_title), link] : [link];
}
