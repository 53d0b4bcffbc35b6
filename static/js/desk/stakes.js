/** What declaring Finished would gain, and what it would leave undone. */

import { blankCells, describeBlanks, layersWorked } from "../board/counts.js";
import { gettext } from "../language.js";
import { TICK } from "../tools/ticks.js";

/** @import {Editor} from "../board/editor.js" */
/** @typedef {{points: number, every_seconds: number, partial: number[]}} BonusRule */

const NEVER_AN_ANSWER = /^(scratch|colour|tracing|laid|trial\..*)$/;

/**
 * @param {BonusRule | null} rule
 * @param {number | null} seconds left
 */
export function bonusAt(rule, seconds) {
  if (!rule || seconds === null) return 0;
  return Math.round(Math.floor(seconds / rule.every_seconds) * rule.points * 100) / 100;
}

/**
 * What is unfinished about a board, if that shows without knowing the answer.
 * @param {Editor} editor
 * @param {boolean} requireFilled
 */
export function looseEnds(editor, requireFilled) {
  const drafts = editor.tools.flatMap(({ spec }) => (spec.kind === "pencil" ? spec.layers : []));
  const begun = layersWorked(editor).some(
    (layer) => !NEVER_AN_ANSWER.test(layer) && layer !== TICK && !drafts.includes(layer),
  );
  const blank = (requireFilled || editor.tools[0].spec.numbers ? blankCells(editor) : 0) ?? 0;
  const ends = begun ? (blank ? [describeBlanks(blank)] : []) : [gettext("blank")];
  ends.push(...editor.tools.flatMap((tool) => tool.looseEnds?.() ?? []));
  return editor.trial.people.length
    ? [...ends, gettext("a trial is open, and does not count")]
    : ends;
}

/**
 * The paragraph, if any, that warns of a board's loose ends.
 * @param {string[]} ends
 */
export function mindThis(ends) {
  return ends.length ? [gettext("Mind this board: %(ends)s.", { ends: ends.join("; ") })] : [];
}
