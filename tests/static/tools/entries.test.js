import assert from "node:assert/strict";
import test from "node:test";
import { blankCells } from "../../../static/js/board/counts.js";
import { appearance } from "../../../static/js/board/looks.js";
import { at, FINGER, RIGHT } from "./real.js";

test("a, A and full-width Ａ are one entry, typed, composed or pasted", () => {
  const { press, editor, board } = at("letter squares", { advance: "right" });
  press("a");
  press("A", { shift: true });
  press("Ａ");
  press("Process", { code: "KeyA" });
  editor.paste("a\tａ\tA\r\n");
  assert.deepEqual(
    board.marks.triples().map(([, , value]) => value),
    Array(7).fill("A"),
  );
});

test("letters win over shortcuts, and the comma still changes the tool", () => {
  const { press, stored, editor } = at("letter squares");
  press("x");
  assert.deepEqual(stored(), ["letter r1c1 X"]);
  press(",");
  assert.equal(editor.tool.name, "Corner");
});

const shift = true;
for (const [name, key, held, layer] of [
  ["US Shift+2", "@", { code: "Digit2", shift }, "corner"],
  ["QWERTZ Shift+2", '"', { code: "Digit2", shift }, "corner"],
  ["AZERTY 2, which needs Shift", "2", { code: "Digit2", shift }, "number"],
  ["AZERTY 2 without Shift", "é", { code: "Digit2" }, "number"],
  ["Shift+numpad", "2", { code: "Numpad2", shift, numLock: true }, "corner"],
  ["Shift+numpad on Windows", "ArrowDown", { code: "Numpad2", numLock: true }, "corner"],
  ["numpad through an input method", "Process", { code: "Numpad2", numLock: true }, "number"],
  ["Ctrl+2", "2", { code: "Digit2", control: true }, "centre"],
]) {
  test(`${name} writes on the layer ${layer}`, () => {
    const { press, stored } = at("number squares");
    assert.ok(press(key, held));
    assert.deepEqual(stored(), [`${layer} r1c1 2`]);
  });
}

test("the chords can be switched off, and the pencil's mode needs no modifier", () => {
  const { press, stored } = at("number squares", { pencilChords: false });
  press("2", { code: "Digit2", control: true });
  for (const key of "x31") press(key);
  assert.deepEqual(stored(), ["corner r1c1 1 3"]);
});

test("a pencil mark goes into every selected cell, and leaves them all the second time", () => {
  const { press, drag, stored, editor } = at("number hexagons");
  for (const key of "c5") press(key);
  editor.type("12");
  drag(["r1c1", "r1c2"]);
  press("5");
  assert.deepEqual(stored(), ["centre r1c1 5 12", "centre r1c2 5"]);
  press("5");
  assert.deepEqual(stored(), ["centre r1c1 12"]);
});

test("corner marks are dealt out, and an entry hides them without erasing them", () => {
  const { press, editor } = at("number squares");
  const drawn = () => appearance(editor.geometry.drawing, editor.marks.at("r1c1")).shapes;
  for (const key of "x123") press(key);
  assert.equal(new Set(drawn().map(({ points }) => `${points}`)).size, 3);
  for (const key of "z7") press(key);
  assert.deepEqual(
    drawn().map(({ text }) => text),
    ["7"],
  );
  press("Delete");
  assert.equal(drawn().length, 3);
});

test("a number takes the place of the dot that ruled its cell out", () => {
  const { press, drag, stored } = at("number squares");
  drag(["r1c1", "r1c2"], RIGHT);
  press("4");
  assert.deepEqual(stored(), ["number r1c2 4", "shade r1c1 0"]);
});

test("beside borders any number can be typed, and a drag copies a given one", () => {
  const { drag, press, editor, board } = at("fillomino");
  const { geometry, tool } = editor;
  const given = geometry.givens.find(({ place }) => tool.opens(geometry.step(place, "right")));
  const beside = geometry.step(given.place, "right");
  drag([given.place, beside]);
  assert.deepEqual(board.marks.triples(), [["number", beside, Number(given.given)]]);
  for (const key of "12") press(key);
  assert.deepEqual(board.marks.triples(), [["number", beside, 12]]);
});

test("a click on a given at a vertex ticks it, even on the rim", () => {
  for (const name of ["slant", "creek"]) {
    const { drag, stored, editor } = at(name);
    const { spots } = editor.geometry.drawing;
    for (const { centre } of spots) drag([centre], FINGER);
    assert.ok(spots.some(({ cells }) => cells.length < 3));
    assert.deepEqual(stored(), spots.map(({ place }) => `tick ${place} 1`).sort());
  }
});

test("a digit that the answer cannot take is no colour", () => {
  const { press, stored, drag } = at("nonogram");
  press("3");
  assert.deepEqual(stored(), []);
  for (const key of "v3") press(key);
  drag(["r2c1", "r2c2"]);
  drag(["r1c1"], RIGHT);
  assert.deepEqual(stored(), ["colour r2c1 3", "colour r2c2 3"]);
});

test("a given takes no click, key or paste, and a drag from it paints the rest", () => {
  const { drag, press, editor, board } = at("minesweeper");
  const [{ place }] = editor.geometry.givens;
  drag([place]);
  press("1");
  editor.paste("1");
  assert.deepEqual(board.marks.triples(), [["tick", place, 1]]);
  const open = editor.geometry.order.find((cell) => editor.tool.opens(cell));
  drag([place, open], RIGHT);
  assert.deepEqual([board.marks.get("shade", place), board.marks.get("shade", open)], [null, 0]);
});

test("blanks are counted only where every cell needs a value", () => {
  const counts = ["letter", "number", "shade", "line"].map((kind) =>
    blankCells(at(`${kind} squares`).editor),
  );
  assert.deepEqual(counts, [16, null, null, null]);
});

test("a stroke from corner to corner draws diagonals, and the buttons give one each", () => {
  const { drag, stored } = at("diagonal squares");
  drag(
    [
      [0, 2],
      [2, 0],
    ],
    FINGER,
  );
  drag(["r3c1"]);
  drag(["r3c2"], RIGHT);
  const drawn = ["r1c2 /", "r2c1 /", "r3c1 \\", "r3c2 /"];
  assert.deepEqual(
    stored(),
    drawn.map((mark) => `diagonal ${mark}`),
  );
});

for (const tiling of ["squares", "hexagons"]) {
  test(`${tiling}: an arrow is flicked out of its cell`, () => {
    const { drag, stored, editor } = at(`arrow ${tiling}`);
    const [x, y] = editor.geometry.cell("r2c2").centre;
    drag(["r2c2", [x + 0.2, y + 1.2]], FINGER);
    drag(["r1c3", "r1c1"]);
    assert.deepEqual(stored(), ["arrow r1c3 <", "arrow r2c2 v"]);
  });
}

test("a half cell is chosen by a click near its corner, or by a pull towards it", () => {
  const { drag, editor } = at("shakashaka");
  const place = editor.geometry.order.find((cell) => editor.tool.opens(cell));
  const [x, y] = editor.geometry.cell(place).centre;
  const leaning = () => {
    const text = editor.tool.read(editor.marks, place);
    return editor.tool.brushes.find((brush) => brush.text === text).headings;
  };
  drag([[x - 0.3, y - 0.3]]);
  assert.deepEqual(leaning(), [225]);
  drag([place, [x + 0.4, y + 0.4]], FINGER);
  assert.deepEqual(leaning(), [45]);
});
