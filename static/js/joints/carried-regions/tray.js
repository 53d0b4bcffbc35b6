/** The panel's markup. What is in it, and what its buttons do, is decided elsewhere. */

import { gettext } from "../../language.js";
import { button, html, redraw } from "../../view/dom.js";
import { cellCount } from "../../view/wording.js";
import { thumbnail } from "./pictures.js";
import { squaresOf } from "./sheets.js";

/**
 * @typedef {object} Action
 * @property {string} text
 * @property {string} [name] for a screen reader, where the text alone would not do
 * @property {() => void} run
 * @property {boolean} [primary]
 *
 * @typedef {object} Card
 * @property {string} label
 * @property {string} [shape]
 * @property {string} state
 * @property {boolean} [held]
 * @property {Action} [take] what pressing the picture does
 * @property {Action[]} actions
 *
 * @typedef {{heading: string, note: string, urgent?: boolean, cards: Card[],
 *   actions: Action[]}} Shelf
 */

/** @type {Record<string, string | undefined>} Any other state is already in words. */
const STATES = {
  solution: gettext("solution"),
  traced: gettext("traced"),
  "not traced": gettext("not traced"),
  "not laid": gettext("not laid"),
  "lay anew": gettext("lay anew"),
  clashes: gettext("clashes"),
  inked: gettext("inked"),
  laid: gettext("laid"),
};

/** @param {Action} action */
function control({ text, name = text, run, primary }) {
  return button(
    { "aria-label": name, "data-key": name, class: primary ? "primary" : null },
    run,
    text,
  );
}

/** @param {string} shape */
function described(shape) {
  const rows = shape.split("/").map((line) => {
    const columns = [...line].flatMap((sign, index) => (sign === "#" ? [index + 1] : []));
    return columns.join(" ") || gettext("none");
  });
  return gettext("%(size)s. Columns in each row: %(rows)s", {
    size: cellCount(squaresOf({ shape }).length),
    rows: rows.join("; "),
  });
}

/**
 * A button's content: its name is heard, and its face is seen.
 * @param {string} name
 * @param {Element[]} face
 */
function named(name, face) {
  for (const part of face) part.setAttribute("aria-hidden", "true");
  return [...face, html("span", { class: "visually-hidden" }, name)];
}

/** @param {Card} card */
function drawCard({ label, shape, state, held, take, actions }) {
  const words = STATES[state] ?? state;
  const face = [thumbnail(shape), html("b", {}, label), html("small", {}, words)];
  const told = shape ? `${words}. ${described(shape)}` : words;
  const pressable = {
    "aria-description": told,
    "aria-pressed": Boolean(held),
    "data-key": label,
  };
  return html(
    "li",
    { "data-label": label, "data-state": state, "data-shape": shape },
    take
      ? button({ class: "face", ...pressable }, take.run, ...named(take.text, face))
      : html("div", { class: "face", role: "img", "aria-label": `${label}: ${told}` }, ...face),
    ...actions.map(control),
  );
}

/**
 * @param {HTMLElement} panel
 * @param {Shelf[]} shelves
 */
export function showTray(panel, shelves) {
  const { activeElement } = document;
  const focused = panel.contains(activeElement) && activeElement?.getAttribute("data-key");
  const drawn = redraw(panel, shelves, () =>
    shelves.map(({ heading, note, urgent, cards, actions }) =>
      html(
        "section",
        { class: "shelf" },
        html("h3", {}, heading),
        html("p", { class: urgent ? "warn" : "muted" }, note),
        html("div", { class: "doings" }, ...actions.map(control)),
        html("ul", {}, ...cards.map(drawCard)),
      ),
    ),
  );
  if (!drawn || !focused) return;
  const twin = [...panel.querySelectorAll("button")].find(({ dataset }) => dataset.key === focused);
  (twin ?? panel).focus({ preventScroll: true });
}
