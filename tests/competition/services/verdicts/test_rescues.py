import random

import pytest

import solvers
from competition.models import Definition
from competition.services.verdicts import rescues
from solvers.catalog import example_path
from solvers.notation.reading import answer_of
from tests.support.packages import STAIRS, nonogram, shading
from tests.support.sampling import sampled


def example(slug):
    genre = solvers.genres()[slug]
    return genre.example, solvers.load_marks(example_path(genre))


def rescue(grid, solution, marks, filled=False):
    known = {"proof": "unique", "solution": list(solution)} if solution else {}
    definition = Definition(source=solvers.dump(grid), genre=grid.genre.slug, **known)
    marks = solvers.Marks(marks)
    verdict = solvers.check(grid, marks, filled)
    assert not verdict.correct
    finding = rescues.find(definition, marks, verdict, require_filled=filled)
    return finding and finding.rescue


def painted(cells, colour=1):
    return [("colour", cell, colour) for cell in cells]


@pytest.mark.parametrize("known", [True, False])
@pytest.mark.parametrize("slug", ["nurikabe", "star-battle", "nonogram", "tapa-hexagonal"])
def test_colours_may_stand_for_the_marked_cells_the_others_or_some(slug, known):
    grid, solution = example(slug)
    marks = [mark for mark in solution if mark[2]]
    on, given = [place for _, place, _ in marks], solution if known else None
    off = [cell for cell in grid.grid.cells if cell not in on]
    for board in (
        painted(on),
        painted(off),
        painted(on, 2) + painted(off, 5),
        marks[1:] + painted(on[:1]),
    ):
        assert rescue(grid, given, board) == "colours"
    assert rescue(grid, given, painted(on[1:])) is None


def test_colours_may_stand_for_regions_for_the_inside_of_a_loop_and_for_numbers():
    shikaku = solvers.load(
        'format = 1\ngenre = "shikaku"\nrows = 2\ncolumns = 3\ncells = "3 . .\\n. . 3"'
    )
    top, bottom = shikaku.grid.cells[:3], shikaku.grid.cells[3:]
    assert rescue(shikaku, None, painted(top, 1) + painted(bottom, 2)) == "colours"
    loop = solvers.load(
        'format = 1\ngenre = "slitherlink"\nrows = 2\ncolumns = 2\ncells = "3 3\\n1 1"'
    )
    assert rescue(loop, None, painted(["r1c1", "r1c2"])) == "colours"
    assert rescue(loop, None, painted(["r1c1"])) is None
    sudoku, solution = example("sudoku")
    [digits] = answer_of(sudoku, solution).values()
    colours = [("colour", cell, digit % 6 + 1) for cell, digit in digits.items()]
    assert rescue(sudoku, solution, colours) == "colours"
    assert rescue(sudoku, solution, painted(digits)) is None


def test_stray_colours_do_not_excuse_cells_left_blank():
    grid, black = solvers.load(nonogram(*STAIRS)), [m for m in shading(*STAIRS) if m[2]]
    assert rescue(grid, shading(*STAIRS), black + painted(["r1c1"]), filled=True) is None


def test_a_trial_counts_with_what_it_hides_and_apart_from_a_teammates():
    grid, solution = example("masyu")
    first, second, *rest = solution
    [stray, *_] = (edge for edge in grid.grid.links.ends if edge not in solution.on("line"))
    board = [*rest, ("line", stray, 1), ("trial.7.line", *first[1:]), ("trial.7.line", stray, "")]
    assert rescue(grid, solution, [*board, ("trial.7.line", *second[1:])]) == "trial"
    assert rescue(grid, solution, [*board, ("trial.8.line", *second[1:])]) is None


@pytest.mark.parametrize("slug", [slug for slug in solvers.genres() if sampled(slug, 5)])
def test_in_any_genre_an_open_trial_rescues_and_random_colours_do_not(slug):
    grid, solution = example(slug)
    tried = [(f"trial.1.{layer}", place, value) for layer, place, value in solution]
    assert rescue(grid, solution, tried) == "trial"
    chance = random.Random(slug)
    noise = [("colour", cell, chance.randint(1, 2)) for cell in grid.grid.cells]
    assert rescue(grid, solution, noise) is None
    assert rescue(grid, None, noise) is None
