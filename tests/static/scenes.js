/** Small scenes in the server's format, and an editor on a board that is only in memory. */

import { Editor } from "../../static/js/board/editor.js";
import { Marks } from "../../static/js/board/marks.js";
import { DEFAULTS } from "../../static/js/preferences.js";

const choice = (text, layer, value) => ({ text, name: text, layer, value });
const tool = (name, layers, choices, more = {}) => ({
  kind: "entry",
  name,
  key: name[0],
  drag: "paint",
  layers,
  choices,
  numbers: null,
  ...more,
});

export const MIRRORS = tool(
  "answer",
  ["symbol", "shade"],
  [
    choice("1", "shade", 1),
    choice("0", "shade", 0),
    choice("/", "symbol", "/"),
    choice("\\", "symbol", "\\"),
  ],
);
export const NUMBERS = tool("answer", ["number"], [choice("1", "number", 1)], {
  drag: "select",
  numbers: { layer: "number", least: 0, most: 99 },
});
export const NOTES = tool("note", ["note"], [choice("x", "note", 0)]);

const range = (length) => Array.from({ length }, (_, index) => index);
const LISTS = ["shapes", "lanes", "looks", "spare", "edges", "givens", "spots", "bank"];
const BARE = { blank: "blank", filled: true, ...Object.fromEntries(LISTS.map((key) => [key, []])) };

/** Each row has the clues "2 1" on its left. */
export function squares(rows, columns) {
  const table = range(rows).map((r) => range(columns).map((c) => `r${r + 1}c${c + 1}`));
  const cells = table.flatMap((row, y) =>
    row.map((place, x) => ({
      place,
      centre: [x + 0.5, y + 0.5],
      points: [
        [x, y],
        [x + 1, y],
        [x + 1, y + 1],
        [x, y + 1],
      ],
    })),
  );
  const lanes = table.map((row, y) => ({
    side: "left",
    name: `${y + 1}`,
    centre: [-2.5, y + 0.5],
    label: `row ${y + 1}: 2, 1`,
    cells: row,
    clues: ["2", "1"].map((text, index) => ({
      place: `left${y + 1}.${index}`,
      text,
      centre: [index - 1.5, y + 0.5],
    })),
  }));
  const frame = [0, 0, columns, rows];
  return { ...BARE, frame, board: [-3, 0, columns, rows], cells, table, lanes };
}

/** Hexagons with a corner at the top. Every second row is set in by half a cell. */
export function hexagons(rows, columns) {
  const radius = 1 / Math.sqrt(3);
  const cells = range(rows).flatMap((r) =>
    range(columns).map((c) => {
      const [x, y] = [c + 0.5 + (r % 2) / 2, radius * (1 + 1.5 * r)];
      const angles = range(6).map((corner) => (corner * Math.PI) / 3);
      const points = angles.map((a) => [x + radius * Math.sin(a), y + radius * Math.cos(a)]);
      return { place: `r${r + 1}c${c + 1}`, centre: [x, y], points };
    }),
  );
  const frame = [0, 0, columns + 0.5, radius * (0.5 + 1.5 * rows)];
  return { ...BARE, frame, board: frame, cells, table: null };
}

export function desk({ drawing = squares(3, 4), tools = [MIRRORS, NOTES], ...preferences } = {}) {
  const board = { marks: new Marks(), editable: true, edits: [], skipped: [], now: 0 };
  const shared = {
    person: 7,
    marks: () => board.marks,
    seq: () => board.edits.length,
    editable: () => board.editable,
    submit(set, base) {
      board.edits.push({ set, base });
      board.marks = board.marks.with(set);
    },
    skipped: (places) => board.skipped.push(...places),
  };
  const settings = { ...DEFAULTS, ...preferences };
  const editor = new Editor({ drawing, tools }, shared, settings, () => board.now);
  /** The stored answer, with "-" for a blank. */
  const rows = () =>
    editor.geometry.rows.map((row) =>
      row.map((place) => editor.tools[0].read(board.marks, place) || "-").join(" "),
    );
  return { editor, board, rows };
}
