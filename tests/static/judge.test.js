import assert from "node:assert/strict";
import test from "node:test";
import { Marks } from "../../static/js/board/marks.js";
import { Judge } from "../../static/js/gallery/judge.js";

test("only the verdict on the present marks is kept, and a failed request is repeated", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const asked = [];
  const ask = () => new Promise((resolve, reject) => asked.push({ resolve, reject }));
  const judge = new Judge(ask, () => {});
  const wait = async (ms) => {
    await new Promise(setImmediate);
    t.mock.timers.tick(ms);
  };
  for (const value of [0, 1]) judge.consider(Marks.of([["shade", "r1c1", value]]));
  await wait(250);
  judge.consider(new Marks());
  asked[0].resolve({ correct: true });
  await wait(250);
  assert.deepEqual([asked.length, judge.verdict], [2, null]);
  asked[1].reject(new Error("offline"));
  await wait(3000);
  assert.ok(judge.failed);
  asked[2].resolve({ correct: false });
  await wait(0);
  assert.deepEqual([judge.failed, judge.verdict], [false, { correct: false }]);
});
