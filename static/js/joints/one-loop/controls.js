import { gettext } from "../../language.js";
import { button, byId, html, setAttributes, setText, svg } from "../../view/dom.js";
import { stateOf } from "./threads.js";

/** @import {Group} from "../group.js" */
/** @import {KnotEditor} from "./editor.js" */

const ICONS = {
  follow: "M3 19h4a4 4 0 0 0 4-4v-3a4 4 0 0 1 4-4h6m-4-4 4 4-4 4",
  all: "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z",
  one: "M3 8V3h5m8 0h5v5m0 8v5h-5m-8 0H3v-5m5-8h8v8H8z",
};
const STATES = {
  open: null,
  used: gettext("used"),
  unused: gettext("ruled out"),
  torn: gettext("whose ends disagree"),
};
const QUADRANTS = [
  gettext("Top left quadrant"),
  gettext("Top right quadrant"),
  gettext("Bottom left quadrant"),
  gettext("Bottom right quadrant"),
];
const HELP = [
  [gettext("Drag out along a thread"), gettext("Use it, which marks both its ends.")],
  [
    gettext("Click or tap a thread"),
    gettext("Use it. The right button, or a second tap, rules it out."),
  ],
  [gettext("Drag between the grids"), gettext("Pan.")],
  ["J", gettext("Jump to the other end of the thread at the cursor.")],
  ["F", gettext("Fit all the grids in the window, or this one.")],
  [
    gettext("An arrow out of the grid, with the pen down"),
    gettext("Draw the thread there, and go along it."),
  ],
];

/** What the shared board adds to the page: two buttons, a line on the cursor, and its help. */
export class Controls {
  #editor;
  #where = html("span", { id: "knot-where", class: "muted" });
  #fitIcon = svg("path");
  #follow;
  #fit;

  /**
   * @param {KnotEditor} editor
   * @param {Group} group
   * @param {AbortSignal} signal takes them away again
   */
  constructor(editor, group, signal) {
    this.#editor = editor;
    /**
     * @param {SVGElement} path
     * @param {() => void} act
     */
    const control = (path, act) => {
      const icon = svg("svg", { class: "icon", "aria-hidden": true }, path);
      const click = () => {
        act();
        group.changed();
      };
      return button({ class: "quiet" }, click, icon);
    };
    this.#follow = control(svg("path", { d: ICONS.follow }), () => group.announce(editor.follow()));
    this.#fit = control(this.#fitIcon, () => editor.switchView());
    const entries = HELP.flatMap(([input, effect]) => [
      html("dt", {}, input.length > 1 ? input : html("kbd", {}, input)),
      html("dd", {}, effect),
    ]);
    const help = [html("h3", {}, gettext("Threads")), html("dl", {}, ...entries)];
    byId("blanks").after(this.#where);
    byId("zoom-out").before(this.#follow, this.#fit);
    byId("help")
      .querySelector("h3")
      ?.before(...help);
    const readout = this.#where.closest(".readout");
    readout?.classList.add("knotted");
    signal.addEventListener("abort", () => {
      readout?.classList.remove("knotted");
      for (const element of [this.#where, this.#follow, this.#fit, ...help]) element.remove();
    });
  }

  show() {
    const { plane, camera, selection, marks, end = "" } = this.#editor;
    const [thread, far] = [plane.threadOf(end), plane.farEnd(end)];
    const values = { label: thread?.label, place: far && plane.name(plane.cellOf(far) ?? far) };
    const leads = far
      ? gettext("Thread %(label)s to %(place)s", values)
      : gettext("Thread %(label)s", values);
    const where = thread
      ? [leads, STATES[stateOf(marks, thread)]].filter(Boolean).join(", ")
      : QUADRANTS[plane.quadrantOf(selection.cursor)];
    setText(this.#where, where);
    this.#follow.disabled = !far;
    name(this.#follow, gettext("Follow the thread"), "J");
    name(this.#fit, camera.whole ? gettext("Fit this grid") : gettext("Fit all grids"), "F");
    setAttributes(this.#fitIcon, { d: camera.whole ? ICONS.one : ICONS.all });
  }
}

/**
 * @param {Element} control
 * @param {string} label
 * @param {string} key
 */
function name(control, label, key) {
  setAttributes(control, { "aria-label": label, title: `${label} (${key})` });
}
