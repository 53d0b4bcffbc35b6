import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

import solvers
from solvers import solving
from solvers.catalog.nonograms.setting import fully_clued
from solvers.grids.square import SquareGrid
from solvers.rules.filling import EachOnce
from solvers.solving import Search
from tests.solvers.boards import CONNECTED, MIRRORS, MULTICELL, PLAIN, SLUGS, marks_of, puzzle_of

# Far above what is usual, for a busy machine, and far below what the work would take.
GRACE = 2.5


def test_the_documented_mirror_puzzle_has_its_documented_solution():
    puzzle = puzzle_of(MIRRORS, 3, 3, left=["", "0", "? 1"], top=["?", "? 1", "?"])
    result = solvers.solve(puzzle)
    assert result.status == solvers.Status.UNIQUE == "unique"
    assert result.solutions == (marks_of("\\ 1 1", "0 0 \\", "1 / 0"),)


def test_an_ambiguous_puzzle_comes_with_two_different_solutions():
    result = solvers.solve(puzzle_of(PLAIN, 2, 2, left=["1", "1"], top=["1", "1"]))
    assert result.status == "multiple"
    assert set(result.solutions) == {marks_of("1 0", "0 1"), marks_of("0 1", "1 0")}


@pytest.mark.parametrize("clue", ["4", "1 2", "? ? ?", "2147483647"])
def test_a_clue_that_does_not_fit_means_no_solution(clue):
    result = solvers.solve(puzzle_of(PLAIN, 1, 3, left=[clue]))
    assert (result.status, result.solutions) == ("none", ())


def test_mirrors_cannot_be_placed_on_a_board_that_is_not_square():
    assert solvers.solve(puzzle_of(MIRRORS, 2, 3)).status == "none"


def test_amounts_have_no_hidden_maximum():
    puzzle = puzzle_of(MULTICELL, 2, 2, left=["2000000000", "7"], top=["1000007", "1999000000"])
    assert solvers.solve(puzzle).status == "multiple"
    puzzle = puzzle_of(MULTICELL, 1, 2, left=["2000000000"], top=["?", "1999000000"])
    result = solvers.solve(puzzle)
    assert result.status == "unique"
    assert result.solutions == (marks_of("1000000 1999000000", layer="number"),)


@pytest.mark.parametrize("sides", [{}, {"left": ["?"]}, {"left": ["?"], "top": ["?"]}])
def test_an_amount_that_no_number_bounds_makes_a_puzzle_ambiguous(sides):
    assert solvers.solve(puzzle_of(MULTICELL, 1, 1, **sides)).status == "multiple"


def test_a_hidden_sum_may_exceed_every_number_in_its_own_clue():
    puzzle = puzzle_of(MULTICELL, 1, 4, left=["? 1"], top=["9", "8", "0", ""])
    assert solvers.solve(puzzle).solutions == (marks_of("9 8 0 1", layer="number"),)


def test_a_colour_with_no_cells_counts_as_connected():
    assert solvers.solve(puzzle_of(CONNECTED, 2, 2, left=["2", "2"])).status == "unique"


@pytest.mark.parametrize("seconds", [0, 0.4])
@pytest.mark.parametrize("genre", SLUGS)
def test_the_time_limit_holds_while_the_largest_board_is_prepared(genre, seconds):
    clues = ["1 2 ? 3 1 1 2"] * 512
    puzzle = puzzle_of(genre, 512, 512, left=clues, top=clues)
    started = time.monotonic()
    assert solvers.solve(puzzle, time_limit=seconds).status == "unknown"
    assert time.monotonic() - started < seconds + GRACE


def test_the_time_limit_holds_while_clauses_are_built():
    clues = [" ".join(["1"] * 30)] * 150
    puzzle = puzzle_of(PLAIN, 150, 150, left=clues, top=clues)
    started = time.monotonic()
    assert solvers.solve(puzzle, time_limit=1).status == "unknown"
    assert time.monotonic() - started < 1 + GRACE


def pigeonholes():
    """Few clauses, and a search that takes for ever: 17 black cells for 16 columns."""
    return puzzle_of(PLAIN, 17, 16, left=["1"] * 17, top=["1"] * 16)


def test_the_time_limit_interrupts_a_search():
    started = time.monotonic()
    assert solvers.solve(pigeonholes(), time_limit=0.4).status == "unknown"
    assert 0.35 < time.monotonic() - started < 0.4 + GRACE


def test_a_search_that_starts_again_in_full_neither_loses_nor_repeats_an_answer(monkeypatch):
    text = 'format = 1\ngenre = "minesweeper"\nrows = 3\ncolumns = 3\ncells = { r2c2 = "4" }'
    monkeypatch.setattr(solving, "_HASTY_CONFLICTS", 200)
    monkeypatch.setattr(Search, "__init__", skimping(Search.__init__, tries := []))
    found = [str(answer) for answer in solving.answers(solvers.load(text))]
    assert len(found) == len(set(found)) == 70
    assert tries == [True, False]


def test_a_fault_among_settled_cells_is_seen_without_trying_every_answer(monkeypatch):
    regions = "a a a b b\n" + "b b b b b\n" * 3
    text = (
        f'format = 1\ngenre = "suguru"\nrows = 4\ncolumns = 5\nregions = """\n{regions}"""\n'
        'cells = { r1c1 = "1", r1c2 = "2", r1c3 = "1" }'
    )
    monkeypatch.setattr(EachOnce, "narrow", lambda *_: [])
    assert solvers.solve(solvers.load(text)).status == "none"


def skimping(encode, tries):
    def encode_hastily(search, puzzle, candidates, engine, narrowed):
        tries.append(engine.model.skimps())
        encode(search, puzzle, candidates, engine, narrowed)

    return encode_hastily


def test_each_thread_has_a_time_limit_of_its_own():
    with ThreadPoolExecutor() as pool:
        hurried = pool.submit(solvers.solve, pigeonholes(), 0.1)
        relaxed = pool.submit(solvers.solve, puzzle_of(CONNECTED, 30, 30), None)
    assert (hurried.result().status, relaxed.result().status) == ("unknown", "multiple")


@pytest.mark.parametrize("limit", ["10", float("nan")])
def test_a_time_limit_must_be_a_number(limit):
    with pytest.raises(solvers.PuzzleError, match="number of seconds"):
        solvers.solve(puzzle_of(PLAIN, 1, 1), time_limit=limit)


def test_a_large_picture_is_found_again_from_its_clues():
    grid, random = SquareGrid(90, 130), Random(3)
    discs = [(random.randrange(90), random.randrange(130)) for _ in range(9)]
    picture = {
        cell: int(any((r - y) ** 2 + (c - x) ** 2 < 700 for y, x in discs))
        for r, row in enumerate(grid.table)
        for c, cell in enumerate(row)
    }
    result = solvers.solve(fully_clued(solvers.genres()[PLAIN], grid, {"cells": picture}), 60)
    assert result.status == "unique"
    assert result.solutions[0].on("shade") == picture
