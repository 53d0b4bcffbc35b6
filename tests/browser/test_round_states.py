"""What a solver sees before, during and after a round."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.hall import CROSS, MIRRORS, Hall, team_round
from tests.support.packages import shading
from tests.support.site import eventually

# A device whose date is wrong, and whose monotonic clock stands still while it sleeps.
BAD_CLOCKS = """{
  const [date, monotonic] = [Date.now, performance.now.bind(performance)];
  let slept = 0;
  Date.now = () => date() + SKEW + slept;
  performance.now = () => monotonic() - slept;
  const send = WebSocket.prototype.send;
  window.oversleep = (ms) => new Promise((askedTheTime) => {
    slept += ms;
    WebSocket.prototype.send = function (text) {
      if (JSON.parse(text).type === "sync") askedTheTime();
      send.call(this, text);
    };
  });
}"""


def in_seconds(seconds):
    return {"starts_at": (datetime.now(UTC) + timedelta(seconds=seconds)).isoformat()}


def test_waiting_shows_the_instructions_and_a_countdown_and_the_start_arrives(waiting_hall):
    solver = waiting_hall.arrive("teammate1", MIRRORS)
    waiting_hall.run("schedule", in_seconds(600))
    expect(solver.page.locator("#starts-in")).to_have_text(re.compile(r"^9:\d\d$"))
    expect(solver.page.locator("#instructions .rules:visible")).to_have_count(3)
    expect(solver.page.locator("#instructions .example").first).to_be_visible()
    expect(solver.page.locator("[role=grid], #puzzle-list a")).to_have_count(0)
    waiting_hall.run("schedule", in_seconds(3))
    solver.ready()
    expect(solver.page.locator("#instructions")).to_be_hidden()
    rules = solver.page.locator("#rules .rules")
    expect(rules).to_have_attribute("data-section", "nonogram-mirrors")


def test_a_pause_takes_the_puzzles_out_of_the_page_and_resuming_brings_them_back(hall):
    solver = hall.seat()
    solver.click("r1c1")
    solver.button("History").click()
    expect(solver.page.locator("#preview")).to_be_visible()
    solver.is_saved()
    hall.run("pause")
    expect(solver.page.get_by_text("The round is paused")).to_be_visible()
    expect(solver.page.locator("[role=grid], .clue, #puzzle-list a")).to_have_count(0)
    assert "Puzzle 01" not in solver.page.content()
    hall.run("resume")
    solver.ready().shows("#----")
    solver.button("Undo").click()
    solver.shows("-----")


@pytest.mark.parametrize("minutes", [10, -10])
def test_the_countdown_follows_the_server_whatever_the_device_says(hall, minutes):
    solver = hall.seat(script=BAD_CLOCKS.replace("SKEW", str(minutes * 60_000)))

    def agrees():
        left = hall.contest.client("teammate1").get(f"rounds/{hall.round}/")["seconds_left"]
        shown_minutes, seconds = map(int, solver.page.locator("#time").inner_text().split(":"))
        return abs(60 * shown_minutes + seconds - left) <= 1

    eventually(agrees)
    solver.page.evaluate("oversleep(300_000)")
    eventually(agrees)


def test_a_finished_team_sees_its_boards_and_cannot_change_them(hall):
    solver = hall.seat()
    solver.click("r1c1")
    solver.is_saved()
    hall.contest.client("teammate2").post(f"rounds/{hall.round}/finish/")
    expect(solver.page.get_by_text("You have finished")).to_be_visible()
    solver.click("r1c2")
    solver.press("1")
    expect(solver.counts).to_have_text("r1c2")
    solver.shows("#----")
    for name in ("Undo", "History", "Check"):
        expect(solver.button(name)).to_be_hidden()


def test_after_publication_the_unscored_copy_is_solved_and_checked(hall):
    hall.edit("teammate1", *shading(*CROSS)[1:], ["shade", "r1c1", 0])
    solver = hall.seat()
    expect(solver.button("Check")).to_be_hidden()
    hall.run("close")
    hall.contest.client("organizer").totals()
    hall.run("publish")
    solver.page.get_by_role("link", name="Go on solving an unscored copy").click()
    expect(solver.page.get_by_text("This is an unscored copy")).to_be_visible()
    solver.ready().button("Check").click()
    expect(solver.notices).to_contain_text("Not solved yet.")
    expect(solver.board.locator(".faults .line")).to_have_attribute("d", re.compile("^M"))
    solver.click("r1c1")
    expect(solver.notices).to_be_empty()
    solver.button("Check").click()
    expect(solver.notices).to_contain_text("Correct!")
    assert hall.stored()[1]["shade", "r1c1"] == 0


def test_the_deadline_arrives_with_no_one_acting(new_contest, visit):
    hall = Hall(new_contest(team_round(minutes=0.1)), "01", visit)
    solver = hall.arrive("teammate1").is_saved()
    hall.run("open")
    expect(solver.page.get_by_text("The round is over")).to_be_visible()
    expect(solver.board).to_have_attribute("aria-readonly", "true")
