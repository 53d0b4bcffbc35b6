import assert from "node:assert/strict";
import test from "node:test";
import { Marks } from "../../static/js/board/marks.js";

const sorted = (items) => [...new Set(items)].sort();

test("boards near and far apart differ just where plain tables of their marks do", () => {
  let seed = 1;
  const below = (most) => {
    seed = (seed * 48271) % 2147483647;
    return seed % most;
  };
  const states = [{ marks: new Marks(), table: {} }];
  for (let turn = 0; turn < 300; turn++) {
    const set = Array.from({ length: turn % 50 ? 3 : 120 }, () => [
      `layer${below(2) + (turn % 90 ? 0 : 2)}`,
      `place${below(150)}`,
      [null, null, 0, 1][below(4)],
    ]);
    const last = states.at(-1);
    const marks = last.marks.with(set);
    const table = { ...last.table };
    for (const [layer, place, value] of set) table[[layer, place]] = value ?? undefined;
    const keys = Object.keys(table).filter((key) => table[key] !== undefined);
    assert.deepEqual(
      marks.triples().map(String).sort(),
      sorted(keys.map((key) => `${key},${table[key]}`)),
    );
    assert.deepEqual(marks.layers.sort(), sorted(keys.map((key) => key.split(",")[0])));
    for (const other of [last, states[below(states.length)]]) {
      const unlike = Object.keys(table).filter((key) => table[key] !== other.table[key]);
      assert.deepEqual(
        marks.placesUnlike(other.marks).sort(),
        sorted(unlike.map((key) => key.split(",")[1])),
      );
      assert.deepEqual(
        other.marks.changesTo(marks).map(String).sort(),
        sorted(unlike.map((key) => `${key},${table[key] ?? ""}`)),
      );
    }
    states.push({ marks, table });
  }
});

test("a layer whose last mark is erased is no longer listed", () => {
  const marks = Marks.of([["shade", "r1c1", 0]]).with([["shade", "r1c1", 1]]);
  assert.deepEqual(marks.layers, ["shade"]);
  assert.deepEqual(marks.with([["shade", "r1c1", null]]).layers, []);
});
