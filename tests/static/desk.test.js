import assert from "node:assert/strict";
import test from "node:test";
import { Marks } from "../../static/js/board/marks.js";
import { bonusAt, looseEnds } from "../../static/js/desk/stakes.js";
import { COLLECT_MS, OBJECT_MS, Votes } from "../../static/js/desk/votes.js";
import { Feed } from "../../static/js/sync/feed.js";
import { hands } from "./hands.js";

/** Three tabs of one team. `lose` decides which frames never arrive. */
function team(lose = () => false) {
  const clock = { time: 0 };
  const queue = [];
  const tabs = [1, 2, 3].map((person) => {
    const tab = { saved: true };
    tab.votes = new Votes({
      send: (frame) => queue.push([tab, { ...frame, person, by: `Solver ${person}` }]),
      now: () => clock.time,
      mates: () => [1, 2, 3].filter((other) => other !== person),
      saved: () => tab.saved,
    });
    return tab;
  });
  const pass = (ms) => {
    for (const end = clock.time + ms; clock.time < end; ) {
      clock.time += 100;
      for (const [sender, frame] of queue.splice(0)) {
        for (const tab of tabs) if (tab !== sender && !lose(frame)) tab.votes.heard(frame);
      }
      for (const tab of tabs) tab.votes.tick();
    }
  };
  const answer = (tab, say) => tab.votes.answer([...tab.votes.theirs.values()][0], say);
  return { tabs, pass, answer, proposal: tabs[0].votes.propose("finish", null) };
}

test("teammates get the full time to object, unless all of them agree", () => {
  const waiting = team();
  waiting.pass(OBJECT_MS - 100);
  assert.equal(waiting.proposal.stage, "ask");
  const { tabs, pass, answer, proposal } = team();
  pass(100);
  answer(tabs[1], "agree");
  pass(500);
  assert.equal(proposal.stage, "ask");
  answer(tabs[2], "agree");
  pass(500);
  assert.equal(proposal.stage, "passed");
});

test("an objection stops the step, even if its first frame is lost", () => {
  let lost = 0;
  const { tabs, pass, answer, proposal } = team(({ say }) => say === "object" && lost++ < 2);
  pass(100);
  answer(tabs[2], "object");
  pass(OBJECT_MS + COLLECT_MS + 1000);
  assert.deepEqual([proposal.objector, proposal.stage], ["Solver 3", "ask"]);
});

test("the step waits for a teammate's unsaved edits", () => {
  const { tabs, pass, proposal } = team();
  tabs[1].saved = false;
  pass(OBJECT_MS + 2000);
  assert.equal(proposal.stage, "last_call");
  tabs[1].saved = true;
  pass(200);
  assert.equal(proposal.stage, "passed");
});

test("a silent teammate delays the step and cannot block it", () => {
  const { pass, proposal } = team(({ person }) => person === 3);
  pass(OBJECT_MS + COLLECT_MS - 100);
  assert.equal(proposal.stage, "last_call");
  pass(100);
  assert.equal(proposal.stage, "passed");
});

test("a proposer who vanishes does not keep the team's boards held", () => {
  let gone = false;
  const { tabs, pass } = team(() => gone);
  pass(OBJECT_MS + 100);
  assert.equal([...tabs[1].votes.theirs.values()][0].lastCall, true);
  gone = true;
  pass(3200);
  assert.equal(tabs[1].votes.theirs.size, 0);
});

test("only full intervals earn a bonus", () => {
  const rule = { points: 10, every_seconds: 60, partial: [] };
  const bonuses = [479, 60, 59.9, null].map((seconds) => bonusAt(rule, seconds));
  assert.deepEqual(bonuses, [70, 10, 0, 0]);
});

test("a feed is fetched once a stamp, and a slow answer never replaces a newer one", async () => {
  let stamp = "";
  const answers = [];
  const feed = new Feed({
    fetch: () => new Promise((answer) => answers.push(answer)),
    stamp: () => stamp,
    now: () => 0,
    changed() {},
  });
  const answer = async (value) => {
    const ticking = feed.tick();
    answers.at(-1)(value);
    await ticking;
  };
  await answer("first");
  await feed.tick();
  assert.deepEqual([feed.value, answers.length], ["first", 1]);
  stamp = "a";
  const slow = feed.tick();
  feed.refresh("posted");
  answers.at(-1)("older");
  await slow;
  assert.equal(feed.value, "posted");
  await answer("newest");
  assert.equal(feed.value, "newest");
});

test("a page's countdown ignores a wrong date and counts the time asleep", async (context) => {
  const time = { getAttribute: () => "600" };
  globalThis.document = { querySelectorAll: () => [time] };
  let [date, monotonic] = [Date.now() + 600_000, 0];
  context.mock.method(Date, "now", () => date);
  context.mock.method(performance, "now", () => monotonic);
  const { countDown } = await import("../../static/js/pages/countdown.js");
  countDown();
  [date, monotonic] = [date + 301_000, 1000];
  countDown();
  assert.equal(time.textContent, "4:59");
});

test("a board with only a note in its group's table or net is blank", () => {
  const { editor } = hands();
  const ends = (triples) => {
    const { tools, geometry, trial } = editor;
    return looseEnds({ tools, geometry, trial, saved: Marks.of(triples) }, false);
  };
  const notes = [
    ["symmetry", "vertical", 1],
    ["net-slot", "face", 2],
  ];
  assert.deepEqual([ends(notes), ends([...notes, ["shade", "r1c1", 1]])], [["blank"], []]);
});
