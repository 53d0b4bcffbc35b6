import pytest

from solvers.generation.deduction import Deducer
from tests.solvers.boards import MIRRORS, MULTICELL, PLAIN, puzzle_of


def test_sweeps_count_how_often_one_conclusion_waits_for_another():
    at_once = puzzle_of(PLAIN, 2, 2, left=["2", "0"])
    in_turn = puzzle_of(PLAIN, 2, 2, left=["2", "1"], top=["1", ""])
    assert [Deducer().deduce(puzzle).sweeps for puzzle in (at_once, in_turn)] == [1, 3]


def test_a_puzzle_that_no_single_clue_opens_needs_a_supposition():
    puzzle = puzzle_of(PLAIN, 4, 4, left=["1", "1 1", "1 1", "1 1"], top=["1 1", "1", "1 1", "1 1"])
    assert len(Deducer().deduce(puzzle).stuck) == 16
    supposed = Deducer().deduce(puzzle, most_suppositions=3)
    assert (supposed.suppositions, supposed.stuck) == (1, [])


def test_no_supposition_resolves_an_ambiguous_puzzle():
    puzzle = puzzle_of(PLAIN, 2, 2, left=["1", "1"], top=["1", "1"])
    deduction = Deducer().deduce(puzzle, most_suppositions=9)
    assert (deduction.suppositions, len(deduction.stuck)) == (0, 4)


@pytest.mark.parametrize(
    ("genre", "clue", "settled"),
    [(MULTICELL, "2 5", "r1c1 r1c2 r1c3"), (MIRRORS, "4", "r1c1 r1c2 r1c3 r2c3 r3c3")],
)
def test_a_rule_with_only_an_encoding_yields_all_that_one_clue_implies(genre, clue, settled):
    puzzle = puzzle_of(genre, 3, 3, left=[clue, "", ""])
    stuck = {place for _, place in Deducer().deduce(puzzle).stuck}
    assert [cell for cell in puzzle.grid.cells if cell not in stuck] == settled.split()
