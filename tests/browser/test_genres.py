"""Examples solved by real gestures, many on one page.

One genre stands for each kind of pen; with PUZZLEHALL_TEST_FULL=1 every genre is played. With
PUZZLEHALL_SCREENSHOTS naming a folder, each solved board is saved there to be looked at.
"""

import pytest
from playwright.sync_api import expect

import solvers
from solvers.catalog import example_path
from solvers.drawing import scene_of
from solvers.grids.diagrams.diagram import Diagram
from solvers.notation.entries import Entries
from tests.browser.hall import PHONE, Hall, example
from tests.browser.screens import photograph
from tests.browser.solver import MISFITS
from tests.support.gestures import steps_for
from tests.support.packages import HYBRID, ROSTER, round_of, write_package
from tests.support.sampling import FULL, named_genres

LOTS = 12 if FULL and not named_genres() else 1  # a round holds fewer puzzles than there are genres
SEATS = {"mouse": ("teammate1", {}), "touch": ("rival", {**PHONE, "color_scheme": "dark"})}


def solution_of(genre):
    return list(solvers.load_marks(example_path(genre)))


def traits(genre):
    pens = [next(iter(layer.pens(genre.example))) for layer in genre.answer]
    kinds = {(pen.layer, pen.layer == "line" and pen.takes(2)) for pen in pens}
    headed = any(layer == "direction" for layer, _, _ in solution_of(genre))
    return {
        Diagram if issubclass(genre.tiling, Diagram) else genre.tiling,
        len(pens),
        *kinds,
        ("direction", headed),
    }


def sample():
    """Short examples with every tiling and pen between them. Nonograms have their own story."""
    chosen = {
        g: traits(g) for g in solvers.genres().values() if not isinstance(g.answer[0], Entries)
    }
    for genre in sorted(chosen, key=lambda genre: -len(solution_of(genre))):
        if chosen[genre] <= set().union(*(each for g, each in chosen.items() if g != genre)):
            del chosen[genre]
    return list(chosen)


@pytest.fixture(scope="module", params=range(LOTS), ids="lot{}".format)
def genres(request):
    named = [solvers.genres()[slug] for slug in named_genres()]
    return named or (list(solvers.genres().values())[request.param :: LOTS] if FULL else sample())


@pytest.fixture(scope="module")
def contest(site, tmp_path_factory, genres):
    round = round_of(
        "01",
        [(example(g.slug), 1) for g in genres],
        practice=True,
        minutes=None,
        require_filled=False,
    )
    return site.add_contest(write_package(tmp_path_factory.mktemp("genres"), round), ROSTER)


@pytest.mark.timeout(1800)
@pytest.mark.parametrize("device", SEATS)
def test_examples_are_solved_by_gestures_and_judged_right(contest, genres, visit, device):
    username, screen = SEATS[device]
    solver = Hall(contest, "01", visit).seat(username, **screen)
    for number, genre in enumerate(genres, 1):
        expect(solver.board).to_have_attribute("aria-label", f"Puzzle {number:02}")
        expect(solver.notices).to_be_empty()
        solver.perform(steps_for(scene_of(genre.example), solution_of(genre), device), device)
        photograph(solver.page, f"{genre.slug}-{device}")
        if device == "touch":
            assert solver.page.evaluate(MISFITS) == [], genre
            assert solver.board.bounding_box()["height"] >= 140, genre
        solver.button("Check").click()
        expect(solver.notices, genre.name).to_contain_text("Correct!")
        solver.board.press("PageDown")


def test_an_organizers_hybrid_is_explained_and_judged_by_its_own_rules(site, tmp_path, visit):
    round = round_of("01", [(HYBRID, 1)], practice=True, minutes=None, require_filled=False)
    contest = site.add_contest(write_package(tmp_path, round), ROSTER)
    solver, puzzle = Hall(contest, "01", visit).seat("teammate1"), solvers.load(HYBRID)
    expect(solver.page.locator("body")).to_contain_text("Tapa (clues in boxes):")
    [solution] = solvers.solve(puzzle).solutions
    solver.perform(steps_for(scene_of(puzzle), list(solution), "mouse"), "mouse")
    solver.button("Check").click()
    expect(solver.notices).to_contain_text("Correct!")
    photograph(solver.page, "own-hybrid")


def test_a_genre_on_hexagons_is_solved_by_gestures(site, tmp_path, visit):
    text = (
        'format = 1\ngenre = "battleships"\ngrid = "hexagonal"\nrows = 3\ncolumns = 3\n'
        'fleet = [3, 1]\ncells = { r1c1 = "nw", r1c3 = "o" }\n'
    )
    round = round_of("01", [(text, 1)], practice=True, minutes=None, require_filled=False)
    contest = site.add_contest(write_package(tmp_path, round), ROSTER)
    solver, puzzle = Hall(contest, "01", visit).seat("teammate1"), solvers.load(text)
    expect(solver.page.locator("body")).to_contain_text("past the flat side only")
    [solution] = solvers.solve(puzzle).solutions
    solver.perform(steps_for(scene_of(puzzle), list(solution), "mouse"), "mouse")
    solver.button("Check").click()
    expect(solver.notices).to_contain_text("Correct!")
    photograph(solver.page, "on-hexagons")


@pytest.mark.parametrize("device", SEATS)
def test_an_abacus_is_solved_by_marking_its_beads(site, tmp_path, visit, device):
    genre = solvers.genres()["abacus-beads"]
    round = round_of("01", [(example(genre.slug), 1)], practice=True, minutes=None)
    contest = site.add_contest(write_package(tmp_path, round), ROSTER)
    username, screen = SEATS[device]
    solver = Hall(contest, "01", visit).seat(username, **screen)
    digits = {place: digit for _, place, digit in solution_of(genre)}
    moves = genre.answer[0].notations[1].write(genre.example, digits)
    solver.perform(steps_for(scene_of(genre.example), moves, device), device)
    expect(solver.page.locator("#blanks")).to_be_empty()
    expect(solver.listed("01").locator(".progress")).to_have_text("begun")
    solver.button("Check").click()
    expect(solver.notices).to_contain_text("Correct!")
    photograph(solver.page, f"beads-{device}")
