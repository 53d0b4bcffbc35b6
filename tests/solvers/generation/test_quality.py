"""Generated puzzles are sparse, and need no guessing unless they are to be hard."""

from dataclasses import replace
from random import Random

import pytest

import solvers
from solvers.clues.cells import unblocked
from solvers.generation import Difficulty, Draft, Job, Rejected
from solvers.generation.generator import recipe_of
from solvers.generation.lookahead import GUESSING, depth
from solvers.solving import first_two
from tests.support.sampling import FULL

SEEDS = range(1, 5 if FULL else 2)


def job_of(slug, difficulty=Difficulty.MEDIUM):
    genre = solvers.genres()[slug]
    return Job(genre, recipe_of(genre), 6, 6, difficulty, Random(1))


def drafted(puzzle):
    return Draft(puzzle, first_two(puzzle)[0])


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("slug", ["magnets", "numberlink", "nurikabe"])
def test_a_medium_puzzle_needs_no_guessing(slug, seed):
    puzzle = solvers.generate(slug, seed, None if FULL else 8)
    assert depth(recipe_of(puzzle.genre).as_solved(drafted(puzzle))) < GUESSING


@pytest.mark.parametrize("seed", SEEDS)
def test_under_a_fifth_of_a_simple_loop_is_black(seed):
    puzzle = solvers.generate("simple-loop", seed, None if FULL else 8)
    assert len(puzzle.clues("cells")) < len(puzzle.grid.cells) / 5


def test_only_a_hard_draft_may_be_beyond_deduction():
    draft = drafted(job_of("minesweeper").blank())
    assert job_of("minesweeper", Difficulty.HARD).deducible(draft) is draft
    with pytest.raises(Rejected, match="guessing"):
        job_of("minesweeper").deducible(draft)


@pytest.mark.parametrize(("enough", "taken"), [(7, 7), (1, 5)])
def test_the_first_draft_that_is_sparse_enough_is_taken_or_else_the_sparsest(enough, taken):
    job = job_of("minesweeper", Difficulty.HARD)
    assert job.sparsest(iter([9, 7, 8, 5, 6]).__next__, float, enough) == taken


def test_a_harder_split_shape_is_larger():
    def cells(difficulty):
        job = replace(job_of("shape-division-splitter", difficulty), rows=9, columns=9)
        return len(list(unblocked(job.recipe.make(job).puzzle)))

    assert cells(Difficulty.EASY) < cells(Difficulty.MEDIUM) < cells(Difficulty.HARD)
