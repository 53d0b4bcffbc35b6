"""Trials, banks, readings and notes to the rules, on the solving page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hall import Hall, example
from tests.support.packages import ROSTER, round_of, write_package

LOOP = SHADING = "01"
SHIPS, HEXAGONS = "02", "03"
NOTE = "<b>Ships</b> may be turned."


@pytest.fixture(scope="module")
def contest(site, tmp_path_factory):
    puzzles = [(example(slug), 1) for slug in ("lits", "battleships", "nurikabe-hexagonal")]
    rounds = [
        round_of("trial", [(example("slitherlink"), 1)], practice=True, minutes=None),
        round_of("ending", puzzles, minutes=1),
        round_of("aids", puzzles),
    ]
    rounds[2]["puzzles"][1] |= {"note": NOTE, "setter": "A. Setter"}
    return site.add_contest(write_package(tmp_path_factory.mktemp("aids"), *rounds), ROSTER)


def test_a_trial_is_seen_on_request_outlasts_a_reload_and_is_accepted_in_one_edit(contest, visit):
    hall = Hall(contest, "trial", visit)
    owner, mate = hall.seat(puzzle=LOOP), hall.seat("teammate2", LOOP)
    top, right = "r1c1-top", "r1c1-r1c2"
    owner.press("t", "p", "ArrowRight")
    owner.is_saved().page.reload()
    owner.ready().press("r", "r", " ")
    expect(owner.at("r1c1")).to_have_accessible_name(
        re.compile("edge at the top; edge at the right")
    )
    expect(owner.at(top).locator("path")).not_to_have_css("stroke-dasharray", "none")
    owner.button("Check").click()
    expect(owner.notices).to_contain_text("A trial is open.")

    look = mate.button("Look at the trial of Teammate 1")
    expect(look).to_be_visible()
    expect(mate.board.locator(".edges path")).to_have_count(0)
    look.click()
    expect(mate.board.locator(".edges .tried")).to_have_count(2)
    look.click()
    mate.press("r", "r", "x")
    expect(owner.page.locator("#mode")).to_have_text("Trial")
    mate.is_saved()
    seq, _ = hall.stored(LOOP)
    mate.go("r3c3")  # the ping arrives after the edit
    mate.button("Look here").click()
    expect(owner.notices).to_contain_text("look at r3c3")

    owner.button("Accept").click()
    expect(owner.notices).to_contain_text(f"changed during the trial: {right}.")
    expect(look).to_have_count(0)
    assert hall.stored(LOOP) == (seq + 1, {("edge", top): 1, ("edge", right): 0})


def test_an_open_trial_is_warned_of_in_the_last_minute(contest, visit):
    hall = Hall(contest, "ending", visit)
    solver = hall.arrive("teammate1", SHIPS).is_saved()
    hall.run("open")
    solver.ready().press("t", "v", "1")
    expect(solver.notices).to_contain_text("a trial is open in Puzzle 02")
    solver.button("Reject").click()
    expect(solver.notices).to_be_empty()


def test_banks_notes_readings_and_the_names_of_hexagons(contest, visit):
    hall = Hall(contest, "aids", visit)
    hall.run("open")
    solver = hall.seat(puzzle=SHIPS)
    rules = solver.page.locator("#rules-text")
    expect(rules).to_contain_text(NOTE)
    expect(rules).not_to_contain_text("A. Setter")
    expect(rules.get_by_role("heading", name="LITS")).to_have_count(0)
    expect(solver.listed(SHIPS)).to_contain_text("not begun")
    ship = solver.page.locator("#bank button").first
    ship.press("Enter")
    expect(ship).to_have_attribute("aria-pressed", "true")
    solver.is_saved()
    assert hall.stored(SHIPS)[1] == {("tick", ship.get_attribute("data-place")): 1}

    hall.edit("teammate2", ["border", "r1c1-r1c2", 1], ["border", "r1c1-r2c1", 1], puzzle=SHADING)
    solver.turn_to(SHADING)
    solver.button("How are my marks read?").click()
    dialog = solver.page.get_by_role("dialog")
    expect(dialog).to_contain_text("read from the borders between the two colours.")
    expect(dialog.get_by_role("grid")).to_have_count(2)
    expect(dialog.get_by_role("grid").first.locator("[data-fill=shade]")).to_have_count(35)
    solver.button("Close").click()

    solver.turn_to(HEXAGONS)
    solver.click("r3c2")
    expect(solver.counts).to_have_text("r3c2")
    solver.press("l")
    expect(solver.board.locator(".ping")).to_have_count(1)

    hall.run("close")
    contest.client("organizer").totals()
    hall.run("publish")
    expect(solver.page.get_by_text("The results are out")).to_be_visible()
    solver.turn_to(SHIPS)
    solver.page.reload()
    expect(rules).to_contain_text("Set by A. Setter")
