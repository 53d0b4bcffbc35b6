import assert from "node:assert/strict";
import test from "node:test";
import { Geometry } from "../../static/js/board/geometry.js";
import { Viewport } from "../../static/js/board/viewport.js";
import { squares } from "./scenes.js";

const geometry = new Geometry(squares(30, 30));

function phone() {
  const viewport = new Viewport(geometry.drawing);
  viewport.resize(338, 400);
  return viewport;
}

test("the whole board fits at first, and cannot be made smaller or panned away", () => {
  const viewport = phone();
  viewport.zoomBy(0.5);
  viewport.panBy([500, 500]);
  assert.equal(viewport.scale, 10);
  assert.deepEqual(viewport.toPixel([0, 0]), [34, 50]);
});

test("zooming keeps the point under the fingers", () => {
  const viewport = phone();
  const before = geometry.cellAt(viewport.toBoard([205, 215]));
  viewport.zoomBy(4, [205, 215]);
  assert.equal(viewport.scale, 40);
  assert.equal(geometry.cellAt(viewport.toBoard([205, 215])), before);
});

test("far from the edge, a row's clues are still there to be pressed", () => {
  const viewport = phone();
  viewport.zoomBy(8);
  viewport.reveal([29.5, 29.5]);
  const { pixel, covers } = viewport.margin("left");
  const clue = [pixel - viewport.marginScale / 2, viewport.toPixel([0, 29.5])[1]];
  assert.ok(covers && pixel < 338 / 2 && viewport.shows([29.5, 29.5]));
  assert.equal(geometry.labelAt(viewport.toBoard(clue)).clue, "left30.1");
});

test("a drag onto pinned clues stops at the last cell in sight", () => {
  const viewport = phone();
  viewport.zoomBy(4);
  assert.ok(viewport.shows(viewport.toCells([0, 200])));
});
