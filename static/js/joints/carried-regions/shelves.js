/** What the panel offers at each kind of puzzle. */

import { gettext, ngettext } from "../../language.js";
import { cellCount } from "../../view/wording.js";
import { shapeOf } from "./sheets.js";

/** @import Tracings from "../carried-regions.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Lying} from "./grid.js" */
/** @import {Carried} from "./stock.js" */
/** @import {Action, Card, Shelf} from "./tray.js" */

/** @typedef {ReadonlyMap<string, Carried>} Held */

const HANDLING = gettext("Drag it and press Ink, or use the arrows and Enter.");

/** @type {(label: string, text: string, run: () => void) => Action} */
const about = (label, text, run) => ({ text, name: `${text} ${label}`, run });

/**
 * @param {Tracings} aid
 * @returns {Shelf[]}
 */
export function shelvesOf(aid) {
  if (aid.draft) return [drafting(aid, aid.draft)];
  const stock = aid.stock.all();
  const { role } = aid.grid.part;
  if (role === "last") return [assembling(aid, stock)];
  return [...(role === "middle" ? [placing(aid, stock)] : []), carrying(aid, stock)];
}

/** @type {(aid: Tracings, draft: Draft) => Shelf} */
function drafting(aid, { label, cells }) {
  const shape = cells.size ? shapeOf(cells) : undefined;
  return {
    heading: gettext("Drawing %(label)s", { label }),
    note: gettext("Tap or drag over its cells, or press Space on each."),
    cards: [{ label, shape, state: cellCount(cells.size), actions: [] }],
    actions: [
      { text: gettext("Keep"), primary: true, run: () => aid.endDraft(true) },
      { text: gettext("Cancel"), run: () => aid.endDraft(false) },
    ],
  };
}

/** @type {(aid: Tracings, stock: Held) => Shelf} */
function carrying(aid, stock) {
  const { slug } = aid.group.current;
  const cards = Object.entries(aid.grid.part.gives).map(([cell, label]) => {
    const tracing = stock.get(label);
    const actions = [
      about(label, gettext("Trace"), () => aid.trace(slug, cell)),
      about(label, gettext("Draw"), () => aid.beginDraft(label, cell)),
    ];
    return {
      label,
      shape: tracing?.shape,
      state: tracing?.solution ? "solution" : tracing ? "traced" : gettext("at %(cell)s", { cell }),
      actions: aid.group.editable && !tracing?.solution ? actions : [],
    };
  });
  const note = cards.some(({ actions }) => actions.length)
    ? gettext("Trace each once it is outlined, or draw it.")
    : gettext("You take these with you.");
  return { heading: gettext("To carry"), note, cards, actions: [] };
}

/**
 * @param {Tracings} aid
 * @param {Carried} tracing
 * @param {Lying | undefined} lying
 * @returns {Card}
 */
function piece(aid, tracing, lying) {
  const { label, shape } = tracing;
  let state = "not laid";
  if (lying && lying.shape !== shape) state = "lay anew";
  else if (lying) state = lying.clashes.length ? "clashes" : lying.inked ? "inked" : "laid";
  const text = lying ? gettext("Move %(label)s", { label }) : gettext("Lay %(label)s", { label });
  return {
    label,
    shape,
    state,
    held: aid.tool?.held?.label === label,
    take: aid.editor.editable ? { text, run: () => aid.take(tracing) } : undefined,
    actions: [],
  };
}

/**
 * How to come by a region. Only a round in stages keeps the first puzzle out of sight.
 * @param {Tracings} aid
 * @param {string} label
 */
function lacking(aid, label) {
  const first = aid.group.members.find(({ slug }) => aid.gridOf(slug).part.role === "first");
  return first
    ? gettext("Trace %(label)s in %(title)s, or draw it.", { label, title: first.title })
    : gettext("You brought no tracing of %(label)s. Draw it, or wait for the solution.", { label });
}

/** @type {(aid: Tracings, stock: Held) => Shelf} */
function placing(aid, stock) {
  const label = aid.grid.part.takes;
  const tracing = stock.get(label);
  const lying = aid.lying.find((each) => each.label === label);
  const drawable = aid.editor.editable && !tracing?.solution;
  const actions = drawable ? [about(label, gettext("Draw"), () => aid.beginDraft(label))] : [];
  const card = tracing ? piece(aid, tracing, lying) : { label, state: "not traced" };
  let note = gettext("Press to lay it, then slide and ink it.");
  if (!aid.editor.editable) note = "";
  else if (aid.tool?.held) note = HANDLING;
  else if (aid.stock.loading) note = gettext("Fetching what you carry…");
  else if (!tracing) note = lacking(aid, label);
  return { heading: gettext("To place"), note, cards: [{ ...card, actions }], actions: [] };
}

/** @type {(aid: Tracings, stock: Held) => Shelf} */
function assembling(aid, stock) {
  const { group, lying } = aid;
  const sources = group.members.flatMap(({ slug }) => {
    const { role, gives } = aid.gridOf(slug).part;
    return Object.entries(role === "middle" ? gives : {}).map(([cell, label]) => ({
      slug,
      cell,
      label,
    }));
  });
  const missing = group.editable ? sources.filter(({ label }) => !stock.has(label)) : [];
  // The first puzzle's regions are known by their one letter, and are no pieces of the last.
  const pieces = [...stock.values()].filter(({ label }) => label.length > 1);
  /** @type {Card[]} */
  const cards = [
    ...pieces.map((tracing) => {
      const { label } = tracing;
      const card = piece(
        aid,
        tracing,
        lying.find((each) => each.label === label),
      );
      const spare = aid.stock.mayDiscard(tracing) && !sources.some((s) => s.label === label);
      return {
        ...card,
        actions: spare ? [about(label, gettext("Discard"), () => aid.stock.discard(label))] : [],
      };
    }),
    ...missing.map(({ slug, cell, label }) => ({
      label,
      state: "not traced",
      actions: [about(label, gettext("Trace"), () => aid.trace(slug, cell))],
    })),
  ];
  const wet = lying.filter(({ inked }) => !inked).length;
  const tally = ngettext(
    "%(laid)s of %(count)s piece laid.",
    "%(laid)s of %(count)s pieces laid.",
    pieces.length,
    { laid: lying.length },
  );
  const hint = lying.length || !pieces.length ? [] : [gettext("Press one to lay it."), HANDLING];
  const advice = wet ? [gettext("%(count)s not inked: only borders score.", { count: wet })] : hint;
  const inking = {
    text: gettext("Ink all"),
    name: gettext("Ink all pieces"),
    run: () => aid.inkAll(),
  };
  const drawing = { text: gettext("Draw a piece"), run: () => aid.beginDraft(aid.spareLabel()) };
  return {
    heading: gettext("Pieces"),
    note: [tally, ...advice].join(" "),
    urgent: wet > 0,
    cards: cards.sort((a, b) => a.label.localeCompare(b.label, "en", { numeric: true })),
    actions: aid.editor.editable ? [inking, drawing] : [],
  };
}
