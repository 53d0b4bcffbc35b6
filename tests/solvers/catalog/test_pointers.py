"""Puzzles of arrows and chains, sentence by sentence."""

from itertools import product

import pytest

import solvers
from solvers.checking import violations
from solvers.clues.cages import ring_cells
from solvers.rules.ring_arrows import inward_winds
from solvers.solving import answers
from tests.solvers.catalog.drawn import broken, broken_by_entries, entries, load
from tests.solvers.catalog.routes import through


@pytest.mark.parametrize(
    ("cells", "board", "rules"),
    [
        ("e o w", "132", set()),  # the 1 points past the circle
        ("se o/n w", "14/32", {"chain"}),  # the 3 points at the 1
        ("se o/ne w", "14/32", set()),
        ("e e o", "213", {"chain"}),
        ("e o w", "123", {"chain"}),  # the last number is in an arrow
        ("e o w", "121", {"each-once"}),
        ("e . o", "1.2", set()),
        ("e2 o w", "132", {"entries", "each-once"}),
    ],
)
def test_each_arrow_of_a_maze_points_at_the_next_number(cells, board, rules):
    assert broken_by_entries(load("arrow-maze", cells=cells), board) == rules


@pytest.mark.parametrize(
    ("cells", "board", "rules"),
    [
        ("e e e e", "3210", set()),  # the last one sees nothing
        ("e w w w", "1111", set()),  # equal numbers count once
        ("e w w w", "3111", {"kinds"}),
        ("e e e e", "3211", {"kinds"}),
        ("se n/s nw", "10/01", set()),
        ("e . w", "1.1", set()),
        ("w e", "0.", {"filled"}),
    ],
)
def test_a_japanese_arrow_counts_the_different_numbers_ahead(cells, board, rules):
    assert broken_by_entries(load("japanese-arrows", cells=cells), board) == rules


@pytest.mark.parametrize(
    ("cells", "board", "rules"),
    [
        (".../...", "123/654", set()),
        ("../..", "13/42", set()),  # the path crosses itself
        (".../...", "132/654", {"chain"}),
        ("../..", "44/44", {"each-once"}),
        ("../..", "12/3.", {"each-once", "chain"}),
        (".#/..", "1./23", set()),
    ],
)
def test_consecutive_numbers_of_a_hidato_touch(cells, board, rules):
    assert broken_by_entries(load("hidato", cells=cells), board) == rules


def test_a_path_stands_for_a_hidatos_numbers():
    puzzle, whole = load("hidato", cells="6../..1"), through("23 13 22 12 21 11")
    assert broken(puzzle, whole) == set()
    assert broken(puzzle, [*whole, ("number", "r1c3", 2)]) == set()
    assert "entries" in broken(puzzle, [*whole, *through("13 12")])
    assert "entries" in broken(load("hidato", cells="6../3.1"), whole)  # the 3 is its fifth cell


def test_a_step_between_two_givens_need_not_be_drawn():
    assert broken(load("hidato", cells="12./..."), through("12 13 23 22 21")) == set()


def test_a_gap_in_a_hidatos_path_is_a_small_mistake():
    puzzle, solution = load("hidato", cells="1.../8..."), solvers.Marks(entries("1234/8765"))
    marks = solvers.Marks([*through("11 12 13 14"), *through("24 23 22 21")])
    assert not solvers.check(puzzle, marks).correct
    assert solvers.distance(puzzle, marks, solution) == 2


def test_a_chain_is_refused_on_a_grid_that_is_too_large():
    with pytest.raises(solvers.PuzzleError, match="limit in this genre is 900"):
        load("hidato", cells="/".join(["." * 31] * 30))


RING = ". s s ./e . . w/se . . nw/. ne n ."
INWARDS = RING.replace("se", "ne")  # the main grid's values: 4 5 over 1 3


def killer(cells, regions=""):
    def ringed(picture):
        return "/".join([". . . .", *(f". {row} ." for row in picture.split("/")), ". . . ."])

    cages = {"regions": ringed(regions)} if regions else {}
    return load("arrows-killer", cells=ringed(cells), **cages)


@pytest.mark.parametrize(
    ("cells", "regions", "board", "rules"),
    [
        ("4 5/1 3", "", INWARDS, set()),
        (". ./. .", "", RING, {"inwards"}),
        (". ./. .", "", INWARDS.replace("nw", "."), {"entries"}),
        ("3 ./. .", "", INWARDS, {"arrow-count"}),
        ("s9 ./. .", "a a/. .", INWARDS, set()),
        ("s9,4 ./. .", "a a/. .", INWARDS, set()),
        ("s9,5 ./. .", "a a/. .", INWARDS, {"arrow-count"}),
        (". s8/. .", "a a/. .", INWARDS, {"sum"}),
        (". ./. .", "a a/. .", ". s s ./e . . w/e . . w/. n n .", {"repeat"}),
        (". ./. .", "a b/. .", ". s s ./e . . w/e . . w/. n n .", set()),
    ],
)
def test_killer_arrows_give_the_cells_their_values(cells, regions, board, rules):
    assert broken_by_entries(killer(cells, regions), board, "arrow") == rules


def test_values_written_in_the_main_grid_are_notes():
    marks = [*entries(INWARDS, "arrow"), ("number", "r2c2", 7)]
    assert broken(killer(". ./. 3"), marks) == set()


@pytest.mark.parametrize(
    ("cells", "regions"),
    [("s7 ./. .", "a a/b b"), (". 3/s9,2 .", "a ./a a"), ("0 ./. .", "a a/a a")],
)
def test_the_solver_finds_just_the_killer_arrows_that_the_checker_passes(cells, regions):
    puzzle = killer(cells, regions)
    ring = ring_cells(puzzle.grid)
    every = product(*(inward_winds(puzzle.grid, cell) for cell in ring))
    boards = ({"arrows": dict(zip(ring, winds, strict=True))} for winds in every)
    passed = [board for board in boards if not any(violations(puzzle, board))]
    found = list(answers(puzzle))
    assert len(found) == len(passed)
    assert all(board in passed for board in found)


def test_the_ring_of_killer_arrows_takes_no_clue():
    with pytest.raises(solvers.PuzzleError, match="r1c2 is in the outer ring"):
        load("arrows-killer", cells=".1./.../...")
