import assert from "node:assert/strict";
import test from "node:test";
import { Link } from "../../static/js/sync/link.js";

function connection(random = () => 1) {
  const world = { time: 0, sockets: [], heard: [], losses: 0 };
  const link = new Link({
    person: 1,
    open() {
      world.sockets.push({ openedAt: world.time, close() {} });
      return world.sockets.at(-1);
    },
    now: () => world.time,
    random,
    heard: (frame) => world.heard.push(frame),
    lost: () => world.losses++,
  });
  const pass = (ms, each = () => {}) => {
    for (const end = world.time + ms; world.time < end; world.time += 25) {
      link.tick();
      each();
    }
  };
  return { world, link, pass };
}

test("a socket that misses two heartbeats is given up, and is not heard again", () => {
  const { world, link, pass } = connection();
  pass(25);
  world.sockets[0].onmessage({ data: '{"type": "heartbeat"}' });
  pass(11_000);
  assert.ok(link.up);
  pass(2000);
  assert.deepEqual([link.up, world.losses, world.sockets.length], [false, 1, 2]);
  assert.equal(world.sockets[0].onmessage, null);
});

test("a socket that greets another person is not heard, and the next one is tried", () => {
  const { world, link, pass } = connection();
  pass(25);
  world.sockets[0].onmessage({ data: '{"type": "hello", "person": 2}' });
  assert.deepEqual([link.up, link.usurped, world.heard], [false, true, []]);
  pass(1000);
  world.sockets[1].onmessage({ data: '{"type": "hello", "person": 1}' });
  assert.deepEqual([link.up, link.usurped], [true, false]);
});

test("retries back off to a limit, and are spread by chance", () => {
  const waits = (random) => {
    const { world, pass } = connection(random);
    pass(30_000, () => world.sockets.at(-1).onclose?.());
    return world.sockets.slice(1, 7).map((s, index) => s.openedAt - world.sockets[index].openedAt);
  };
  assert.deepEqual(
    waits(() => 1),
    [500, 1000, 2000, 4000, 6000, 6000],
  );
  assert.deepEqual(
    waits(() => 0),
    [125, 250, 500, 1000, 1500, 1500],
  );
});
