import assert from "node:assert/strict";
import test from "node:test";
import { at, FINGER, RIGHT, SCENES } from "./real.js";

const row = (layer, value, ...columns) =>
  columns.map((c) => `${layer} r1c${c}-r1c${c + 1} ${value}`);

for (const tiling of ["squares", "hexagons"]) {
  test(`${tiling}: a fast drag leaves no gap, and again it doubles and then erases`, () => {
    const { drag, stored, board } = at(`line ${tiling}`);
    for (const expected of [row("line", 1, 1, 2, 3), row("line", 2, 1, 2, 3), []]) {
      drag(["r1c1", "r1c4"]);
      assert.deepEqual(stored(), expected);
    }
    assert.equal(board.edits.length, 3);
  });

  test(`${tiling}: dragging back retracts, and the right button crosses`, () => {
    const { drag, stored } = at(`line ${tiling}`);
    drag(["r1c1", "r1c4", "r1c2"]);
    drag(["r1c2", "r1c4"], RIGHT);
    assert.deepEqual(stored(), [...row("line", 1, 1), ...row("line", 0, 2, 3)]);
  });

  test(`${tiling}: a tap on an edge crosses it, and the second brush drags crosses`, () => {
    const { drag, stored, editor } = at(`line ${tiling}`);
    drag([[1, editor.geometry.cell("r1c1").centre[1]]], FINGER);
    editor.brush = 1;
    drag(["r1c2", "r1c4"], FINGER);
    assert.deepEqual(stored(), row("line", 0, 1, 2, 3));
  });

  test(`${tiling}: with the pen down the arrows draw through centres`, () => {
    const { press, stored } = at(`line ${tiling}`);
    for (const key of ["p", "ArrowRight", "ArrowDown", "ArrowUp", "ArrowUp"]) press(key);
    const below = tiling === "squares" ? "r2c2" : "r2c1";
    assert.deepEqual(stored(), ["line r1c1-r1c2 1", `line r1c2-${below} 2`]);
  });

  test(`${tiling}: the pen can walk along every edge`, () => {
    const { geometry } = at(`edge ${tiling}`).editor;
    const walked = [...geometry.edges.values()]
      .flatMap(({ points }) => points)
      .flatMap((vertex) =>
        ["left", "right", "up", "down"].map((way) => geometry.walk(vertex, way)),
      );
    assert.equal(new Set(walked.filter(Boolean).map(({ edge }) => edge)).size, geometry.edges.size);
  });

  test(`${tiling}: a drag begun in a cell's middle links cells, and one on an edge parts them`, () => {
    const { drag, stored, editor } = at(`border ${tiling}`);
    drag(["r1c1", "r1c2"], FINGER);
    drag(editor.geometry.edges.get("r2c2-r2c3").points, FINGER);
    assert.deepEqual(stored(), ["border r2c2-r2c3 1", "line r1c1-r1c2 1"]);
  });
}

test("the pen draws a loop round a cell, from its top left corner", () => {
  const { press, stored } = at("edge squares");
  for (const key of ["p", "ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"]) press(key);
  const sides = ["left", "r1c2", "r2c1", "top"];
  assert.deepEqual(
    stored(),
    sides.map((side) => `edge r1c1-${side} 1`),
  );
  press("Delete");
  assert.deepEqual(stored(), []);
});

test("a drag that starts just off the rim draws on it, and selects no row", () => {
  const { drag, stored } = at("edge squares");
  drag([
    [-0.15, 0.1],
    [-0.1, 1.9],
  ]);
  assert.deepEqual(stored(), ["edge r1c1-left 1", "edge r2c1-left 1"]);
});

test("taps on an edge of a loop give a line, a cross and nothing, whatever the jitter", () => {
  const { drag, board } = at("edge squares");
  const path = [1.48, 1.56, 1.45].map((x) => [x, 1.05]);
  const seen = [1, 2, 3].map(() => {
    drag(path, { type: "pen" });
    return board.marks.get("edge", "r1c2-r2c2");
  });
  assert.deepEqual([seen, board.edits.length], [[1, 0, null], 3]);
});

test("a drag through a corner goes round it", () => {
  const { drag, stored } = at("line squares");
  drag(["r1c1", "r2c2"]);
  assert.equal(stored().length, 2);
});

test("a second finger takes back the line in progress", () => {
  const { gestures, pointer, board, editor } = at("line squares");
  gestures.press(pointer("r1c1", FINGER));
  gestures.move(pointer("r1c3", FINGER));
  assert.equal(editor.marks.triples().length, 2);
  gestures.press(pointer("r3c3", { ...FINGER, id: 2 }));
  gestures.release(pointer("r1c3", FINGER));
  assert.deepEqual(board.edits, []);
});

test("the automatic tool draws by dragging, shades by clicking, and dots by the right button", () => {
  const { drag, stored } = at("shade and line squares");
  drag(["r1c1", "r1c2"]);
  drag(["r2c2"]);
  drag(["r3c1", "r3c2"], RIGHT);
  assert.deepEqual(stored(), ["line r1c1-r1c2 1", "shade r2c2 1", "shade r3c1 0", "shade r3c2 0"]);
});

test("a click shades only in a loop whose unused cells may not touch", () => {
  const shaded = ["yajilin", "regional-yajilin", "simple-loop"].map((name) => {
    const { drag, board, editor } = at(name);
    const { place } = editor.geometry.drawing.cells.find(({ tickable }) => !tickable);
    drag([place]);
    return board.marks.get("shade", place);
  });
  assert.deepEqual(shaded, [1, 1, null]);
});

test("no line enters a black cell", () => {
  const { drag, stored, editor } = at("simple-loop");
  const [edge] = SCENES["simple-loop"].tools[0].edges.fixed;
  drag(editor.geometry.edges.get(edge).cells);
  assert.deepEqual(stored(), []);
});

test("a click on a clue ticks it, and so does the key", () => {
  const { drag, stored, press, editor } = at("slitherlink");
  const [{ place }] = editor.geometry.givens;
  drag([place]);
  assert.deepEqual(stored(), [`tick ${place} 1`]);
  press("=");
  assert.deepEqual(stored(), []);
});
