import assert from "node:assert/strict";
import test from "node:test";
import { Keys } from "../../static/js/board/keys.js";
import { desk } from "./scenes.js";

function keyboard(options) {
  const made = desk(options);
  const keys = new Keys(made.editor, { announce() {} });
  const press = (key, code = "", held = {}) =>
    keys.press({ key, code, shift: false, control: false, alt: false, ...held });
  return { ...made, press };
}

const shift = { shift: true };
const altGr = { alt: true, control: true };

for (const [name, stroke, value] of [
  ["US digit", ["1", "Digit1"], "1"],
  ["AZERTY digit without Shift", ["&", "Digit1"], "1"],
  ["AZERTY digit with Shift", ["0", "Digit0", shift], "0"],
  ["AZERTY slash", ["/", "Period", shift], "/"],
  ["AZERTY backslash", ["\\", "Digit8", altGr], "\\"],
  ["QWERTZ slash", ["/", "Digit7", shift], "/"],
  ["QWERTZ backslash", ["\\", "Minus", altGr], "\\"],
  ["German Mac backslash", ["\\", "Digit7", { ...shift, alt: true }], "\\"],
  ["numpad digit", ["0", "Numpad0"], "0"],
  ["numpad digit that Windows turns into End", ["End", "Numpad1"], "1"],
  ["numpad slash", ["/", "NumpadDivide"], "/"],
  ["digit through an input method", ["Process", "Digit1"], "1"],
  ["slash through an input method", ["Process", "Slash"], "/"],
  ["full-width digit", ["１"], "1"],
]) {
  test(`arrives: ${name}`, () => {
    const { press, rows } = keyboard();
    assert.ok(press(...stroke));
    assert.equal(rows()[0][0], value);
  });
}

test("the browser keeps its own shortcuts", () => {
  const { press, board } = keyboard();
  const control = { control: true };
  const used = [
    press("1", "Digit1", control),
    press("1", "Digit1", { alt: true }),
    press("r", "KeyR", control),
    press("ArrowLeft", "ArrowLeft", { alt: true }),
    press("F5", "F5"),
    press("Tab", "Tab"),
  ];
  assert.deepEqual([used, board.edits], [Array(6).fill(false), []]);
});

test("undo works on a layout with no Latin letters", () => {
  const { press, rows } = keyboard();
  press("1", "Digit1");
  press("я", "KeyZ", { control: true });
  assert.equal(rows()[0], "- - - -");
});

test("a note needs no modifier and no change of tool, in either case", () => {
  const { press, board } = keyboard();
  press("X", "KeyX", shift);
  assert.deepEqual(board.marks.triples(), [["note", "r1c1", 0]]);
});

test("where Tab moves right, Escape lets the next Tab leave", () => {
  const { press, editor } = keyboard({ tabMoves: true });
  assert.ok(press("Tab"));
  press("Escape");
  assert.equal(press("Tab"), false);
  assert.equal(editor.selection.cursor, "r1c2");
});

test("a row's clues are ticked in order, and unticked from the last", () => {
  const { press, board } = keyboard();
  for (const key of "[[[{") press(key);
  assert.deepEqual(board.marks.triples(), [["tick", "left1.0", 1]]);
});
