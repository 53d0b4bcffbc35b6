import assert from "node:assert/strict";
import test from "node:test";
import { Marks } from "../../static/js/board/marks.js";
import { Boards } from "../../static/js/sync/boards.js";
import { Outbox } from "../../static/js/sync/outbox.js";

/** One board, kept as docs/reference/api.md says. */
class Server {
  log = [];
  refusal = null;
  #answers = new Map();

  get marks() {
    return Marks.of(this.log.flatMap(({ set }) => set));
  }

  store(person, { id, set, base = Infinity }) {
    if (this.#answers.has(id)) return this.#answers.get(id);
    if (this.refusal) return { id, code: this.refusal };
    const others = this.log.slice(base).filter((edit) => edit.person !== person);
    const taken = new Set(others.flatMap((edit) => edit.set.map(([, place]) => place)));
    const skipped = set.map(([, place]) => place).filter((place) => taken.has(place));
    const seq = this.log.length + 1;
    this.log.push({ person, puzzle: "p", seq, set: set.filter(([, place]) => !taken.has(place)) });
    this.#answers.set(id, { id, seq, skipped });
    return this.#answers.get(id);
  }
}

class Storage {
  items = new Map();
  full = false;
  get length() {
    return this.items.size;
  }
  key = (index) => [...this.items.keys()][index];
  getItem = (key) => this.items.get(key) ?? null;
  removeItem = (key) => this.items.delete(key);
  setItem(key, value) {
    if (this.full) throw new Error("QuotaExceededError");
    this.items.set(key, value);
  }
}

class Tab {
  sent = [];
  losses = [];
  time = 0;

  constructor(server, person = "me", storage = new Storage()) {
    Object.assign(this, { server, person, storage, outbox: new Outbox(storage, "test") });
    const snapshot = () => ({ seq: server.log.length, marks: server.marks.triples() });
    this.boards = new Boards(this.outbox, {
      send: (edit) => this.sent.push(structuredClone(edit)),
      fetchAll: async () => ({ p: snapshot() }),
      fetchOne: async () => snapshot(),
      now: () => this.time,
      changed() {},
      lost: ({ kind, places }) => this.losses.push([kind, ...places]),
    });
  }

  async connect(online = true) {
    this.boards.setConditions(online, true);
    await new Promise(setImmediate);
    return this;
  }

  async wait(ms) {
    this.time += ms;
    this.boards.tick();
    await new Promise(setImmediate);
  }

  write(values) {
    const set = Object.entries(values).map(([place, value]) => ["shade", place, value]);
    this.boards.submit("p", set);
  }

  hear(answer) {
    if (answer.code) this.boards.refused(answer);
    else this.boards.acknowledged(answer);
  }

  deliver() {
    while (this.sent.length) this.hear(this.server.store(this.person, this.sent.shift()));
  }

