import { appearance } from "../board/looks.js";
import { gettext, term } from "../language.js";
import { savePreferences } from "../preferences.js";
import { button, byId, html, redraw, setAttributes, setText, svg } from "./dom.js";
import { drawShape } from "./shapes.js";
import { listed } from "./wording.js";

/** @import {Editor} from "../board/editor.js" */
/** @import {Key} from "../tools/tool.js" */
/** @typedef {{editor: Editor | null, editable: boolean, listing: {slug: string} | null}} Hand */

const NEXT_ADVANCE = /** @type {const} */ ({ off: "right", right: "down", down: "off" });
const ADVANCE_SIGNS = { off: gettext("off"), right: "→", down: "↓" };

const ADVANCE_NAMES = {
  off: gettext("Advance after typing: off"),
  right: gettext("Advance after typing: right"),
  down: gettext("Advance after typing: down"),
};

/** The tools, the keypad and the editing buttons under the board. */
export class Toolbar {
  /** @type {Editor | null} */
  #editor = null;
  /** Counts the editors, since a puzzle gets a new one when it is corrected. */
  #editors = 0;
  #hand;
  #changed;

  /**
   * @param {Hand} hand
   * @param {Storage | null} storage
   * @param {() => void} changed
   * @param {(text: string) => void} warn
   */
  constructor(hand, storage, changed, warn) {
    this.#hand = hand;
    this.#changed = changed;
    /** @type {Record<string, (editor: Editor) => void>} */
    const actions = {
      undo: (editor) => editor.undo(),
      redo: (editor) => editor.redo(),
      trial: (editor) => editor.trial.begin(),
      reject: (editor) => editor.endTrial(false),
      accept(editor) {
        const { kept = [], replaced = [] } = editor.endTrial(true) ?? {};
        /** @param {string[]} places */
        const names = (places) => listed(places.map((place) => editor.geometry.name(place)));
        const conflicts = [
          kept.length &&
            gettext("Left as they are, since they changed during the trial: %(names)s.", {
              names: names(kept),
            }),
          replaced.length &&
            gettext("The trial replaced other marks in %(names)s.", { names: names(replaced) }),
        ].filter(Boolean);
        if (conflicts.length) warn(conflicts.join(" "));
      },
      select(editor) {
        editor.selecting = !editor.selecting;
      },
      brush(editor) {
        editor.brush = (editor.brush + 1) % editor.tool.brushes.length;
        editor.selecting = false;
      },
      advance({ preferences }) {
        preferences.advance = NEXT_ADVANCE[preferences.advance];
        savePreferences(storage, preferences);
      },
    };
    for (const [id, action] of Object.entries(actions)) {
      byId(id).addEventListener("click", this.#acting(action));
    }
  }

  show() {
    const { editor, editable, listing } = this.#hand;
    byId("toolbar").hidden = !editor || !editable;
    if (editor !== this.#editor) [this.#editor, this.#editors] = [editor, this.#editors + 1];
    const puzzle = [listing?.slug, this.#editors];
    const kit = [puzzle, editor?.tools.length]; // a joint rule may add a tool later
    redraw(byId("tools"), kit, () => (editor ? this.#toolButtons(editor) : []));
    const inHand = editor && [puzzle, editor.tool.name];
    redraw(byId("keypad"), inHand, () => (editor ? this.#keys(editor) : []));
    const brush = editor?.tool.brushes[editor.brush];
    redraw(byId("brush-sample"), [inHand, brush], () =>
      editor && brush ? [sample(editor, brush, editor.tool.edges !== null)] : [],
    );
    if (!editor) return;

    const { open, watching } = editor.trial;
    byId("trial").hidden = open;
    byId("accept").hidden = byId("reject").hidden = !open;
    byId("toolbar").inert = watching !== null;
    const modes = [open && gettext("Trial"), editor.penDown && gettext("Pen down")]
      .filter(Boolean)
      .join(" · ");
    setText(byId("mode"), watching === null ? modes : gettext("Only looking"));
    const typed = editor.geometry.drawing.filled || editor.tools[0].selects;
    byId("advance").hidden = !typed && editor.preferences.advance === "off";
    editor.tools.forEach((tool, index) => {
      setAttributes(byId("tools").children[index], { "aria-pressed": tool === editor.tool });
    });
    setAttributes(byId("select"), { "aria-pressed": editor.selecting });
    const name = brush ? term(brush.name) : gettext("none");
    setText(byId("brush-name"), gettext("Brush: %(name)s", { name }));
    const { advance } = editor.preferences;
    setAttributes(byId("advance"), { "data-on": advance !== "off" });
    setText(byId("advance-name"), ADVANCE_NAMES[advance]);
    setText(byId("advance-sign"), ADVANCE_SIGNS[advance]);
    byId("brush").hidden = editor.tool.brushes.length < 2;
    byId("undo", HTMLButtonElement).disabled = !editor.steps.canUndo;
    byId("redo", HTMLButtonElement).disabled = !editor.steps.canRedo;
  }

  /** @param {Editor} editor */
  #toolButtons({ tools }) {
    return tools.map((tool) =>
      button(
        { title: `${term(tool.name)} (${tool.key.toUpperCase()})` },
        this.#acting((editor) => editor.useTool(tool)),
        term(tool.name),
      ),
    );
  }

  /** @param {Editor} editor */
  #keys(editor) {
    const { keypad } = editor.tool;
    const keys = keypad.map((key) => {
      const { text } = key;
      const [name, plain] = [term(key.name), key.name === text];
      return button(
        { "aria-label": plain ? name : `${text}: ${name}`, title: name, "data-text": text },
        this.#acting(() => editor.tool.act?.(text) || editor.type(text)),
        ...(plain ? [name] : [sample(editor, key), html("small", {}, text)]),
      );
    });
    const erase = button(
      { "aria-label": gettext("Erase"), title: gettext("Erase (Delete)") },
      this.#acting(() => editor.erase()),
      svg("svg", { class: "icon", "aria-hidden": true }, svg("use", { href: "#icon-erase" })),
    );
    return [...keys, erase];
  }

  /** @param {(editor: Editor) => unknown} action */
  #acting(action) {
    return () => {
      if (this.#hand.editor) action(this.#hand.editor);
      this.#changed();
    };
  }
}

/**
 * A small cell that shows what a key writes.
 * @param {Editor} editor
 * @param {Key} key
 * @param {boolean} [onEdge]
 */
function sample({ geometry }, { layer = "", value = "" }, onEdge = false) {
  const reach = value ? 0.4 : 1.2; // a cross is drawn small
  /** @type {import("../board/scene.js").Point[]} */
  const level = [
    [-reach, 0],
    [reach, 0],
  ];
  const ends = onEdge ? { along: level, across: level } : undefined;
  const { fill, shapes } = appearance(geometry.drawing, new Map([[layer, value]]), ends);
  return svg(
    "svg",
    { class: "sample", viewBox: "-.5 -.5 1 1", "aria-hidden": true, "data-fill": fill },
    svg("rect", { x: -0.5, y: -0.5, width: 1, height: 1, class: `fill-${fill}` }),
    ...shapes.map(drawShape),
  );
}
