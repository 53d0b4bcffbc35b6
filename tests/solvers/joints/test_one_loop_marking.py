"""Marks on grids that threads join, and their quadrants."""

import pytest

from solvers import Marks, PuzzleError
from solvers.drawing import scene_of
from solvers.joints.one_loop import RULE
from solvers.notation import explain, validate
from tests.solvers.joints.threaded_grids import (
    SIDEWAYS,
    STRAIGHT,
    example,
    grid,
    lines,
    rights,
)


def test_a_wrong_edge_costs_just_the_quadrants_beside_it():
    puzzles, boards = example()
    puzzle, solution = puzzles["1"], boards["1"]
    marking = RULE.mark(puzzle, solution, solution)
    names = ["Top left", "Top right", "Bottom left", "Bottom right"]
    assert [(share.name, share.right) for share in marking.shares] == [(n, True) for n in names]
    assert marking.shares[1].cells == ("r1c3", "r1c4", "r2c3", "r2c4")
    for edge, value, expected in [
        ("r1c1-r1c2", None, [False, True, True, True]),
        ("r1c2-r1c3", 0, [False, False, True, True]),
        ("r4c4-right", None, [True, True, True, False]),  # a thread that is used
        ("r4c2-bottom", 1, [True, True, False, True]),  # one that is not
        ("r3c1-r4c1", 1, [True, True, False, True]),  # through a wall
    ]:
        board = Marks([*solution, ("line", edge, value)])
        assert rights(puzzle, board, solution) == expected
        assert len(RULE.mark(puzzle, board, solution).wrong) == 1


def test_a_quadrant_scores_with_the_rest_blank_and_notes_do_not_count():
    puzzles, boards = example()
    puzzle, solution = puzzles["1"], boards["1"]
    corner = {"r3c3", "r3c4", "r4c3", "r4c4"}
    part = [mark for mark in solution if corner.intersection(mark[1].split("-"))]
    assert rights(puzzle, part, solution) == [False, False, False, True]
    notes = [("line", "r4c2-bottom", 0), ("shade", "r1c1", 1), ("colour", "r2c2", 3)]
    validate(puzzle, notes)
    assert all(rights(puzzle, [*solution, *notes], solution))


def test_a_shaded_way_needs_a_mark_on_a_thread_only_where_it_has_a_choice():
    shaded = [("shade", "r1c1", 1), ("shade", "r1c2", 1)]
    assert all(rights(STRAIGHT, shaded, lines(SIDEWAYS)))
    fork = grid("masyu", "r1c1-left=A r1c2-right=B r1c2-top=C")
    assert rights(fork, shaded, lines(SIDEWAYS)) == [True, False, True, True]
    for mark in (("line", "r1c2-right", 1), ("line", "r1c2-top", 0)):
        assert all(rights(fork, [*shaded, mark], lines(SIDEWAYS)))
        assert explain(fork, Marks([*shaded, mark])).remarks == []


def test_a_line_crosses_the_rim_only_at_a_thread_end():
    validate(STRAIGHT, [("line", "r1c1-left", 1)])
    with pytest.raises(PuzzleError, match="no place 'r1c1-top'"):
        validate(STRAIGHT, [("line", "r1c1-top", 1)])
    scene = scene_of(STRAIGHT)
    doors = {e["place"]: e["beyond"] for e in scene["drawing"]["edges"] if "beyond" in e}
    assert doors == {"r1c1-left": (-0.5, 0.5), "r1c2-right": (2.5, 0.5)}
    fixed = scene["tools"][0]["edges"]["fixed"]
    assert "r1c1-top" in fixed
    assert "r1c1-left" not in fixed
    assert scene["drawing"]["cells"][0]["given"] == "thread A at its left"
