"""An example in the public gallery, played by a visitor who has not signed in."""

import pytest
from playwright.sync_api import expect

import solvers
from solvers.catalog import example_path
from solvers.drawing import scene_of
from tests.browser.hall import PHONE
from tests.browser.screens import photograph
from tests.browser.solver import Solver
from tests.support.gestures import steps_for


@pytest.mark.parametrize(
    ("slug", "device", "screen"),
    [
        ("minesweeper", "keyboard", {}),
        ("angle-loop", "keyboard", {}),
        ("star-battle", "touch", PHONE),
    ],
)
def test_an_example_is_checked_as_it_is_played(site, visit, slug, device, screen):
    genre = solvers.genres()[slug]
    scene, (*most, last) = scene_of(genre.example), solvers.load_marks(example_path(genre))
    page = visit(f"{site.url}/genres/{slug}/", **screen)
    visitor, verdict = Solver(page), page.locator("#verdict")
    expect(verdict).to_have_text("Not solved yet.")
    visitor.board.scroll_into_view_if_needed()
    visitor.board.focus()
    visitor.perform(steps_for(scene, most, device), device)
    visitor.button("What is wrong?").click()
    [first, *_] = solvers.check(genre.example, solvers.Marks(most)).violations
    expect(page.locator("#violations li").first).to_have_text(first.message)
    photograph(page, f"gallery-{device}")

    visitor.board.focus()
    visitor.perform(steps_for(scene, [last], device), device)
    expect(verdict).to_have_text("Solved")
    expect(page.locator("#violations")).to_be_empty()
    visitor.button("Start again").click()
    expect(verdict).to_have_text("Not solved yet.")
    assert page.evaluate("[localStorage.length, document.documentElement.scrollWidth]") == [
        0,
        page.viewport_size["width"],
    ]


def test_a_double_click_selects_equal_givens(site, visit):
    cells = scene_of(solvers.genres()["sudoku"].example)["drawing"]["cells"]
    fives = [cell["place"] for cell in cells if cell["given"].endswith(", 5")]
    visitor = Solver(visit(f"{site.url}/genres/sudoku/"))
    visitor.board.scroll_into_view_if_needed()
    expect(visitor.at(fives[0])).to_be_attached()
    visitor.page.mouse.dblclick(*visitor.centre(fives[0]))
    assert len(fives) > 1
    expect(visitor.board.locator("[aria-selected=true]")).to_have_count(len(fives))
