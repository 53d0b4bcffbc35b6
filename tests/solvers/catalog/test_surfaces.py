"""Each sentence of the rules on a pyramid, a torus, a projective plane and a cube."""

from itertools import pairwise

import pytest

import solvers
from solvers.drawing import scene_of
from solvers.notation.notated import sides_of
from tests.solvers.boards import marks_of
from tests.solvers.catalog.drawn import broken, file
from tests.solvers.catalog.routes import through
from tests.solvers.catalog.surfaces_boards import HASHI, LOOP, cube, pyramid


@pytest.mark.parametrize(
    ("letters", "ways", "rules"),
    [
        ("A/BC/CAB", ["11 21 31", "22 33"], set()),  # a path of one cell; letters shared by paths
        ("A/BC/CAB", ["11 21 31"], {"covered"}),
        ("A/BC/CAB", ["11 21", "22 33"], {"covered"}),  # it does not start at the bottom
        ("A/BC/CDB", ["11 21 32", "22 32"], {"paths-branch"}),
        ("A/BC/CDB", ["11 21 31", "21 32", "22 33"], {"paths-meet"}),
        ("A/BC/DEF", ["11 21 31 32", "22 33"], {"entries"}),  # one cell in each row
        ("A/BC/CAB", ["11 21 32", "22 33"], {"repeat"}),
        ("A/BC/CAC", ["11 21 31", "22 33"], {"repeat"}),
        ("./../...", ["11 21 31", "22 33"], set()),
    ],
)
def test_pyramid_climbers(letters, ways, rules):
    assert broken(solvers.load(pyramid(letters)), through(*ways)) == rules


@pytest.mark.parametrize(
    ("tops", "correct"),
    [
        ("r1c1 r2c2 r3c2", True),
        ("r2c2 r3c2", True),
        ("r1c1 r2c2 r3c1", False),
        ("r1c1 r2c2", False),
        ("r1c1 r2c1 r2c2 r3c2", False),
    ],
)
def test_it_is_enough_to_mark_the_top_of_each_path(tops, correct):
    marks = solvers.Marks(("choice", cell, 1) for cell in tops.split())
    assert solvers.check(solvers.load(pyramid("A/BC/CAB")), marks).correct == correct


def walked(puzzle, *walks):
    """Each is a cell, then steps to the N, E, S or W. An edge that is walked twice is double."""
    counts = {}
    for cell, steps in map(str.split, walks):
        for step in steps:
            edge = sides_of(puzzle.grid, cell)[step]
            counts[edge], cell = counts.get(edge, 0) + 1, puzzle.grid.links.at[cell][edge]
    return [("line", edge, count) for edge, count in counts.items()]


PLAIN = ". . ./. . ./. . ."


@pytest.mark.parametrize(
    ("cells", "walks", "rules"),
    [
        (PLAIN, ["r1c1 EESEESEES"], set()),
        (". . ./# # #/# # #", ["r1c1 EEE"], set()),  # straight round, with no turn
        (". . ./# . #/# # #", ["r1c1 EEE"], {"visited"}),
        (". . ./# # #/# # #", ["r1c1 EE"], {"line"}),
        (". . #/# # #/# # #", ["r1c1 EEE"], {"entries", "line"}),
        (PLAIN, ["r1c1 EEE", "r2c1 EEE", "r3c1 EEE"], {"one-line"}),
        ("# . ./. + ./. . #", ["r2c1 EENWSSWN"], set()),
        ("# . ./. . ./. . #", ["r2c1 EENWSSWN"], {"crossing"}),
        ("+ . ./. . ./. . .", ["r1c1 EESEESEES"], {"line-count"}),
        ("# . #/. + ./# . #", ["r2c1 EEE", "r1c2 SSS"], {"one-line"}),  # it does not turn at a +
        ("+ . ./. # ./. . #", ["r1c3 EENWSSWN"], set()),  # a crossing on the glued edges
    ],
)
def test_a_loop_on_a_torus(cells, walks, rules):
    puzzle = solvers.load(file(LOOP, cells))
    assert broken(puzzle, walked(puzzle, *walks)) == rules


def test_a_line_over_the_side_is_named_from_the_left_or_the_top():
    puzzle = solvers.load(file(HASHI, "1 . ./. . ./. . 1"))
    for edge in ("r1c1-left", "r1c1-top"):
        assert broken(puzzle, [("line", edge, 1)]) == set()


