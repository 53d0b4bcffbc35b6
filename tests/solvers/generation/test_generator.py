"""What a request for a puzzle may say."""

import random

import pytest

import solvers
from tests.solvers.boards import MIRRORS, PLAIN


def test_different_seeds_give_different_puzzles():
    seeds = [0, 1, -1, "1", "spring"]
    assert len({solvers.generate(PLAIN, seed, difficulty="easy") for seed in seeds}) == len(seeds)


def test_without_a_seed_the_puzzle_does_not_depend_on_the_shared_generator():
    state, puzzles = random.getstate(), set()
    for _ in range(3):
        random.setstate(state)
        puzzles.add(solvers.generate(PLAIN, difficulty="easy"))
    assert len(puzzles) == 3


def test_a_size_may_give_rows_and_columns():
    grid = solvers.generate(PLAIN, 1, size=(5, 8)).grid
    assert (grid.rows, grid.columns) == (5, 8)


@pytest.mark.parametrize(
    ("genre", "options", "cause"),
    [
        ("chess", {}, "no genre 'chess'"),
        (PLAIN, {"size": 3}, "4 to 30 rows"),
        (PLAIN, {"size": (5, 500)}, "4 to 30 rows"),
        (PLAIN, {"size": "5"}, "4 to 30 rows"),
        (MIRRORS, {"size": (5, 6)}, "as many rows as columns"),
        (PLAIN, {"difficulty": "fiendish"}, "easy, medium or hard"),
        (PLAIN, {"seed": [1]}, "whole number or text"),
    ],
)
def test_a_request_that_cannot_be_met_is_refused_with_the_cause(genre, options, cause):
    with pytest.raises(solvers.PuzzleError, match=cause):
        solvers.generate(genre, **options)
