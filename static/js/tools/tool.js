/**
 * What the editor asks of a tool. A new kind of tool is a module that provides this, and a line
 * in kinds.js.
 *
 * @typedef {object} Tool
 * @property {string} name
 * @property {string} key The letter that selects it.
 * @property {boolean} selects Whether a drag selects, unless the solver says otherwise.
 * @property {Key[]} keypad
 * @property {Key[]} brushes What a drag can be set to draw.
 * @property {(press: Press, marks: Marks) => Stroke | null} begin
 * @property {(text: string) => boolean} accepts Whether the text can be written.
 * @property {(text: string) => boolean} awaitsMore Whether a further key could lengthen it.
 * @property {(place: string, text: string) => Triple[]} write Empty text clears the cell.
 * @property {(marks: Marks, place: string) => string} read The inverse of `write`.
 * @property {(marks: Marks, place: string) => string} next The text that follows in the cycle.
 *
 * @typedef {{text: string, name: string}} Key
 *
 * @typedef {object} Press
 * @property {Point} point
 * @property {boolean} secondary The right button, or its stand-in.
 * @property {boolean} cycles Whether one button must reach every mark, as a finger must.
 * @property {number} brush An index into the tool's brushes.
 *
 * @typedef {object} Stroke A drag in progress. Nothing is stored until it ends.
 * @property {(from: Point, to: Point) => void} extend
 * @property {() => Triple[]} marks
 */

/** @import {Marks} from "../board/marks.js" */
/** @import {Point, Triple} from "../board/scene.js" */

export {};
