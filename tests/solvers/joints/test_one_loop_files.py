"""The files of grids that threads join, and what is refused in them."""

import pickle

import pytest

import solvers
from solvers import PuzzleError
from solvers.joints.one_loop import RULE
from tests.solvers.joints.threaded_grids import (
    BENT,
    STRAIGHT,
    at,
    example,
    grid,
)


def test_a_file_comes_back_from_its_dump_and_from_a_pickle():
    puzzles, boards = example()
    for slug, puzzle in puzzles.items():
        text = solvers.dump(puzzle, boards[slug])
        assert (solvers.load(text), solvers.load_marks(text)) == (puzzle, boards[slug])
        assert pickle.loads(pickle.dumps(puzzle)) == puzzle
    placed = grid("masyu", "r1c1-top=A", "position = [3, 20]")
    assert solvers.load(solvers.dump(placed)) == placed


@pytest.mark.parametrize(
    ("genre", "threads", "more", "rows", "said"),
    [
        ("masyu", "r1c1-right=A", "", 2, "Line 8: 'r1c1-right' is no side of a cell on the rim"),
        ("masyu", "r1c1-r1c2=A", "", 2, "no side of a cell on the rim"),
        ("masyu", "r1c1-top=LONG", "", 2, "The label at r1c1-top needs 1 to 3"),
        ("masyu", "", "", 2, "must be a table of thread ends"),
        ("masyu", "r1c1-top=A", "", 3, "Line 4: .* even number of rows, up to 30, not 3"),
        ("masyu", "r1c1-top=A", "", 32, "up to 30, not 32"),
        ("masyu", "r1c1-top=A", "position = [1, -1]", 2, "whole cells from 0 to 150"),
        ("masyu", "r1c1-top=A", "position = 5", 2, "whole cells from 0 to 150"),
        ("slitherlink", "r1c1-top=A", "", 2, "through the centres of square cells"),
        ("nurikabe", "r1c1-top=A", "", 2, "through the centres of square cells"),
        ("masyu", "r1c1-top=A", 'grid = "hexagonal"', 2, "square cells"),
        ("masyu", "r1c1-top=A", 'with = ["simple-loop"]', 2, "cannot be joined by threads"),
        ("geradeweg", "r1c1-top=A", "", 2, "not settled what they mean"),
        ("yajilin", "r1c1-top=A", 'options = ["unused-outside"]', 2, "outside the loop"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(genre, threads, more, rows, said):
    with pytest.raises(PuzzleError, match=said):
        grid(genre, threads, more, rows)


@pytest.mark.parametrize(
    ("members", "said"),
    [
        ([BENT], "2 to 16 puzzles, but this group has 1: a"),
        ([BENT, grid("masyu", "r1c1-top=A")], "Thread B needs 2 ends, but has 1 end: r1c2-top of"),
        ([BENT, BENT, STRAIGHT], "Thread A needs 2 ends, but has 3"),
        ([BENT, BENT, grid("masyu", "r1c1-top=C r1c2-top=C")], "from puzzle a to puzzle c"),
        ([at([0, 0]), BENT], "Puzzle a has a `position` and puzzle b has none"),
        ([at([0, 0]), at([5, 5])], "puzzles a and b must leave at least 4 cells"),
    ],
)
def test_a_group_that_is_not_whole_is_refused_but_can_be_shown(members, said):
    puzzles = dict(zip("abc", members, strict=False))
    with pytest.raises(PuzzleError, match=said):
        RULE.require_whole(puzzles)
    assert [each["puzzle"] for each in RULE.aid(puzzles)["grids"]] == list(puzzles)
