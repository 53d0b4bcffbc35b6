import assert from "node:assert/strict";
import test from "node:test";
import { blankCells, describeSelection } from "../../static/js/board/counts.js";
import { Marks } from "../../static/js/board/marks.js";
import { desk, hexagons, NUMBERS } from "./scenes.js";

const type = (editor, text) => [...text].map((character) => editor.type(character));

test("with advance on, typing runs along the row and on to the next", () => {
  const { editor, rows } = desk({ advance: "right" });
  type(editor, "10/\\1");
  assert.deepEqual(rows(), ["1 0 / \\", "1 - - -", "- - - -"]);
  editor.backspace();
  editor.backspace();
  assert.deepEqual(rows(), ["1 0 / -", "- - - -", "- - - -"]);
});

test("a value clears the tool's other layers, and leaves notes", () => {
  const { editor, board } = desk();
  editor.type("x", editor.tools[1]);
  type(editor, "1/");
  assert.deepEqual(Object.fromEntries(board.marks.at("r1c1")), { note: 0, symbol: "/" });
});

test("erasing takes the answer first and the notes second", () => {
  const { editor, board } = desk();
  editor.type("x", editor.tools[1]);
  editor.type("1");
  editor.erase();
  assert.deepEqual(board.marks.triples(), [["note", "r1c1", 0]]);
  editor.erase();
  assert.deepEqual(board.marks.triples(), []);
});

test("digits join while the number is in range, and undo as one step", () => {
  const { editor, rows } = desk({ tools: [NUMBERS] });
  type(editor, "12");
  assert.equal(rows()[0], "12 - - -");
  type(editor, "3");
  assert.equal(rows()[0], "3 - - -");
  editor.undo();
  editor.undo();
  assert.equal(rows()[0], "- - - -");
  assert.equal(editor.steps.canUndo, false);
});

test("a digit starts afresh after a pause, a move or a 0", () => {
  const { editor, board, rows } = desk({ tools: [NUMBERS] });
  type(editor, "1");
  board.now += 3000;
  type(editor, "2");
  editor.move("right");
  type(editor, "05");
  assert.equal(rows()[0], "2 5 - -");
});

test("undo leaves a place that a teammate has changed, and redo leaves it too", () => {
  const { editor, board, rows } = desk();
  editor.selection.cover(editor.geometry.row("r1c1"));
  editor.type("1");
  board.marks = board.marks.with([["shade", "r1c2", 0]]);
  editor.undo();
  assert.deepEqual([rows()[0], board.skipped], ["- 0 - -", ["r1c2"]]);
  editor.redo();
  assert.equal(rows()[0], "1 0 1 1");
});

test("an undo is based on the board as it was before its step", () => {
  const { editor, board } = desk();
  type(editor, "10");
  editor.undo();
  editor.undo();
  assert.deepEqual(
    board.edits.map(({ base }) => base),
    [undefined, undefined, 1, 0],
  );
});

test("writing what is already there is no edit", () => {
  const { editor, board } = desk();
  type(editor, "11");
  assert.equal(board.edits.length, 1);
});

test("a board that is closed takes nothing", () => {
  const { editor, board } = desk();
  editor.type("1");
  board.editable = false;
  editor.type("0");
  editor.paste("0\t0");
  editor.undo();
  assert.equal(board.edits.length, 1);
});

test("a paste takes CRLF and full-width text, reports what it cannot use, and is one step", () => {
  const { editor, rows } = desk();
  editor.selection.moveTo("r2c2");
  const { rejected, outside } = editor.paste("１\tx\t0\t1\r\n／\t\t\\\r\n1\r\n");
  assert.deepEqual(rows(), ["- - - -", "- 1 - 0", "- / - \\"]);
  assert.deepEqual([rejected, outside], [["r2c3"], 2]);
  assert.equal(editor.copy(), "1\t\t0\n/\t\t\\");
  editor.undo();
  assert.equal(blankCells(editor), 12);
});

test("one pasted value fills the selection", () => {
  const { editor, rows } = desk();
  editor.selection.cover(editor.geometry.column("r1c2"));
  editor.paste("0\n");
  assert.deepEqual(rows(), Array(3).fill("- 0 - -"));
});

test("hexagons take typing, but have no table to copy", () => {
  const { editor, rows } = desk({ drawing: hexagons(2, 2), advance: "right" });
  type(editor, "101");
  assert.deepEqual([rows(), editor.copy(), editor.paste("1")], [["1 0", "1 -"], null, null]);
});

test("fill down repeats the first row, and the selection gives its size and sum", () => {
  const { editor } = desk({ tools: [NUMBERS] });
  editor.paste("12\t\t3");
  editor.selection.moveTo("r2c3", { extend: true });
  editor.fillAlong("down");
  assert.equal(describeSelection(editor), "r2c3 · 2 × 3 · 6 cells · 4 filled · sum 30");
});

test("with the pen down, arrows carry the value along", () => {
  const { editor, rows } = desk();
  editor.type("1");
  editor.penDown = true;
  editor.move("down");
  editor.move("right", { far: true });
  assert.deepEqual(rows(), ["1 - - -", "1 1 1 1", "- - - -"]);
});

test("a restore is one edit, which undo takes back", () => {
  const { editor, rows } = desk({ advance: "right" });
  type(editor, "1/");
  editor.restore(Marks.of([["shade", "r1c2", 0]]));
  assert.equal(rows()[0], "- 0 - -");
  editor.undo();
  assert.equal(rows()[0], "1 / - -");
});
