import assert from "node:assert/strict";
import test from "node:test";
import { Countdown } from "../../static/js/sync/countdown.js";
import { formatSeconds } from "../../static/js/view/times.js";

test("it counts elapsed time rather than ticks, stands still in a pause, and stops at 0", () => {
  let now = 0;
  const countdown = new Countdown(() => now);
  countdown.set(600, true);
  now += 300_000;
  assert.equal(countdown.seconds, 300);
  countdown.set(299, false);
  now += 60_000;
  assert.equal(countdown.seconds, 299);
  countdown.set(299, true);
  now += 400_000;
  assert.equal(countdown.seconds, 0);
});

test("a slow frame adds no time, but an extension does", () => {
  const countdown = new Countdown(() => 0);
  const after = [60, 60.5, 59.5, 120].map((seconds) => {
    countdown.set(seconds, true);
    return countdown.seconds;
  });
  assert.deepEqual(after, [60, 60, 59.5, 120]);
});

test("0:00 is shown only when time is over", () => {
  assert.deepEqual([0, 0.1, 59.5, 3600, 259_200].map(formatSeconds), [
    "0:00",
    "0:01",
    "1:00",
    "1:00:00",
    "3 days",
  ]);
});
