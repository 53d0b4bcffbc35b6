"""The tools that carry a whole thing, on examples of the public gallery."""

import re

import pytest
from playwright.sync_api import expect

import solvers
from solvers.catalog import example_path
from solvers.notation.reading import answer_of
from tests.browser.hall import PHONE
from tests.browser.screens import photograph
from tests.browser.solver import Solver


def opened(site, visit, slug, device):
    visitor = Solver(visit(f"{site.url}/genres/{slug}/", **(PHONE if device == "touch" else {})))
    expect(visitor.page.locator("#verdict")).to_have_text("Not solved yet.")
    visitor.board.scroll_into_view_if_needed()
    return visitor


def test_each_circle_is_moved_by_one_drag(site, visit):
    genre = solvers.genres()["yosenabe"]
    puzzle, visitor = genre.example, opened(site, visit, genre.slug, "touch")
    answer = answer_of(puzzle, solvers.load_marks(example_path(genre)))
    ends = ((route[0], route[-1]) for route in genre.rules[0].taken(puzzle, answer) if route[1:])
    visitor.perform([("drag", *map(puzzle.grid.centre, each)) for each in ends], "touch")
    expect(visitor.page.locator("#verdict")).to_have_text("Solved")
    photograph(visitor.page, "move")


@pytest.mark.parametrize("device", ["mouse", "touch"])
def test_a_shape_is_picked_from_the_bank_turned_and_stamped(site, visit, device):
    visitor = opened(site, visit, "pentopia", device)
    item = visitor.page.locator('#bank [data-place="shapes.2"]')
    visitor.perform([("tool", "Stamp")], device)
    item.click()
    expect(item).to_have_attribute("aria-pressed", "false")
    visitor.perform([("keypad", "Turn"), ("keypad", "Turn")], device)
    visitor.board.scroll_into_view_if_needed()
    visitor.perform([("click", (5.5, 6.5), "left")], device)
    expect(item).to_have_attribute("aria-pressed", "true")
    for cell in ("r6c6", "r7c5", "r7c6", "r7c7"):
        expect(visitor.at(cell)).to_have_accessible_name(re.compile("shaded"))
    visitor.board.press("ArrowUp")
    photograph(visitor.page, f"stamp-{device}")
