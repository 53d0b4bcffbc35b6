// The types of what a session is given and tells. No page loads this file.

/** @import {BonusRule} from "./desk/stakes.js" */
/** @import {Loss} from "./sync/boards.js" */
/** @import {Frame} from "./sync/link.js" */

/**
 * @typedef {object} Config
 * @property {string} api
 * @property {string} contestApi
 * @property {string} socket
 * @property {string[]} deskModules
 * @property {string | null} course The module for the round's stages, or for a playoff.
 * @property {boolean} playoff
 * @property {boolean} apart Whether teammates can be in different stages.
 * @property {string} contest
 * @property {string} round
 * @property {number} person
 * @property {string} name
 * @property {boolean} team
 * @property {boolean} copy
 * @property {boolean} practice
 * @property {boolean} requireFilled
 * @property {number} setup Of the round, as the page was drawn.
 * @property {boolean} running Whether the solver's clock ran as the page was loaded.
 * @property {{bonus: BonusRule | null, time_breaks_ties: boolean}} terms
 * @property {string} storageKey
 *
 * @typedef {object} Status
 * @property {"waiting" | "open" | "paused" | "closed" | "published" | "final" | "cancelled"} state
 * @property {number | null} seconds_left
 * @property {number} seconds_used
 * @property {number | null} starts_in
 * @property {{closes_at: string, seconds: number} | null} window
 * @property {string | null} [edition]
 * @property {number} setup
 * @property {boolean} finished
 * @property {string[]} may
 * @property {Scope | null} scope
 *
 * @typedef {object} Scope The solver's part of a round with stages, or of a playoff.
 * @property {string[]} shown
 * @property {string[]} open
 * @property {string[]} solutions
 * @property {string | null} stage
 * @property {number} moves
 * @property {"waiting" | "solving" | "checking" | "halted" | "finished"} [doing]
 * @property {number} [solved]
 * @property {number} [slots]
 * @property {boolean} [wrong]
 * @property {boolean} [halted]
 * @property {number | null} [wait]
 *
 * @typedef {{correct: boolean, wrong_tries: number, value: number,
 *   value_if_wrong: number}} Checks
 * @typedef {{browser: string, claims: Record<string, {version: number, by: string}>,
 *   checks: Record<string, Checks>, cancelled: string[]}} Attempt
 *
 * @typedef {{correct: boolean,
 *   violations: {rule: string, message: string, places: string[]}[]}} Verdict
 * @typedef {{person: number, by: string, puzzle: string, place: string}} Ping
 *
 * @typedef {object} Listener
 * @property {() => void} changed
 * @property {(loss: Loss) => void} lost
 * @property {(ping: Ping) => void} pinged
 * @property {(text: string) => void} warned
 * @property {(frame: Frame) => void} voted
 * @property {(seconds: number, reopened: boolean) => void} extended
 */

export {};
