"""A round of one loop, which a team draws on one shared board."""

from itertools import groupby

from playwright.sync_api import expect

from solvers.joints import example_of
from tests.browser.hall import PHONE, Hall
from tests.browser.knot import Weaver, visits_of
from tests.browser.screens import shoot
from tests.browser.solver import MISFITS
from tests.support.linked import answers, linked_round
from tests.support.site import eventually


def seat(hall, *who, **options):
    return Weaver(hall.arrive(*who, **options).page).ready()


def lines(hall, puzzle):
    return {
        place for (layer, place), on in hall.stored(puzzle)[1].items() if layer == "line" and on
    }


def test_two_teammates_draw_the_loop_and_a_wrong_quadrant_costs_only_itself(new_contest, visit):
    hall = Hall(new_contest(linked_round("one-loop", points=100)), "01", visit)
    hall.run("open")
    first = seat(hall, "teammate1")
    second = seat(hall, "teammate2", "3", color_scheme="dark", **PHONE)
    visits = visits_of(example_of("one-loop"))

    # The mouse runs on along each thread, through the first two grids in one drag.
    for mine, run in groupby(visits, lambda each: each.puzzle in "12"):
        if mine:
            points = [point for each in run for point in (*each.cells, *each.route)]
            first.stroke(points)
    # A finger draws out to the label, and a button leads to the other end.
    for each in visits:
        if each.puzzle in "34":
            second.page.evaluate("slug => { location.hash = slug }", each.puzzle)
            second.has_in_focus(each.puzzle)
            (x, y), (rim_x, rim_y) = each.cells[-1], each.route[0]
            second.perform([("drag", *each.cells, (2 * rim_x - x, 2 * rim_y - y))], "touch")
            first.sees(each.label, "used")
            second.button("Follow the thread").tap()
            second.has_in_focus(visits[(visits.index(each) + 1) % len(visits)].puzzle)
    first.is_saved()
    second.is_saved()
    for slug, marks in answers("one-loop").items():
        assert lines(hall, slug) == {place for _, place, on in marks if on}, slug

    first.click("4:r2c2")
    expect(first.page.locator("#rules-text")).to_contain_text("Detour")
    first.press("l")
    second.notices.get_by_role("button", name="Show").tap()
    second.has_in_focus("4")
    expect(second.board.locator(".tag")).to_contain_text("Teammate 1")
    shoot(first.page, "knot-desktop")
    shoot(second.page, "knot-phone")
    assert second.page.evaluate(MISFITS) == []

    first.settled().drag("2:r3c1", "2:r3c2")
    first.is_saved()
    hall.run("close")
    expect(first.board).to_have_attribute("aria-readonly", "true")
    eventually(lambda: hall.contest.client("judge").totals()["Herons"] == 375)


def test_the_shared_board_comes_late_if_it_must_and_works_offline(new_contest, visit, wire):
    hall = Hall(new_contest(linked_round("one-loop")), "01", visit)
    solver = Weaver(hall.arrive("teammate1", wire=wire).page)
    failed = []
    solver.page.route("**/one-loop/threads.js", lambda r: failed.append(r.abort()), times=1)
    hall.run("open")
    solver.ready()
    assert failed

    wire.cut()
    expect(solver.saved).to_contain_text("Offline")
    solver.settled().click("1:r1c4")
    solver.press("p", "ArrowUp", "ArrowRight", "Escape")
    solver.sees("C", "used")
    solver.has_in_focus("2")
    expect(solver.saved).to_contain_text("3 edits waiting")
    wire.mend()
    solver.is_saved()
    assert (lines(hall, "1"), lines(hall, "2")) == ({"r1c4-top"}, {"r1c1-top", "r1c1-r1c2"})

    # History restores one grid, which leaves the thread to be mended or the step to be undone.
    solver.button("History").click()
    solver.page.get_by_role("button", name="The start").click()
    solver.button("Restore").click()
    solver.sees("C", "torn")
    shoot(solver.page, "knot-torn")
    solver.button("Undo").click()
    solver.sees("C", "used")

    solver.button("Trial").click()
    solver.settled().click("1:r2c4")
    solver.press("p", "ArrowRight", "Escape")
    solver.sees("B", "used")
    solver.is_saved()
    assert "r2c1-left" not in lines(hall, "2")
    solver.button("Accept").click()
    solver.is_saved()
    assert "r2c4-right" in lines(hall, "1")
    assert "r2c1-left" in lines(hall, "2")

    hall.run("pause")
    expect(solver.board).to_have_count(0)
    hall.run("resume")
    solver.ready().button("Undo").click()
    expect(solver.thread("B").locator(".tried")).to_have_count(2)
    solver.settled().click("3:r2c2")
    solver.button("WRONG PUZZLE").click()
    solver.button("Claim WRONG PUZZLE").click()
    expect(solver.listed("3")).to_have_attribute("data-state", "claimed")
