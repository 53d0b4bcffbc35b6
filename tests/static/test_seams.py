"""Lines over the glued sides of a grid, under the browser's tools."""

import pytest

import solvers
from solvers.drawing import scene_of
from tests.solvers.catalog.drawn import file
from tests.static.node import answer_of_script

PUZZLE = solvers.load(file("hashi-projective-plane", "1 . ./. . ./. . 1"))
ENDS = [((0.5, 0.5), (-0.5, 0.5)), ((2.5, 2.5), (3.5, 2.5))]


@pytest.mark.parametrize("device", ["mouse", "touch"])
def test_a_drag_out_of_the_grid_or_into_it_draws_the_same_line_on_either_side(device):
    drags = [way for ends in ENDS for way in (ends, ends[::-1])]
    plans = [{"scene": scene_of(PUZZLE), "device": device, "steps": [("drag", *d)]} for d in drags]
    assert answer_of_script("replay.js", plans) == [[["line", "r1c1-left", 1]]] * 4


def test_the_line_is_drawn_on_both_sides_and_the_margin_repeats_the_clues():
    blank, solved = (solvers.render(PUZZLE, marks) for marks in ([], [("line", "r1c1-left", 1)]))
    assert solved.count("<path") - blank.count("<path") == 2
    assert blank.count("<circle") == 2 + 4
