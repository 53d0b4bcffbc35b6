"""A team's day: four people, one on a phone and one on a poor connection, play three rounds."""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from solvers.drawing import scene_of
from solvers.joints import example_of
from tests.browser.hall import CROSS, PHONE, Hall
from tests.browser.knot import Weaver, visits_of
from tests.browser.screens import shoot
from tests.browser.solver import fingers
from tests.browser.test_tracings import borders, card, carries, go, lies, offers
from tests.support.gestures import steps_for
from tests.support.linked import linked_round
from tests.support.packages import STAIRS, nonogram, round_of
from tests.support.sampling import FULL
from tests.support.site import eventually
from tests.support.stages import FOUR, carrying

pytestmark = pytest.mark.skipif(not FULL, reason="it plays three rounds in four browsers")


def test_a_team_plays_nonograms_the_knot_and_the_reunion(new_contest, visit, wire):
    nonograms = round_of("N", [(nonogram(*CROSS), 10), (nonogram(*STAIRS), 5)])
    rounds = nonograms, linked_round("one-loop", "K"), carrying(bonus=None)
    contest = new_contest(*rounds, roster=FOUR)
    hall, wire.lag = Hall(contest, "N", visit), 0.1
    ways = [{}, {"color_scheme": "dark"}, PHONE, {"wire": wire}]
    team = [Weaver(hall.arrive(f"teammate{n}", **way).page) for n, way in enumerate(ways, 1)]

    def scored(points):
        eventually(lambda: contest.client("judge").totals()["Herons"] == points)

    start(hall, team)
    paint_nonograms(team, wire)
    hall.run("close")
    scored(10)

    hall = Hall(contest, "K", visit)
    start(hall, team)
    tie_knot(team)
    hall.run("close")
    scored(10 + 4 * 100)

    hall = Hall(contest, "C", visit)
    start(hall, team)
    reunite(hall, team)
    scored(10 + 4 * 100 + 3 * 100 + 200)

    Hall(contest, "N", visit).run("publish")
    page = team[2].page
    page.goto(contest.url("rounds/N/"))
    page.get_by_role("link", name="See results and solutions").first.tap()
    outcomes = page.locator("#boards figcaption .badge")
    expect(outcomes).to_have_text(["Wrong · 0 of 5 points", "Right · 10 points"])
    shoot(page, "day-results-phone")


def start(hall, team):
    for solver in team:
        if f"/rounds/{hall.round}/" not in solver.page.url:
            solver.page.goto(urljoin(solver.page.url, f"../{hall.round}/"))
    for solver in team:
        expect(solver.page.get_by_text("Waiting for the start")).to_be_visible()
    hall.run("open")
    for solver in team:
        expect(solver.board).to_be_visible()
        expect(solver.button("History")).to_be_visible()  # which the desk brings
        solver.is_saved().settled()


def keep_pictures(team, name):
    for solver, device in zip(team, ["light", "dark", "phone", "poor"], strict=True):
        shoot(solver.page, f"day-{name}-{device}")


def paint_nonograms(team, wire):
    """Each paints a row of the first, one of them offline. The second gets one cell wrong."""
    mouse, keys, phone, poor = team
    wire.cut()
    expect(poor.saved).to_contain_text("Offline")
    poor.drag("r4c1", "r4c5")
    expect(poor.saved).to_have_text("Offline · 1 edit waiting")
    mouse.drag("r1c2", "r1c4", button="right")
    mouse.click("r1c1")
    mouse.click("r1c5")
    keys.button("Advance after typing: off").click()
    keys.write("r2c1", "01010")
    for column, taps in enumerate([2, 2, 1, 2, 2], 1):
        for _ in range(taps):
            phone.tap(f"r3c{column}")
    mouse.shows(*CROSS[:3], "-----")
    keep_pictures(team, "nonogram")
    wire.mend()
    for solver in team:
        solver.shows(*CROSS)
    keys.turn_to("02")
    keys.write("r1c1", "100110110")
    for solver in team:
        solver.is_saved()


