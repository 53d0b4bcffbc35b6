import { gettext } from "../../language.js";
import { getJson } from "../../sync/api.js";
import { Feed } from "../../sync/feed.js";
import { cleared, LAID, LONGEST_SHAPE, SHEETS, sheetsOn, stored, TRACING } from "./sheets.js";

/** @import {Triple} from "../../board/scene.js" */
/** @import {Group} from "../group.js" */
/** @import {Tracing} from "./sheets.js" */

/** @typedef {Tracing & {puzzle: string, solution?: boolean}} Carried */

/** The tracings that this person has: on the boards in sight, and from the stages behind them. */
export class Stock {
  /** @type {Feed<{tracings: Carried[]}>} */
  #brought;
  #group;

  /** @param {Group} group */
  constructor(group) {
    this.#group = group;
    const { session } = group;
    this.#brought = new Feed({
      fetch: () => getJson(`${session.config.api}puzzles/${group.current.slug}/tracings/`),
      stamp: () => String(session.status?.scope?.moves),
      now: session.now,
      changed: group.changed,
    });
  }

  /** Whether what was brought from earlier stages is still to arrive. */
  get loading() {
    return Boolean(this.#group.session.status?.scope) && !this.#brought.value;
  }

  get #open() {
    return this.#group.members.filter(({ editor }) => editor.board.editable());
  }

  /**
   * Of two with one label, a solution's counts before any, and otherwise the later stage's.
   * @returns {Map<string, Carried>} by label
   */
  all() {
    const group = this.#group;
    const staged = group.session.status?.scope;
    if (staged) this.#brought.tick();
    const brought = (staged && this.#brought.value?.tracings) || [];
    const rank = ["first", "middle", "last"];
    const members = group.members.toSorted(
      (a, b) => rank.indexOf(group.aid[a.slug].role) - rank.indexOf(group.aid[b.slug].role),
    );
    /** @param {string} layer */
    const inSight = (layer) =>
      members.flatMap(({ slug, editor }) =>
        [...sheetsOn(editor.saved, layer).values()].map(({ label, shape }) => ({
          label,
          shape,
          puzzle: layer === TRACING ? slug : "",
        })),
      );
    const ordered = [
      ...inSight(LAID),
      ...brought.filter(({ puzzle }) => !group.member(puzzle)),
      ...inSight(TRACING),
      ...brought.filter(({ solution }) => solution),
    ];
    return new Map(ordered.map((tracing) => [tracing.label, tracing]));
  }

  /** @param {Carried} tracing */
  mayDiscard({ puzzle, solution }) {
    return !solution && this.#open.some(({ slug }) => slug === puzzle);
  }

  /**
   * It is stored on the board in sight or, if that is handed in, on one of this person's stage.
   * @param {Tracing} tracing
   */
  keep(tracing) {
    const group = this.#group;
    const open = this.#open;
    const home = open.includes(group.current) ? group.current : open.at(-1);
    const set = home ? stored(home.editor.saved, TRACING, tracing) : [];
    if (!home) group.warn(gettext("You can trace only while you have a board to work on."));
    else if (!set.length)
      group.warn(
        gettext("A board holds %(most)s tracings. Discard one first.", { most: SHEETS.length }),
      );
    else if (tracing.shape.length > LONGEST_SHAPE)
      group.warn(gettext("That region is too large to trace."));
    else {
      group.write({ ...this.#without(tracing.label, [TRACING]), [home.slug]: set });
      return true;
    }
    return false;
  }

  /** @param {string} label */
  discard(label) {
    this.#group.write(this.#without(label, [TRACING, LAID]));
  }

  /**
   * @param {string} label
   * @param {string[]} layers
   * @returns {Record<string, Triple[]>}
   */
  #without(label, layers) {
    return Object.fromEntries(
      this.#open.map(({ slug, editor }) => [
        slug,
        layers.flatMap((layer) => cleared(editor.saved, layer, label)),
      ]),
    );
  }
}
