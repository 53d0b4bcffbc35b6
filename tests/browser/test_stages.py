"""Rounds with stages, as teammates meet them."""

from playwright.sync_api import expect

from tests.browser.hall import PHONE, Hall
from tests.browser.screens import shoot
from tests.support.stages import NEARLY, RIGHT, marathon, reunion, title


def has(solver, puzzle):
    expect(solver.board).to_have_attribute("aria-label", title(puzzle))


def test_a_team_runs_the_marathon_set_by_set(new_contest, visit):
    hall = Hall(new_contest(marathon()), "D", visit)
    hall.run("open")
    first, second = hall.seat(), hall.seat("teammate2", **PHONE)
    expect(first.page.locator("#puzzle-list a")).to_have_count(5)
    expect(first.button("Finished")).to_be_hidden()
    expect(second.button("Hand in Set 1")).to_be_visible()
    first.drag("r1c1", "r1c2", "r1c3")
    second.tap("r2c1")
    first.shows("###", "#--")
    for number in range(1, 6):
        hall.edit("teammate1", *(NEARLY if number == 2 else RIGHT), puzzle=f"{number:02}")
    first.button("Hand in Set 1").click()
    first.button("Hand in").click()
    expect(second.notices).to_contain_text("Teammate 1 will hand in")
    second.button("Agree").click()
    for solver, name in [(first, "desktop"), (second, "phone")]:
        has(solver, "06")
        expect(solver.page.locator("#course")).to_contain_text("1 of 8 handed in")
        shoot(solver.page, f"marathon-{name}")
    expect(first.listed("01")).to_have_count(0)
    rival = hall.contest.client("rival")
    for number in range(1, 8):
        rival.post(f"rounds/D/stages/{number}/submit/")
    asked = rival.post("questions/", {"text": "Is it so?", "round": "D", "puzzle": "36"})
    told = {"text": "It is so.", "to_all": True}
    hall.contest.client("judge").post(f"questions/{asked['id']}/answer/", told)

    for number in range(6, 41):
        hall.edit("teammate1", *RIGHT, puzzle=f"{number:02}")
        if number % 5 == 0 and number < 40:
            hall.contest.client("teammate1").post(f"rounds/D/puzzles/{number}/submit/")
    has(second, "36")
    expect(first.notices).to_contain_text("It is so.")
    second.notices.get_by_role("button", name="Dismiss").click()
    second.button("Hand in Set 8").click()
    expect(second.page.locator("#confirm")).to_contain_text("this stops the clock, with a bonus")
    second.button("Hand in").click()
    first.button("Agree").click()
    expect(first.page.get_by_text("You have finished")).to_be_visible()
    total = hall.contest.client("judge").totals()["Herons"]
    assert total in [390 + minutes * 64 for minutes in (68, 69, 70)]


def test_teammates_part_in_the_areas_and_staff_bring_one_over(new_contest, visit):
    hall = Hall(new_contest(reunion()), "C", visit)
    hall.run("open")
    first, second = hall.seat(), hall.seat("teammate2", **PHONE)
    expect(second.page.locator("#hand-in")).to_be_visible()
    second.button("Puzzles").tap()
    expect(second.button("Go to Area W")).to_be_visible()
    second.button("Puzzles").tap()
    second.settled().tap("r1c1")
    first.shows("#--")
    first.button("Go to Area W").click()
    first.button("Go").click()
    has(first, "W1")
    first.click("r1c3")
    expect(first.page.locator("#mates")).to_have_text("No teammate is here.")
    expect(second.page.locator("#course")).to_contain_text("Teammate 1: Area W")
    shoot(second.page, "reunion-phone")
    second.button("Hand in Stage 1").click()
    second.button("Hand in").click()
    expect(second.board).to_have_attribute("aria-readonly", "true")
    expect(second.page.locator("#toolbar")).to_be_hidden()
    first.button("Solution of Puzzle T1").click()
    expect(first.page.locator("#shown-solution img")).to_have_js_property("complete", True)
    assert first.page.locator("#shown-solution img").evaluate("image => image.naturalWidth")
    shoot(first.page, "reunion-desktop")

    staff = visit(hall.contest.link("judge"), **PHONE)
    staff.goto(hall.contest.url("rounds/C/stages/"))
    staff.locator("[name=who]").select_option(label="Herons: Teammate 2")
    staff.locator("[name=stage]").select_option(label="Area W")
    staff.get_by_label("Reason").fill("Asked for it.")
    staff.get_by_role("button", name="Move").click()
    expect(staff.locator("#positions")).to_contain_text("Teammate 2: Area W")
    shoot(staff, "positions-phone")
    has(second, "W1")
    second.shows("--#")
    expect(first.page.locator("#mates")).to_contain_text("Teammate 2")
