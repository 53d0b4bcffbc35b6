import { gettext } from "../language.js";
import { button, byId, html, setAttributes, svg } from "../view/dom.js";

/** @import {Group, Layout} from "./group.js" */

/** Gives a group's panel its place on the page, and the bar that switches between the two. */
export class Panel {
  #group;
  #bar;
  #switches;
  #steps;

  /**
   * @param {Group} group
   * @param {string} label
   */
  constructor(group, label) {
    this.#group = group;
    /** @type {[Layout, string][]} */
    const layouts = [
      ["board", gettext("Board")],
      ["both", gettext("Both")],
      ["panel", label],
    ];
    this.#switches = layouts.map(([layout, name]) => {
      const choose = () => {
        group.layout = layout;
        group.changed();
      };
      return button({ "data-layout": layout }, choose, name);
    });
    this.#steps = /** @type {const} */ (["undo", "redo"]).map((way) => {
      const name =
        way === "undo"
          ? gettext("Undo in %(label)s", { label })
          : gettext("Redo in %(label)s", { label });
      const icon = svg("use", { href: `#icon-${way}` });
      return button(
        { class: "quiet", "aria-label": name, title: name },
        () => group[way](),
        svg("svg", { class: "icon", "aria-hidden": true }, icon),
      );
    });
    this.#bar = html(
      "div",
      { id: "joint-bar" },
      html("div", { role: "group", "aria-label": gettext("Show") }, ...this.#switches),
      ...this.#steps,
    );
    group.panel.tabIndex = -1;
    group.panel.addEventListener("keydown", (event) => {
      const key = event.key.toLowerCase();
      const typing = event.target instanceof HTMLInputElement && event.target.type === "text";
      if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      event.stopPropagation();
      group[key === "z" && !event.shiftKey ? "undo" : "redo"]();
    });
    // The page hands the keyboard to the board after a click on any other button.
    group.panel.addEventListener("mousedown", (event) => event.stopPropagation());
  }

  attach() {
    byId("sheets").before(this.#bar);
    byId("sheets").append(this.#group.panel);
  }

  remove() {
    this.#bar.remove();
    this.#group.panel.remove();
    setAttributes(byId("stage"), { "data-layout": null });
  }

  show() {
    const group = this.#group;
    const empty = !group.panel.firstChild;
    const layout = empty ? "board" : group.layout;
    setAttributes(byId("stage"), { "data-layout": layout });
    this.#bar.hidden = empty;
    // Keys that nothing else takes go to the board, which must not be written to unseen.
    const idle = document.activeElement === document.body || document.activeElement?.id === "board";
    if (layout === "panel" && idle) group.panel.focus({ preventScroll: true });
    for (const choice of this.#switches) {
      setAttributes(choice, { "aria-pressed": choice.dataset.layout === layout });
    }
    const [undo, redo] = this.#steps;
    undo.hidden = redo.hidden = layout === "board" || !(group.canUndo || group.canRedo);
    [undo.disabled, redo.disabled] = [!group.canUndo, !group.canRedo];
  }
}
