import assert from "node:assert/strict";
import test from "node:test";
import { at, FINGER, RIGHT, SCENES } from "./real.js";

const ROW = ["r1c1", "r1c2", "r1c3", "r1c4"];
const shades = (places, value) => places.map((place) => `shade ${place} ${value}`);

test("where shaded cells stay apart, a drag paints a checkerboard", () => {
  for (const device of [{}, FINGER]) {
    const { drag, stored } = at("heyawake");
    drag(["r1c1", "r1c4", "r2c4", "r2c1"], device);
    assert.deepEqual(stored(), shades(["r1c1", "r1c3", "r2c2", "r2c4"], 1));
  }
});

test("only its own stroke holds shading back, and nothing holds back dots or erasing", () => {
  const { drag, stored } = at("heyawake");
  drag(["r1c1", "r1c4"]);
  drag(["r1c2", "r1c4"]);
  assert.deepEqual(stored(), shades(ROW, 1));
  drag(["r1c1", "r1c4"]);
  assert.deepEqual(stored(), []);
  drag(["r1c1", "r1c4"], RIGHT);
  assert.deepEqual(stored(), shades(ROW, 0));
});

test("shading is kept apart only where the rules say so of shaded cells", () => {
  const apart = (name) => SCENES[name].tools.some((tool) => tool.apart);
  const names = ["hitori", "yajilin", "nurikabe", "star-battle"];
  assert.deepEqual(names.filter(apart), ["hitori", "yajilin"]);
  // The edges tell which cells are neighbours.
  for (const name of Object.keys(SCENES).filter(apart)) {
    assert.ok(SCENES[name].drawing.edges.length, name);
  }
});

test("a box is outlined and emptied of borders in one undo step", () => {
  const { drag, stored, take, editor } = at("border squares");
  take("Box");
  drag(["r2c2", "r2c3"]);
  const small = stored();
  assert.equal(small.length, 6);
  drag(["r3c3", "r4c4", "r1c1"]);
  const outline = [1, 2, 3].flatMap((n) => [`r${n}c3-r${n}c4`, `r3c${n}-r4c${n}`]);
  assert.deepEqual(stored(), outline.map((edge) => `border ${edge} 1`).sort());
  editor.undo();
  assert.deepEqual(stored(), small);
});

test("a box keeps the crosses inside it, and needs two cells", () => {
  const { drag, stored, take } = at("border squares");
  take("Border");
  drag([[1, 0.5]], RIGHT);
  take("Box");
  drag(["r3c3"]);
  drag(["r3c3", "r4c4", "r3c3"]);
  drag(["r1c1", [9, 0.5]], FINGER);
  const below = [1, 2, 3, 4].map((n) => `border r1c${n}-r2c${n} 1`);
  assert.deepEqual(stored(), ["border r1c1-r1c2 0", ...below]);
});

test("Box is offered only where the answer is borders in rows and columns", () => {
  const sheets = Object.keys(SCENES).filter((name) => name.includes(" "));
  for (const name of sheets) {
    const { tools, drawing } = SCENES[name];
    const wanted = name.startsWith("border ") && drawing.table !== null;
    assert.equal(
      tools.some((tool) => tool.name === "Box"),
      wanted,
      name,
    );
  }
});

function doubleClick({ drag, gestures, pointer, editor }, cell, more) {
  drag([cell], more);
  drag([cell], more);
  gestures.doubleClick(pointer(cell, more));
  return [...editor.selection.places].sort();
}

test("a double click selects equal entries, and with Ctrl adds them", () => {
  const made = at("letter squares");
  made.editor.paste("A\tB\tA\tB\r\n");
  assert.deepEqual(doubleClick(made, "r1c3"), ["r1c1", "r1c3"]);
  assert.equal(made.editor.selection.cursor, "r1c3");
  assert.deepEqual(doubleClick(made, "r1c2", { control: true }), ROW);
  assert.deepEqual(doubleClick(made, "r2c2"), ["r2c2"]);
});

test("a double click finds givens too, even with a pencil in hand", () => {
  const made = at("sudoku");
  const fives = SCENES.sudoku.drawing.cells.filter(({ given }) => given.endsWith(", 5"));
  const wanted = ["r1c2", ...fives.map(({ place }) => place)].sort();
  made.drag(["r1c2"]);
  made.press("5");
  assert.deepEqual(doubleClick(made, "r1c2"), wanted);
  made.take("Corner");
  assert.deepEqual(doubleClick(made, fives[0].place), wanted);
  made.take("Colour");
  assert.deepEqual(doubleClick(made, "r1c2"), ["r1c2"]);
});
