import assert from "node:assert/strict";
import test from "node:test";
import { Presence } from "../../static/js/team/presence.js";

test("a teammate with two tabs is where they last moved, until they fall silent", () => {
  let now = 0;
  const presence = new Presence(1, { now: () => now });
  const hear = (socket, person, place) => {
    now += 100;
    presence.moved({ socket, person, by: "Teammate", puzzle: "01", place });
  };
  hear("my other tab", 1, "r9c9");
  hear("idle", 2, "r1c1");
  hear("busy", 2, "r2c2");
  hear("idle", 2, "r1c1");
  assert.deepEqual(
    presence.mates.map(({ place }) => place),
    ["r2c2"],
  );
  now += 16_000;
  assert.deepEqual(presence.mates, []);
});