@pytest.mark.parametrize(
    ("cells", "walks", "rules"),
    [
        (". 1 ./. . ./. 1 .", ["r1c2 EEE"], set()),  # the first row goes on in the last
        ("1 . 1/. . ./. . .", ["r1c1 W"], {"straight", "line-count", "connected"}),
        ("2 . ./. . ./. . 2", ["r1c1 W", "r1c1 W"], set()),
        ("4 . ./. . ./. . 4", ["r1c1 W", "r1c1 W", "r1c1 N", "r1c1 N"], set()),
        ("2 . ./. . ./. . 1", ["r1c1 W"], {"line-count"}),
        (". . ./. 2 ./. . .", ["r2c2 EEE"], set()),  # to itself, counted twice
        (". . ./. 1 ./. . .", ["r2c2 EEE"], {"line-count"}),
        (". 2 ./. . ./. . .", ["r1c2 EEEEEE"], set()),
        (". 2 ./. . ./. 2 .", ["r1c2 EEE", "r3c2 EEE"], set()),  # one each way round
        ("2 . ./. 2 ./. . 2", ["r1c1 W", "r1c1 W", "r2c2 EEE"], {"connected"}),
        ("4 . . ./. . . ./. . . .", ["r1c1 EEEEEEEE", "r1c1 SSSSSS"], {"crossing"}),
        (". . ./. 2 ./. . .", ["r2c2 EEE", "r1c1 EEEEEE"], {"endless"}),
        ("1 . ./. . ./. 1 .", ["r1c1 SSE"], {"straight"}),
        ("3 . ./. . ./. . 3", ["r1c1 W"] * 3, {"entries", "line-count", "connected"}),
    ],
)
def test_bridges_on_a_projective_plane(cells, walks, rules):
    puzzle = solvers.load(file(HASHI, cells))
    assert broken(puzzle, walked(puzzle, *walks)) == rules


def test_the_solver_draws_no_line_that_meets_no_circle():
    assert solvers.solve(solvers.load(file(HASHI, ". . ./. 0 ./. . ."))).status == "unique"


FILLED = marks_of(
    "1 2 3", "4 5 6", "7 8 9", "2 3 1 4 7 5", "5 6 4 1 9 8", "8 9 7 3 2 6", layer="number"
)


@pytest.mark.parametrize(
    ("changes", "rules"),
    [
        ({}, set()),
        ({"r1c1": 9}, {"each-once"}),
        ({"r1c1": 2, "r1c2": 1}, {"repeat"}),  # over each of the three folds
        ({"r4c4": 1, "r5c4": 4}, {"repeat"}),
        ({"r4c4": 7, "r4c5": 4}, {"repeat"}),
    ],
)
def test_each_face_of_the_cube_has_the_list_and_no_band_repeats_a_number(changes, rules):
    numbers = [(layer, cell, changes.get(cell, number)) for layer, cell, number in FILLED]
    assert broken(solvers.load(cube(3)), numbers) == rules


@pytest.mark.parametrize(
    ("cells", "signs", "side", "right", "wrong"),
    [
        ("r5c1 r5c2 r5c3", "+x", "left = ['', '{}', '']", "=44", "=29"),  # no precedence
        ("r4c4 r4c5 r4c6", "-/", "right = ['{}', '', '']", "=-3/5", "=-1/2"),
        ("r1c1 r1c2 r1c3", "--", "top-left = ['', '', '{}']", "=-4", "=0"),
        ("r1c1 r2c1 r3c1", "--", "top-right = ['{}', '', '']", "=2", "=-10"),  # upwards
        ("r4c1 r5c1 r6c1", "--", "bottom-left = ['{}', '', '']", "=-11", "=1"),
        ("r4c6 r5c6 r6c6", "--", "bottom-right = ['', '', '{}']", "<-8", "<-9"),
        ("r5c1 r5c2 r5c3", "++", "left = ['', '{}', '']", ">14", ">15"),
    ],
)
def test_a_line_of_a_face_is_worked_out_rightwards_or_downwards(cells, signs, side, right, wrong):
    edges = map("-".join, pairwise(cells.split()))
    table = ", ".join(f"{edge} = '{sign}'" for edge, sign in zip(edges, signs, strict=True))
    for result, rules in ((right, set()), (wrong, {"equation"})):
        text = cube(3, f"edges = {{ {table} }}\n[outside]\n{side.format(result)}")
        assert broken(solvers.load(text), FILLED) == rules


SHARING = 'options = ["shared-folds"]\n'


@pytest.mark.parametrize(
    ("cells", "rules"),
    [
        ("123/456/789/789963/231175/564428", set()),
        ("123/456/789/789963/231274/564518", {"unequal-pair"}),
        ("123/456/789/789963/231125/564478", {"repeat"}),
    ],
)
def test_faces_may_share_the_numbers_on_their_folds(cells, rules):
    numbers = marks_of(*map(" ".join, cells.split("/")), layer="number")
    assert broken(solvers.load(cube(3, SHARING)), numbers) == rules
    assert broken(solvers.load(cube(3)), numbers) == {"repeat"}
    result = solvers.solve(solvers.load(cube(3, SHARING, cells)))
    assert result.status == ("none" if rules else "unique")


def test_no_operator_stands_on_a_fold():
    with pytest.raises(solvers.PuzzleError, match="no place"):
        solvers.load(cube(3, "edges = { r4c3-r4c4 = '+' }"))


def test_each_result_is_drawn_at_the_end_of_its_own_line():
    puzzle = solvers.genres()["arithmetic-square-cubic"].example
    drawn = [clue for lane in scene_of(puzzle)["drawing"]["lanes"] for clue in lane["clues"]]
    assert {clue["place"]: clue["shapes"][-1]["text"] for clue in drawn} == {
        f"{place}.1": str(clue).replace("-", "\N{MINUS SIGN}")
        for place, clue in puzzle.clues("outside").items()
    }


def test_opposite_corners_of_a_projective_plane_make_a_region_of_two_over_two_edges():
    text = file("fillomino", "2 7 7/7 7 7/7 7 2", more='grid = "projective-plane"')
    assert solvers.solve(solvers.load(text)).status == "unique"
