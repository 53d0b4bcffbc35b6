from dataclasses import replace
from functools import cache

import pytest

import solvers
from solvers.catalog.nonograms.recipes import RECIPES
from solvers.generation.deduction import Deducer
from tests.solvers import reference
from tests.solvers.boards import CONNECTED, MIRRORS, MULTICELL, PLAIN, REVERSE, SLUGS
from tests.support.sampling import FULL

SEEDS = range(8 if FULL else 1)
LEVELS = ["easy", "medium", "hard"]


@cache
def generated(genre, seed, difficulty):
    size = None if FULL else 5 if genre in (MULTICELL, MIRRORS) else 7
    puzzle = solvers.generate(genre, seed=seed, size=size, difficulty=difficulty)
    return puzzle, solvers.solve(puzzle)


def board_of(puzzle, solution):
    values = {place: value for _, place, value in solution}
    return tuple(tuple(values[cell] for cell in row) for row in puzzle.grid.table)


def each_puzzle(genre):
    for seed in SEEDS:
        for level in LEVELS:
            puzzle, result = generated(genre, seed, level)
            yield puzzle, board_of(puzzle, result.solutions[0])


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("genre", SLUGS)
def test_a_puzzle_is_unique_and_deduction_finds_it_as_hard_as_was_asked(genre, level, seed):
    puzzle, result = generated(genre, seed, level)
    assert (puzzle.genre.slug, result.status) == (genre, "unique")
    assert RECIPES[puzzle.genre].make.estimate(puzzle, Deducer()).name.lower() == level


@pytest.mark.parametrize("genre", SLUGS)
def test_neither_colour_is_rare(genre):
    for _, board in each_puzzle(genre):
        values = [value for row in board for value in row if isinstance(value, int)]
        assert 0.3 <= values.count(0) / len(values) <= 0.6


def test_reverse_clues_are_wrong_if_read_as_plain_ones():
    for puzzle, _ in each_puzzle(REVERSE):
        plain = replace(puzzle, genre=solvers.genres()[PLAIN])
        assert not solvers.check(plain, solvers.solve(puzzle).solutions[0]).correct


def test_a_connected_puzzle_is_ambiguous_without_its_rule():
    for puzzle, _ in each_puzzle(CONNECTED):
        assert solvers.solve(replace(puzzle, genre=solvers.genres()[PLAIN])).status == "multiple"


def test_many_multi_cells_hold_more_than_one():
    for _, board in each_puzzle(MULTICELL):
        black = [value for row in board for value in row if value]
        assert sum(value > 1 for value in black) >= 0.3 * len(black)


def test_mirror_clues_are_wrong_if_sight_goes_straight():
    for puzzle, board in each_puzzle(MIRRORS):
        straight = [reference.sums(value for value in row if value in (0, 1)) for row in board]
        clues = puzzle.clues("outside")
        exact = {place: clue for place, clue in clues.items() if None not in clue}
        assert any(exact.get(f"left{n}", row) != row for n, row in enumerate(straight, 1))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("genre", SLUGS)
def test_the_sizes_at_the_ends_of_the_range_can_be_made(genre, level):
    sizes = RECIPES[solvers.genres()[genre]].sizes
    for size in [sizes[0], sizes[-1]] if FULL else [sizes[0]]:
        assert solvers.solve(solvers.generate(genre, 1, size, level), 60).status == "unique"
