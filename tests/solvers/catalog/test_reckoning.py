"""The sentences of the rules of Darts, Abacus Beads and Balance, one at a time."""

from random import Random

import pytest

import solvers
from solvers.notation import validate
from solvers.rules.beads import EquationsHold, true_with
from tests.solvers.catalog.diagrams import board, broken, puzzle_of


@pytest.mark.parametrize(
    ("picked", "rules"),
    [("1...1", set()), ("1..1.", {"sum"}), ("111..", {"count"}), (".....", {"count", "sum"})],
)
def test_darts_need_their_count_and_their_total(picked, rules):
    puzzle = puzzle_of("darts", board="2 3 5 7 8", darts=2, total=10)
    assert broken(puzzle, picked, "choice") == rules


def test_two_darts_cannot_hit_one_number():
    assert solvers.solve(puzzle_of("darts", board="2 5 7", darts=2, total=10)).status == "none"


@pytest.mark.parametrize(
    ("equations", "digits", "rules"),
    [
        ("2+2=2:1", "123", set()),  # from one number to another
        ("2+2=2:1", "213", set()),
        ("2+2=2:1", "132", {"equation"}),
        ("2+2=2:1", "224", {"beads"}),
        ("2+2=2:1", "033", {"moves"}),
        ("2+2=2:2", "123", {"moves"}),  # fewer will not do either
        ("1+2=3:1", "123", {"moves"}),
        ("5+1=2:1", "112", set()),  # across the bar
        ("12=2:1", "03.", {"entries"}),
        ("13=4:1", "044", set()),  # a leading zero
        ("4=1:1", "50", {"beads", "equation"}),  # five beads below are no 5
        ("2+2x3=6:1", "1237", set()),  # multiplying comes first
        ("2+2x3=8:1", "1239", {"equation"}),
        ("7/3=2:1", "723", {"equation"}),  # nothing is rounded
        ("1/0=1:1", "002", {"equation"}),
        ("2+2=2:1\n2+2=2:1", "123132", {"equation"}),  # all or nothing
        ("1=2:1\n2=1:1", "2211", {"beads"}),  # no bead leaves its equation
    ],
)
def test_beads_move_to_make_every_equation_true(equations, digits, rules):
    assert broken(puzzle_of("abacus-beads", equations=equations), digits, "number") == rules


@pytest.mark.parametrize(
    ("spots", "digits", "rules"),
    [
        ("r1c1.3 r1c3.4", "...", set()),  # 1 + 2 = 3
        ("r1c1.3 r1c3.4", "1..", set()),
        ("r1c1.3 r1c3.4", "2..", {"entries"}),  # the digit contradicts the beads
        ("r1c1.3 r1c3.4", "132", {"equation"}),  # whole digits are the answer
        ("r1c1.3 r1c2.4", "...", {"equation"}),
        ("r1c1.3", "...", {"beads", "equation"}),  # taken off, and put nowhere
        ("r1c1.2 r1c3.4", "...", {"entries"}),  # not the bottommost bead
        ("r1c1.3 r1c3.5", "...", {"entries"}),
    ],
)
def test_the_moved_beads_may_be_marked_instead(spots, digits, rules):
    puzzle = puzzle_of("abacus-beads", equations="2+2=2:1")
    marks = [*board(puzzle, digits, "number"), *(("choice", spot, 1) for spot in spots.split())]
    validate(puzzle, marks)
    assert {each.rule for each in solvers.check(puzzle, marks).violations} == rules


def test_the_two_ways_of_working_out_an_equation_agree():
    random, verdicts = Random(1), set()
    for _ in range(400):
        form = "0{}0{}0=0{}0".format(*random.choices("+-x/", k=3))
        [part] = puzzle_of("abacus-beads", equations=f"{form}:1").grid.equations
        digits = random.choices(range(4), k=5)
        faults = EquationsHold().check(part, {"cells": dict(zip(part.cells, digits, strict=True))})
        verdicts.add(true := true_with(form, digits))
        assert true != any(faults), (form, digits)
    assert verdicts == {True, False}


@pytest.mark.parametrize(
    ("rods", "listed", "weights", "rules"),
    [
        ("A -2:? 1:?", "1, 2", "1 2", set()),
        ("A -2:? 1:?", "1, 2", "2 1", {"balance"}),
        ("A -1:? 1:?", "1, 2", "2 2", {"each-once"}),
        ("A -1:? 1:B\nB -2:? 1:?", "1~3", "3 1 2", set()),  # a rod weighs what it carries
        ("A -1:? 1:B\nB -2:? 1:?", "1~3", "3 2 1", {"balance"}),
        ("A -1:? 1:? 2:?", "-1, 1, 3", "1 3 -1", set()),  # a balloon
        ("A -1:? 1:? 2:B\nB^ -1:? 1:?", "-1, -1, 1, 5", "1 5 -1 -1", set()),
        ("A -1:? 1:? 2:B\nB -1:? 1:?", "-1, -1, 1, 5", "1 5 -1 -1", {"hang-or-float"}),
        ("A -1:? 1:B\nB^ -2:? 1:?", "1~3", "3 1 2", {"hang-or-float"}),
        ("A -1:? 1:? 2:?", "-3, 1, 2", "1 -3 2", set()),  # a total of 0 hangs
        ("A^ -1:? 1:? 2:?", "-3, 1, 2", "1 -3 2", {"hang-or-float"}),
        ("A -2:1 1:?", "1, 2", ". 2", set()),  # a given weight
    ],
)
def test_every_rod_balances_and_hangs_or_floats(rods, listed, weights, rules):
    assert broken(puzzle_of("balance", rods=rods, list=listed), weights, "number") == rules


def test_only_a_puzzle_with_balloons_takes_negative_marks():
    validate(puzzle_of("balance", rods="A -1:? 1:?", list="-2, 1"), [("number", "r1c1", -2)])
    with pytest.raises(solvers.PuzzleError, match="from 0"):
        validate(puzzle_of("balance", rods="A -1:? 1:?", list="2, 1"), [("number", "r1c1", -2)])


@pytest.mark.parametrize(
    ("rods", "cause"),
    [
        ("A -1:? 1:B", "ties B to A, but it has no line"),
        ("A -1:? 1:A", "ties A to A"),
        ("A -1:? 1:?\nB -1:? 1:?", "ties B to nothing"),
        ("A 1:? -1:?", "from left to right"),
        ("A 0:? 1:?", "'0:.', where it needs a hook"),
        ("A -1:B 1:C\nB -1:? 3:?\nC -3:? 1:?", "a string would cross a rod"),
    ],
)
def test_a_faulty_mobile_is_refused_with_its_cause(rods, cause):
    with pytest.raises(solvers.PuzzleError, match=cause):
        puzzle_of("balance", rods=rods, list="1~4")
