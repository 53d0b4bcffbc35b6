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
 * @typedef {"along" | "across"} Span
 * @typedef {{place: string, centre: Point, points: Point[], given?: string,
 *   tickable?: boolean}} Cell
 * @typedef {{place: string, points: Point[], cells: string[], beyond?: Point}} Edge
 * @typedef {{place: string, centre: Point, cells: string[]}} Spot
 * @typedef {{place: string, text: string, centre: Point, shapes?: Shape[]}} Clue
 * @typedef {{side: Side, name: string, centre: Point, label: string, cells: string[],
 *   clues: Clue[]}} Lane
 * @typedef {{layer: string, value: Value | null, name: string, fill?: string,
 *   shapes: Shape[], span?: Span, slots?: Point[], places?: string[]}} Look
 *
 * @typedef {{source: string, box: Box, labels: string[]}} Picture
 *
 * @typedef {object} Drawing
 * @property {Shape[]} [backdrop]
 * @property {Picture} [picture]
 * @property {Box} board
 * @property {Box} frame
 * @property {Cell[]} cells
 * @property {string[][] | null} table
 * @property {string[][]} [rows]
 * @property {string} blank
 * @property {boolean} filled
 * @property {string[]} [instead]
 * @property {Edge[]} edges
 * @property {Shape[]} shapes
 * @property {Shape[]} givens
 * @property {Spot[]} spots
 * @property {{place: string, name: string, box: Box, shapes: Shape[], caption?: boolean}[]} bank
 * @property {Lane[]} lanes
 * @property {Look[]} looks
 * @property {string[][]} spare
 *
 * @typedef {{text: string, name: string, layer: string, value: Value,
 *   headings?: number[]}} Choice
 * @typedef {{span: Span, layers: string[], choices: Choice[], fixed: string[],
 *   crosses?: boolean}} Nib
 *
 * @typedef {{shapes: {place: string, offsets: Point[]}[], turn: number, barred: string[]}} Stamps
 *
 * @typedef {object} ToolSpec
 * @property {string} kind
 * @property {string} name
 * @property {string} key
 * @property {"paint" | "select"} drag
 * @property {string[]} layers
 * @property {Choice[]} choices
 * @property {{layer: string, least: number, most: number} | null} numbers
 * @property {string} [letters]
 * @property {string[]} [keypad]
 * @property {string[]} [fixed]
 * @property {number | null} [secondary]
 * @property {boolean} [cycles]
 * @property {boolean} [apart]
 * @property {boolean} [modal]
 * @property {string[]} [objects]
 * @property {Stamps} [stamps]
 * @property {Nib} [edges]
 * @property {Nib} [links]
 *
 * @typedef {{drawing: Drawing, tools: ToolSpec[]}} Scene
 */

export {};
