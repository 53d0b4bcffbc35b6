import assert from "node:assert/strict";
import test from "node:test";
import { hueOf } from "../../static/js/view/wording.js";

test("six teammates get six colours whatever their numbers, and each keeps their own", () => {
  const people = [3, 9, 15, 4, 600, 21];
  const hues = people.map(hueOf);
  assert.equal(new Set(hues).size, 6);
  assert.equal(hueOf(27), "hue-3");
  assert.deepEqual(people.map(hueOf), hues);
});
