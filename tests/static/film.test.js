import assert from "node:assert/strict";
import { test } from "node:test";
import { Marks } from "../../static/js/board/marks.js";
import { Film } from "../../static/js/judging/film.js";

const edits = Array.from({ length: 320 }, (_, index) => ({
  seconds: Math.floor(index / 2),
  author: 1,
  set: [["number", `r${index % 7}c${index % 5}`, index % 11 ? index : null]],
}));

test("the board after any edit is the one that the log builds", () => {
  const film = new Film(edits);
  let marks = new Marks();
  for (let count = 0; count <= edits.length; count++) {
    assert.deepEqual(film.after(count).changesTo(marks), []);
    marks = marks.with(edits[count]?.set ?? []);
  }
});

test("a moment has every edit that had arrived by then", () => {
  const film = new Film(edits);
  const counts = [-1, 0, 0.5, 1, 159, 500].map((seconds) => film.countAt(seconds));
  assert.deepEqual(counts, [0, 2, 2, 4, 320, 320]);
  assert.deepEqual(new Film([]).after(0).triples(), []);
});
