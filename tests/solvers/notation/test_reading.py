from random import Random

import pytest

import solvers
from solvers.drawing import scene_of
from solvers.notation import blank_places, difference
from tests.solvers.boards import MIRRORS, MULTICELL, PLAIN, SLUGS, marks_of, puzzle_of


@pytest.mark.parametrize("genre", SLUGS)
def test_zero_and_one_mean_the_same_as_shading_and_as_numbers(genre):
    puzzle, random = solvers.genres()[genre].example, Random(1)
    (solution,) = solvers.solve(puzzle).solutions
    for layers in (["shade"], ["number"], ["shade", "number"]):
        marks = solvers.Marks(
            (random.choice(layers) if value in (0, 1) else layer, place, value)
            for layer, place, value in solution
        )
        assert solvers.check(puzzle, marks, require_filled=True).correct
        assert solvers.distance(puzzle, marks, solution) == 0


@pytest.mark.parametrize("genre", SLUGS)
def test_notes_neither_spoil_a_right_answer_nor_rescue_a_wrong_one(genre):
    puzzle = solvers.genres()[genre].example
    solution = list(solvers.solve(puzzle).solutions[0])
    notes = [("tick", "left1.1", 1), ("scratch", "spare-r1c1", "1"), ("number", "r0c0", 1)]
    for tool in scene_of(puzzle)["tools"][1:]:
        choice = tool["choices"][0]
        notes += [(choice["layer"], cell, choice["value"]) for cell in puzzle.grid.cells]
    assert solvers.check(puzzle, solvers.Marks(solution + notes), require_filled=True).correct
    black = next(mark for mark in solution if mark[2] == 1)
    solution.remove(black)
    assert not solvers.check(puzzle, solvers.Marks(solution + notes)).correct
    assert blank_places(puzzle, solvers.Marks(solution + notes)) == [black[1]]


@pytest.mark.parametrize(
    ("genre", "winner", "loser"),
    [
        (PLAIN, ("shade", "r1c1", 0), ("number", "r1c1", 1)),
        (MULTICELL, ("number", "r1c1", 5), ("shade", "r1c1", 1)),
        (MIRRORS, ("symbol", "r1c1", "/"), ("shade", "r1c1", 1)),
    ],
)
def test_a_cell_with_two_marks_is_read_one_way_only(genre, winner, loser):
    puzzle, both = puzzle_of(genre, 1, 1), solvers.Marks([winner, loser])
    assert solvers.distance(puzzle, both, solvers.Marks([winner])) == 0
    assert solvers.distance(puzzle, both, solvers.Marks([loser])) == 1


def test_other_numbers_beside_shading_are_notes():
    marks = solvers.Marks([("shade", "r1c1", 1), ("number", "r1c2", 7)])
    assert solvers.check(puzzle_of(PLAIN, 1, 2, left=["1"]), marks).correct


def test_the_difference_is_the_wrong_cells_with_blanks_read_as_white():
    puzzle, solution = puzzle_of(MIRRORS, 2, 2), marks_of("/ 0", "1 \\")
    marks = marks_of("\\ .", ". \\")
    assert difference(puzzle, marks, solution) == ["r1c1", "r2c1"]
    assert solvers.distance(puzzle, marks, solution) == 2
    assert blank_places(puzzle, marks) == ["r1c2", "r2c1"]


def test_an_entry_that_the_genre_lacks_is_a_wrong_cell():
    assert difference(puzzle_of(PLAIN, 1, 2), marks_of("0 2"), marks_of("0 0")) == ["r1c2"]


def test_a_further_mistake_does_not_hide_numbers_that_are_no_areas():
    puzzle = solvers.load('format = 1\ngenre = "fillomino"\nrows = 1\ncolumns = 9')

    def written(digits):
        return solvers.Marks(("number", f"r1c{n}", int(d)) for n, d in enumerate(digits, 1))

    right = written("221555551")
    sizes = [solvers.distance(puzzle, written(row), right) for row in ("221444441", "222444441")]
    assert sizes[0] == 5 < sizes[1]