def tie_knot(team):
    """Each draws the loop's ways through one grid, and out along the threads."""
    visits = visits_of(example_of("one-loop"))
    for solver in team:
        solver.ready()
    for each in visits:
        solver = team[int(each.puzzle) - 1]
        solver.page.evaluate("slug => { location.hash = slug }", each.puzzle)
        solver.has_in_focus(each.puzzle)
        (x, y), (rim_x, rim_y) = each.cells[-1], each.route[0]
        points = [*each.cells, (2 * rim_x - x, 2 * rim_y - y)]
        if solver is team[2]:
            solver.perform([("drag", *points)], "touch")
        else:
            solver.stroke(points)
    for solver in team:
        for each in visits:
            solver.sees(each.label, "used")
        solver.is_saved()
    keep_pictures(team, "knot")


def reunite(hall, team):
    """They part into two areas. In each, one lays the carried region and one draws the rest."""
    mouse, keys, phone, poor = team
    expect(card(mouse, "A")).to_be_visible()
    phone.button("Both").tap()
    offers(mouse, "Hand in Stage 1")
    draw_borders(mouse, "T1")
    hand_in((mouse, "Stage 1"))
    for solver, area in zip(team, "AABB", strict=True):
        go(solver, f"Area {area}", f"{area}1")

    keys.button("Lay A").click()
    keys.press("ArrowUp", "ArrowRight", "ArrowRight", "ArrowRight", "Enter")
    lies(mouse, "A", "inked")
    draw_borders(mouse, "A1", borders(hall, "teammate1", "A1"))
    phone.button("Lay B").tap()
    touch = fingers(phone.settled())
    touch("touchStart", phone.centre("r2c1"))
    touch("touchMove", phone.centre("r3c1"))
    touch("touchEnd")
    lies(phone, "B", "laid")
    phone.key("Ink").tap()
    lies(poor, "B", "inked")
    draw_borders(poor, "B1", borders(hall, "teammate4", "B1"))
    for solver, label, shape in [
        (mouse, "A1a", "##/##"),
        (mouse, "A1b", "#/#/#"),
        (poor, "B1a", "##./.##"),
        (poor, "B1b", "#/#"),
    ]:
        solver.button(f"Trace {label}").click()
        carries(solver, label, shape)
    keep_pictures(team, "areas")
    hand_in((mouse, "Area A"), (poor, "Area B"))
    for solver in team:
        go(solver, "Stage 3", "T2")

    pieces = [(mouse, "B1a", "r1c1"), (keys, "A1b", "r2c1"), (poor, "A1a", "r3c2")]
    for solver, label, cell in pieces:
        expect(solver.button(f"Lay {label}")).to_be_visible()
        solver.go("r4c4")
        solver.button(f"Lay {label}").click()
        solver.settled().click(cell)
        solver.press("Escape")
    phone.button("Lay B1b").tap()
    phone.settled().tap("r2c4")
    for solver in team:
        solver.is_saved()
    for label in ("A1a", "A1b", "B1a", "B1b"):
        lies(mouse, label, "laid")
    mouse.button("Ink all pieces").click()
    lies(phone, "A1a", "inked")
    keep_pictures(team, "jigsaw")
    hand_in((mouse, "Stage 3"))
    for solver in team:
        expect(solver.page.get_by_text("You have finished")).to_be_visible()


def draw_borders(solver, slug, inked=()):
    puzzle, solution = example_of("carried-regions")[slug]
    marks = [mark for mark in solution if mark[2] and mark[1] not in inked]
    for step in steps_for(scene_of(puzzle), marks, "mouse"):
        solver.settled().perform([step])


def hand_in(*stages):
    """No teammate objects in the seconds that they are given."""
    for solver, stage in stages:
        solver.button(f"Hand in {stage}").click()
        solver.button("Hand in").click()
    for solver, stage in stages:
        expect(solver.button(f"Hand in {stage}")).to_be_hidden()
