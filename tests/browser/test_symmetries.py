"""A round of Secret Symmetry, as its solvers meet it."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import solvers
from solvers.drawing import scene_of
from solvers.joints import example_of
from tests.browser.hall import PHONE, Hall
from tests.browser.screens import shoot
from tests.support.gestures import steps_for
from tests.support.linked import answers, linked_round
from tests.support.packages import round_of
from tests.support.sampling import FULL

SHIPPED = Path(__file__).parents[2] / "fixtures/championship/puzzles"


def box(solver, puzzle, name):
    return solver.page.locator(f'#joint-panel [data-puzzle="{puzzle}"][data-type="{name}"]')


def has(solver, puzzle, name, state):
    expect(box(solver, puzzle, name)).to_have_attribute("data-state", state)


def test_only_the_global_solution_scores_and_the_table_is_kept_but_not_marked(new_contest, visit):
    hall = Hall(new_contest(linked_round("symmetries", entrants="individuals")), "01", visit)
    hall.run("open")
    aquarium, right = example_of("symmetries")["aquarium"]
    [local] = [marks for marks in solvers.solve(aquarium).solutions if marks != right]
    assert solvers.check(aquarium, local).correct
    first = hall.seat("teammate1", "aquarium")
    second = hall.seat("rival", "aquarium", color_scheme="dark", **PHONE)

    # The first player's table is wrong, by mouse and by keys.
    expect(first.at("r2c2")).to_have_accessible_name(re.compile("in the cage"))
    box(first, "aquarium", "horizontal").click()
    has(first, "aquarium", "horizontal", "cross")
    first.button("Matching").click()
    box(first, "aquarium", "horizontal").focus()
    first.press("ArrowRight", "1", "ArrowDown", "x", "ArrowRight", "Space", "Enter", "Delete")
    has(first, "loop", "two-fold", "blank")
    first.press("Control+z")
    has(first, "loop", "two-fold", "tick")
    first.is_saved()
    assert hall.stored("aquarium")[1] == {
        ("symmetry", "horizontal"): 0,
        ("symmetry", "vertical"): 1,
    }
    first.button("Both").click()
    first.settled().perform(steps_for(scene_of(aquarium), right, "mouse"))
    first.is_saved().page.reload()
    expect(box(first.ready(), "aquarium", "vertical")).to_have_accessible_name(
        "Puzzle aquarium, a vertical line of symmetry: tick"
    )
    has(first, "loop", "vertical", "cross")
    first.button("Matching").click()
    expect(first.page.locator("#joint-panel .alphabet").get_by_role("img")).to_have_count(26)
    shoot(first.page, "symmetries-desktop")
    first.button("Open Puzzle scrabble, Scrabble").click()
    expect(first.board).to_have_attribute("aria-label", "Puzzle scrabble")

    # The second player's table is right, and their own; their grid has another puzzle's type.
    expect(second.button("Matching")).to_be_visible()
    second.settled().perform(steps_for(scene_of(aquarium), local, "touch"), "touch")
    second.button("Matching").tap()
    has(second, "aquarium", "vertical", "blank")
    for puzzle, name in [("aquarium", "horizontal"), ("loop", "two-fold")]:
        for state in ("cross", "tick"):
            box(second, puzzle, name).tap()
            has(second, puzzle, name, state)
    shoot(second.page, "symmetries-phone")
    second.is_saved()
    drawn = solvers.Marks(hall.contest.client("rival").board("01", "aquarium")["marks"])
    assert solvers.distance(aquarium, drawn, local) == 0

    for puzzle in ("loop", "scrabble"):
        hall.edit("teammate1", *answers("symmetries")[puzzle], puzzle=puzzle)
    hall.edit("teammate2", *answers("symmetries")["aquarium"], puzzle="aquarium")
    hall.run("close")
    totals = hall.contest.client("judge").totals("individuals")
    assert totals == {"Teammate 1": 300, "Teammate 2": 100, "Rival": 0}


@pytest.mark.skipif(not FULL, reason="nine large puzzles")
def test_the_shipped_round_is_solved_beside_its_table(new_contest, visit):
    files = sorted(SHIPPED.glob("13-*.toml"))
    round = round_of("13", [(file.read_text(), 10) for file in files], require_filled=False)
    hall = Hall(new_contest(round), "13", visit)
    hall.run("open")
    solver = hall.seat()
    for number, file in enumerate(files, 1):
        solver.turn_to(slug := f"{number:02}")
        expect(solver.page.locator("#joint-panel td button")).to_have_count(81)
        box(solver, slug, "two-fold").click()
        solver.board.focus()
        first, *rest = map(list, solvers.load_marks(file))
        solver.perform(steps_for(scene_of(solvers.load(file)), [first], "mouse"))
        hall.edit("teammate2", *rest, puzzle=slug)
        shoot(solver.is_saved().page, f"symmetries-{slug}")
    solver.page.set_viewport_size({"width": 1920, "height": 1000})
    shoot(solver.page, "symmetries-wide")
    phone = hall.seat("teammate2", "09", color_scheme="dark", **PHONE)
    phone.button("Matching").tap()
    has(phone, "09", "two-fold", "cross")
    shoot(phone.page, "symmetries-nine-phone")
    phone.page.locator("#joint-panel dl").scroll_into_view_if_needed()
    shoot(phone.page, "symmetries-letters-phone")
    hall.run("close")
    assert hall.contest.client("judge").totals()["Herons"] == 90
