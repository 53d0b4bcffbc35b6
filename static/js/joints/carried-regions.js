/** The clear sheets of "carried regions": tracing regions, carrying them on, and laying them. */

import { gettext, ngettext } from "../language.js";
import { redraw } from "../view/dom.js";
import { listenForDraft } from "./carried-regions/draft.js";
import { Grid } from "./carried-regions/grid.js";
import { overlay } from "./carried-regions/pictures.js";
import { shapeOf } from "./carried-regions/sheets.js";
import { shelvesOf } from "./carried-regions/shelves.js";
import { Stock } from "./carried-regions/stock.js";
import { PieceTool } from "./carried-regions/tool.js";
import { showTray } from "./carried-regions/tray.js";

/** @import {Editor} from "../board/editor.js" */
/** @import {BoardView} from "../view/board.js" */
/** @import {Draft} from "./carried-regions/draft.js" */
/** @import {Tracing} from "./carried-regions/sheets.js" */
/** @import {Group, Member} from "./group.js" */

export default class Tracings {
  static label = gettext("Tracings");
  static layout = /** @type {const} */ ("both");

  /** @type {Draft | null} */
  draft = null;
  /** @type {BoardView | null} */
  #view = null;
  /** @type {Map<string, Grid>} */
  #grids = new Map();

  /** @param {Group} group */
  constructor(group) {
    this.group = group;
    this.stock = new Stock(group);
    group.panel.classList.add("tray");
    for (const { slug, editor } of group.members) {
      const grid = new Grid(editor.geometry, group.aid[slug]);
      this.#grids.set(slug, grid);
      // An editor outlives this object, which is made anew whenever other puzzles come into sight.
      if (grid.part.role !== "first" && !toolOf(editor)) {
        editor.tools.push(new PieceTool(editor, grid, group));
      }
    }
  }

  /** @param {string} slug */
  gridOf(slug) {
    return /** @type {Grid} */ (this.#grids.get(slug));
  }

  get editor() {
    return this.group.current.editor;
  }

  get grid() {
    return this.gridOf(this.group.current.slug);
  }

  get tool() {
    return toolOf(this.editor);
  }

  get lying() {
    return this.grid.lying(this.editor.marks);
  }

  /**
   * @param {Editor} editor
   * @param {BoardView} view
   * @param {AbortSignal} signal
   */
  mounted(editor, view, signal) {
    const { changed, announce } = this.group;
    this.#view = view;
    this.draft = null;
    const drafter = { draft: () => this.draft, end: this.endDraft.bind(this), changed, announce };
    listenForDraft(editor, view, drafter, signal);
  }

  show() {
    if (!this.group.editable) this.draft = null;
    showTray(this.group.panel, shelvesOf(this));
    if (!this.#view) return;
    const { grid, lying } = this;
    const [held, drafted] = [this.tool?.held?.label, [...(this.draft?.cells ?? [])]];
    const { overlay: layer } = this.#view;
    redraw(layer, [lying, held, drafted, layer.childElementCount], () => [
      overlay(grid, lying, held, drafted),
    ]);
  }

  /**
   * Trace the region that is outlined round a cell.
   * @param {string} slug
   * @param {string} cell
   */
  trace(slug, cell) {
    const { editor, title } = /** @type {Member} */ (this.group.member(slug));
    const grid = this.gridOf(slug);
    const cells = grid.outlined(editor.marks, cell);
    if (cells) this.#keep(grid.part.gives[cell], cells);
    else
      this.group.warn(
        gettext("No region is outlined round %(cell)s in %(title)s. You can also draw it.", {
          cell,
          title,
        }),
      );
  }

  /**
   * @param {string} label
   * @param {string[]} cells
   */
  #keep(label, cells) {
    const kept = this.stock.keep({ label, shape: shapeOf(cells) });
    if (kept)
      this.group.announce(
        ngettext(
          "%(label)s is traced, with %(count)s cell.",
          "%(label)s is traced, with %(count)s cells.",
          cells.length,
          { label },
        ),
      );
    return kept;
  }

  /**
   * @param {string} label
   * @param {string} [cell] one that is known to be in it
   */
  beginDraft(label, cell) {
    this.draft = { label, cells: new Set(cell ? [cell] : []) };
    if (cell) this.editor.selection.moveTo(cell);
    this.group.layout = "both";
    this.group.panel.scrollTo(0, 0);
    this.#toBoard();
  }

  /** @param {boolean} keep */
  endDraft(keep) {
    const { draft } = this;
    if (keep && !draft?.cells.size) this.group.warn(gettext("Pick at least one cell."));
    else if (!keep || (draft && this.#keep(draft.label, [...draft.cells]))) this.draft = null;
    this.#toBoard();
  }

  /** The label for a piece that is drawn freehand. */
  spareLabel() {
    const stock = this.stock.all();
    let number = 1;
    while (stock.has(`own${number}`)) number++;
    return `own${number}`;
  }

  /** @param {Tracing} tracing */
  take(tracing) {
    this.tool?.take(tracing);
    if (this.group.layout === "panel") this.group.layout = "board";
    this.#toBoard();
  }

  inkAll() {
    this.tool?.inkAll();
    this.group.changed();
  }

  #toBoard() {
    this.group.changed();
    // Only once the page is drawn, since the board may be hidden until then.
    queueMicrotask(() => this.#view?.element.focus({ preventScroll: true }));
  }
}

/** @param {Editor} editor */
function toolOf({ tools }) {
  return tools.find((tool) => tool instanceof PieceTool);
}
