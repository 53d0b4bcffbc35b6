import assert from "node:assert/strict";
import test from "node:test";
import { hands } from "./hands.js";
import { hexagons } from "./scenes.js";

const hand = (options) => hands(options, [288, 200]);

test("the first cell fixes the whole drag, which is one edit", () => {
  const { drag, rows, board } = hand();
  drag(["r1c2"]);
  drag(["r1c1", "r1c4"]);
  assert.deepEqual([rows()[0], board.edits.length], ["1 1 1 1", 2]);
  drag(["r1c3", "r3c3"]);
  assert.deepEqual(rows(), ["1 1 - 1", "- - - -", "- - - -"]);
});

test("the right button paints the other mark, unless the buttons are swapped", () => {
  for (const [swapButtons, row] of [
    [false, "1 0 - -"],
    [true, "0 1 - -"],
  ]) {
    const { drag, rows } = hand({ swapButtons });
    drag(["r1c1"]);
    drag(["r1c2"], { button: 2 });
    assert.equal(rows()[0], row);
  }
});

test("taps go round every mark, starting with the brush", () => {
  const { drag, rows, editor } = hand();
  editor.brush = 1;
  const seen = Array.from({ length: 5 }, () => {
    drag(["r1c1"], { type: "touch" });
    return rows()[0][0];
  });
  assert.equal(seen.join(""), "01/\\-");
});

test("a pen tap that slips 5 pixels over a grid line changes one cell, once", () => {
  const { drag, rows } = hand();
  const path = [0.95, 1.075, 0.97].map((x) => [x, 0.5]);
  drag(path, { type: "pen" });
  assert.equal(rows()[0], "1 - - -");
});

test("a second finger cancels the stroke and zooms", () => {
  const { gestures, pointer, board, viewport } = hand();
  const [first, second] = [1, 2].map((id) => ({ id, type: "touch" }));
  gestures.press(pointer("r1c1", first));
  gestures.move(pointer("r1c2", first));
  gestures.press(pointer("r1c3", second));
  const spread = pointer("r1c4", second);
  gestures.move(spread);
  gestures.release(spread);
  gestures.release(pointer("r3c1", first));
  assert.deepEqual([board.edits, viewport.zoom], [[], 2]);
});

test("a resting hand neither draws nor stops the pen", () => {
  const { gestures, pointer, rows } = hand();
  const pen = { type: "pen" };
  gestures.press(pointer("r3c4", { id: 2, type: "touch" }));
  gestures.press(pointer("r1c1", pen));
  gestures.press(pointer("r3c3", { id: 3, type: "touch" }));
  gestures.release(pointer("r1c2", pen));
  gestures.release(pointer("r3c4", { id: 2, type: "touch" }));
  assert.deepEqual(rows(), ["1 1 - -", "- - - -", "- - - -"]);
});

test("Shift+click extends the selection, and Shift+drag makes a new one", () => {
  const { drag, editor, board } = hand();
  drag(["r1c2"], { shift: true });
  assert.deepEqual([...editor.selection.places], ["r1c1", "r1c2"]);
  drag(["r2c4", "r3c4"], { shift: true });
  assert.deepEqual([[...editor.selection.places], board.edits], [["r2c4", "r3c4"], []]);
});

test("a drag over clues ticks them, and a coordinate selects its row", () => {
  const { drag, editor, board } = hand();
  drag([-1.5, -0.5].map((x) => [x, 1.5]));
  assert.deepEqual(board.marks.triples(), [
    ["tick", "left2.0", 1],
    ["tick", "left2.1", 1],
  ]);
  drag([[-2.5, 2.5]]);
  assert.deepEqual([...editor.selection.places], editor.geometry.rows[2]);
});

test("hexagons are painted like squares", () => {
  const { drag, rows } = hand({ drawing: hexagons(3, 3) });
  drag(["r1c1", "r3c2"]);
  assert.deepEqual(rows(), ["1 - -", "1 - -", "- 1 -"]);
});

test("a stroke that is held at the edge of a zoomed board pans it, and goes on drawing", () => {
  const { gestures, viewport, pointer, rows, board } = hand();
  viewport.zoomBy(4, [0, 0]);
  assert.equal(viewport.shows([3.5, 0.5]), false);
  const start = pointer("r1c1");
  gestures.press(start);
  assert.equal(gestures.creep(8), false);
  const edge = { ...start, pixel: [286, start.pixel[1]] };
  gestures.move(edge);
  while (gestures.creep(8));
  gestures.release(edge);
  assert.deepEqual([rows()[0], board.edits.length], ["1 1 1 1", 1]);
  assert.equal(viewport.shows([3.5, 0.5]), true);
  assert.equal(gestures.creep(8), false);
});
