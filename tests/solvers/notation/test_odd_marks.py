"""Marks that a board would refuse can still reach `check` from a caller's own code."""

import pytest

import solvers
from solvers.notation.notated import Notated
from solvers.notation.reading import answer_of


@pytest.mark.parametrize("slug", ["nurikabe", "slitherlink", "shikaku", "akari", "sukoro"])
def test_a_mark_off_the_board_does_not_displace_a_later_notation(slug):
    puzzle = solvers.genres()[slug].example
    [layer] = puzzle.genre.answer
    assert isinstance(layer, Notated)
    values = answer_of(puzzle, solvers.solve(puzzle).solutions[0])[layer.name]
    main, later, *_ = layer.notations
    stray = (next(iter(main.pens(puzzle))).layer, "r99c99", 1)
    marks = solvers.Marks([stray, *(later.write(puzzle, values) or ())])
    assert solvers.check(puzzle, marks).correct


@pytest.mark.parametrize(
    ("slug", "layer"), [("sudoku", "number"), ("sukoro", "number"), ("scrabble", "letter")]
)
def test_a_number_too_long_to_print_is_only_wrong(slug, layer):
    puzzle = solvers.genres()[slug].example
    marks = solvers.Marks((layer, cell, 10**5000) for cell in puzzle.grid.cells)
    assert not solvers.check(puzzle, marks).correct
