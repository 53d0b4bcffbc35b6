/**
 * The types of what the server says about a puzzle. solvers/drawing/scene.py defines them.
 *
 * @typedef {[number, number]} Point
 * @typedef {[number, number, number, number]} Box left, top, right, bottom
 * @typedef {"left" | "top" | "right" | "bottom"} Side
 * @typedef {number | string} Value
 * @typedef {[layer: string, place: string, value: Value | null]} Triple
 *
 * @typedef {object} Shape
 * @property {"path" | "circle" | "text"} kind
 * @property {Point[]} points
 * @property {boolean} [closed]
 * @property {number} [size]
 * @property {string} [text]
 * @property {string} [fill]
 * @property {string} [stroke]
 * @property {number} [width]
 *
 * @typedef {{place: string, centre: Point, points: Point[]}} Cell
 * @typedef {{place: string, text: string, centre: Point}} Clue
 * @typedef {{side: Side, name: string, centre: Point, label: string, cells: string[],
 *   clues: Clue[]}} Lane
 * @typedef {{layer: string, value: Value | null, name: string, fill?: string,
 *   shapes: Shape[]}} Look
 *
 * @typedef {object} Drawing
 * @property {Box} bounds
 * @property {Box} frame
 * @property {Cell[]} cells
 * @property {string[][] | null} table
 * @property {string} blank
 * @property {Shape[]} shapes
 * @property {Lane[]} lanes
 * @property {Look[]} looks
 * @property {string[][]} spare
 *
 * @typedef {{text: string, name: string, layer: string, value: Value}} Choice
 *
 * @typedef {object} ToolSpec
 * @property {string} kind
 * @property {string} name
 * @property {string} key
 * @property {"paint" | "select"} drag
 * @property {string[]} layers
 * @property {Choice[]} choices
 * @property {{layer: string, least: number, most: number} | null} numbers
 *
 * @typedef {{drawing: Drawing, tools: ToolSpec[]}} Scene
 */

export {};
