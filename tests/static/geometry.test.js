import assert from "node:assert/strict";
import test from "node:test";
import { Geometry } from "../../static/js/board/geometry.js";
import { Selection } from "../../static/js/board/selection.js";
import { hexagons, squares } from "./scenes.js";

for (const [tiling, drawing] of Object.entries({
  squares: squares(5, 4),
  hexagons: hexagons(5, 4),
})) {
  const geometry = new Geometry(drawing);

  test(`${tiling}: a cell is hit at its centre and just inside each corner`, () => {
    for (const { place, centre, points } of drawing.cells) {
      const inside = points.map((point) => point.map((at, i) => 0.95 * at + 0.05 * centre[i]));
      for (const point of [centre, ...inside]) assert.equal(geometry.cellAt(point), place);
    }
    assert.equal(geometry.cellAt([-0.2, 0.5]), null);
  });

  test(`${tiling}: arrow keys reach every cell`, () => {
    const reached = new Set(["r1c1"]);
    for (const place of reached) {
      for (const way of ["left", "right", "up", "down"]) {
        reached.add(geometry.step(place, way) ?? place);
      }
    }
    assert.equal(reached.size, 20);
  });

  test(`${tiling}: going down does not drift from the column`, () => {
    const selection = new Selection(geometry);
    selection.moveTo("r1c3");
    for (let step = 0; step < 9; step++) selection.step("down");
    assert.equal(selection.cursor, "r5c3");
  });

  test(`${tiling}: sideways steps stop at the end of the row`, () => {
    assert.deepEqual(geometry.ray("r1c3", "right"), ["r1c3", "r1c4"]);
    assert.deepEqual(geometry.ray("r2c2", "left"), ["r2c2", "r2c1"]);
  });

  test(`${tiling}: one long move passes every cell on its way`, () => {
    const [from, to] = ["r2c1", "r2c4"].map((place) => geometry.cell(place).centre);
    assert.deepEqual(geometry.trace(from, to), ["r2c1", "r2c2", "r2c3", "r2c4"]);
  });

  test(`${tiling}: an outline leaves out the side that two cells share`, () => {
    const sides = drawing.cells[0].points.length;
    assert.equal(geometry.outline(["r1c1", "r1c2"]).length, 2 * sides - 2);
  });
}

test("a range is the same from either corner, and Ctrl keeps the earlier one", () => {
  const selection = new Selection(new Geometry(squares(3, 3)));
  selection.moveTo("r2c2");
  selection.moveTo("r1c1", { extend: true });
  selection.moveTo("r3c3", { add: true });
  assert.deepEqual([...selection.places], ["r1c1", "r1c2", "r2c1", "r2c2", "r3c3"]);
});