  get shown() {
    return plain(this.boards.marks("p"));
  }
}

const plain = (marks) => Object.fromEntries(marks.triples().map(([, at, value]) => [at, value]));
const edit = (place, value) => ({ id: Math.random(), set: [["shade", place, value]] });

test("an edit shows at once, has no base, and leaves storage when it is answered", async () => {
  const tab = await new Tab(new Server()).connect();
  tab.write({ a: 1 });
  assert.deepEqual([tab.shown, tab.sent[0].base, tab.storage.length], [{ a: 1 }, undefined, 1]);
  tab.deliver();
  assert.deepEqual([tab.shown, tab.storage.length], [{ a: 1 }, 0]);
});

test("frames apply by seq, and a heartbeat reveals that the last was lost", async () => {
  const server = new Server();
  const tab = await new Tab(server).connect();
  for (const value of [1, 2, 3]) server.store("mate", edit("a", value));
  for (const index of [1, 0, 0]) tab.boards.edited(server.log[index]);
  assert.deepEqual(tab.shown, { a: 2 });
  tab.boards.heartbeat({ p: 3 });
  await tab.wait(0);
  await tab.wait(500);
  assert.deepEqual(tab.shown, { a: 3 });
});

test("after a reload the outbox skips what a teammate changed, and says so", async () => {
  const server = new Server();
  const before = await new Tab(server).connect(false);
  before.write({ a: 1, b: 1, c: 1 });
  server.store("mate", edit("a", 0));
  // Changed and changed back, which only the server can see.
  for (const value of [0, null]) server.store("mate", edit("b", value));
  const after = await new Tab(server, "me", before.storage).connect();
  after.deliver();
  assert.deepEqual(plain(server.marks), { a: 0, c: 1 });
  assert.deepEqual(after.losses, [
    ["skipped", "a"],
    ["skipped", "b"],
  ]);
});

test("an edit refused for a pause is resent, without what I have written over since", async () => {
  const server = new Server();
  const tab = await new Tab(server).connect();
  tab.write({ a: 1, b: 1 });
  server.refusal = "paused";
  tab.deliver();
  server.refusal = null;
  tab.write({ a: 0 });
  await tab.wait(1000);
  tab.deliver();
  assert.deepEqual([plain(server.marks), tab.losses], [{ a: 0, b: 1 }, []]);
});

test("a returning edit spares what I have written since on another device", async () => {
  const server = new Server();
  const tab = await new Tab(server).connect(false);
  tab.write({ a: 1, b: 1 });
  server.store("me", edit("a", 0));
  (await tab.connect()).deliver();
  assert.deepEqual(plain(server.marks), { a: 0, b: 1 });
});

test("an edit stuck in a dead socket changes nothing when it does arrive", async () => {
  const server = new Server();
  const tab = await new Tab(server).connect();
  tab.write({ a: 1 });
  const stuck = tab.sent.pop();
  await tab.connect(false);
  tab.write({ a: 0 });
  (await tab.connect()).deliver();
  server.store("me", stuck);
  assert.deepEqual(plain(server.marks), { a: 0 });
});

test("two tabs share the outbox, and the later word on a place stands", async () => {
  const server = new Server();
  const first = await new Tab(server).connect(false);
  const second = await new Tab(server, "me", first.storage).connect(false);
  first.write({ a: 1, b: 1 });
  second.boards.storageChanged(first.storage.key(0));
  second.write({ a: 0 });
  assert.deepEqual(second.shown, { a: 0, b: 1 });
  first.boards.storageChanged(first.storage.key(0));
  await second.wait(5000);
  await first.wait(5000);
  for (const tab of [second, first]) (await tab.connect()).deliver();
  assert.deepEqual([plain(server.marks), server.log.length], [{ a: 0, b: 1 }, 2]);
});

test("a late edit leaves the board and is reported", async () => {
  const server = new Server();
  const tab = await new Tab(server).connect();
  server.refusal = "late";
  tab.write({ a: 1 });
  tab.deliver();
  assert.deepEqual([tab.shown, tab.losses, tab.outbox.size], [{}, [["late", "a"]], 0]);
});

test("full storage is reported until it takes an edit again, and loses nothing", async () => {
  const tab = await new Tab(new Server()).connect();
  tab.storage.full = true;
  tab.write({ a: 1 });
  assert.deepEqual([tab.outbox.storageFailed, tab.outbox.atRisk], [true, true]);
  tab.deliver();
  assert.deepEqual([tab.outbox.storageFailed, tab.outbox.atRisk], [true, false]);
  tab.storage.full = false;
  tab.write({ b: 1 });
  assert.deepEqual([tab.outbox.storageFailed, tab.shown], [false, { a: 1, b: 1 }]);
});

test("missing storage is reported, and damaged entries are ignored", () => {
  const storage = new Storage();
  storage.setItem("test:edit:cut", '{"id": "cut", "chan');
  storage.setItem("test:edit:odd", '{"id": "odd", "changes": [3]}');
  assert.equal(new Outbox(storage, "test").size, 0);
  assert.ok(new Outbox(null, "test").storageFailed);
});

test("an edit above the server's limit goes in parts", async () => {
  const tab = await new Tab(new Server()).connect();
  tab.write(Object.fromEntries(Array.from({ length: 6000 }, (_, index) => [`c${index}`, 1])));
  assert.deepEqual(
    tab.sent.map(({ set }) => set.length),
    [4000, 2000],
  );
});

test("whatever is lost, repeated or refused, boards converge and keep each last word", async () => {
  for (let seed = 1; seed <= 60; seed++) {
    let state = seed * 7919;
    const roll = (sides) => {
      state = (state * 48271) % 2147483647;
      return state % sides;
    };
    const server = new Server();
    const tabs = await Promise.all(["x", "y"].map((person) => new Tab(server, person).connect()));
    const lastWords = {};
    for (let step = 0; step < 200; step++) {
      const tab = tabs[roll(2)];
      const action = roll(10);
      if (action < 3) {
        const own = `${tab.person}${roll(3)}`;
        lastWords[own] = roll(4);
        tab.write({ [own]: lastWords[own], [`shared${roll(2)}`]: roll(4) });
      } else if (action < 6 && tab.sent.length) {
        server.refusal = roll(5) ? null : "paused";
        const answer = server.store(tab.person, tab.sent.shift());
        if (roll(4)) tab.hear(answer);
      } else if (action < 8 && server.log.length) {
        tab.boards.edited(server.log[roll(server.log.length)]);
      } else if (action === 8) {
        const online = roll(3) > 0;
        if (!online) tab.sent = [];
        await tab.connect(online);
      } else {
        await tab.wait(roll(9000));
      }
    }
    server.refusal = null;
    for (let round = 0; round < 4; round++) {
      for (const tab of tabs) {
        await tab.connect();
        tab.boards.heartbeat({ p: server.log.length });
        await tab.wait(9000);
        tab.deliver();
      }
    }
    const stored = plain(server.marks);
    assert.deepEqual({ ...stored, ...lastWords }, stored, `seed ${seed}`);
    for (const tab of tabs) {
      assert.deepEqual([tab.shown, tab.outbox.size], [stored, 0], `seed ${seed}`);
    }
  }
});

test("late edits outlast a reload, and are sent if the clock is reopened", async () => {
  const server = new Server();
  const first = await new Tab(server).connect();
  server.refusal = "late";
  first.write({ a: 1, b: 1 });
  first.deliver();
  first.write({ b: 0 });
  first.deliver();
  server.refusal = null;
  const tab = await new Tab(server, "me", first.storage).connect();
  assert.deepEqual([tab.shown, tab.sent], [{}, []]);
  tab.outbox.clearShelf(true);
  await tab.wait(0);
  tab.deliver();
  assert.deepEqual([plain(server.marks), tab.storage.length], [{ a: 1, b: 0 }, 0]);
});
