import assert from "node:assert/strict";
import test from "node:test";
import { blankCells } from "../../static/js/board/counts.js";
import { Marks } from "../../static/js/board/marks.js";
import { hands } from "./hands.js";

/** A real black cell at r1c1, and a trial that hides it and blackens r1c2 and r1c3. */
function trying() {
  const made = hands();
  made.drag(["r1c1"]);
  made.press("t");
  made.drag(["r1c1"]);
  made.drag(["r1c2", "r1c3"]);
  return made;
}
const TRIED = [
  "shade r1c1 1",
  "trial.7.shade r1c1 ",
  "trial.7.shade r1c2 1",
  "trial.7.shade r1c3 1",
];

test("a trial is saved on layers of its own, and shows over the real marks", () => {
  const { editor, stored } = trying();
  assert.deepEqual(stored(), TRIED);
  const shown = ["r1c1", "r1c2"].map((place) => editor.marks.get("shade", place));
  assert.deepEqual([shown, blankCells(editor)], [[null, 1], 11]);
});

test("writing the real mark again takes the place out of the trial", () => {
  const { drag, stored } = trying();
  drag(["r1c1"]);
  drag(["r1c2", "r1c3"]);
  assert.deepEqual(stored(), ["shade r1c1 1"]);
});

test("undo stops at the trial's start", () => {
  const { editor, stored } = trying();
  for (let step = 0; step < 5; step++) editor.undo();
  assert.deepEqual([stored(), editor.trial.open], [["shade r1c1 1"], true]);
});

for (const [accept, left] of [
  [true, ["shade r1c2 1", "shade r1c3 1"]],
  [false, ["shade r1c1 1"]],
]) {
  test(`${accept ? "accepting" : "rejecting"} is one edit, which undo takes back`, () => {
    const { editor, stored, board } = trying();
    const { kept, replaced } = editor.endTrial(accept);
    assert.deepEqual([stored(), kept, replaced, board.edits.length], [left, [], [], 4]);
    assert.equal(editor.trial.open, false);
    editor.undo();
    assert.deepEqual([stored(), editor.trial.open], [TRIED, true]);
  });
}

test("accepting leaves what a teammate has written meanwhile, and names what differs", () => {
  const { editor, stored, board } = trying();
  board.marks = board.marks.with([
    ["symbol", "r1c2", "/"],
    ["shade", "r1c3", 1],
  ]);
  assert.deepEqual(editor.endTrial(true).kept, ["r1c2"]);
  assert.deepEqual(stored(), ["shade r1c3 1", "symbol r1c2 /"]);
});

test("a trial outlasts a reload, and then names the marks that it replaces", () => {
  const { editor, board, stored } = hands();
  board.marks = trying().board.marks;
  assert.ok(editor.trial.open);
  assert.deepEqual(editor.endTrial(true).replaced, ["r1c1"]);
  assert.deepEqual(stored(), ["shade r1c2 1", "shade r1c3 1"]);
});

test("a teammate's trial can be looked at but not changed, not even by a restore", () => {
  const { editor, board, drag, stored } = hands();
  board.marks = Marks.of([["trial.8.shade", "r1c1", 1]]);
  assert.equal(editor.marks.get("shade", "r1c1"), null);
  editor.restore(new Marks());
  editor.trial.watching = 8;
  drag(["r1c2"]);
  assert.deepEqual([editor.marks.get("shade", "r1c1"), stored()], [1, ["trial.8.shade r1c1 1"]]);
  board.marks = new Marks();
  assert.deepEqual([editor.marks.triples(), editor.editable], [[], true]);
});
