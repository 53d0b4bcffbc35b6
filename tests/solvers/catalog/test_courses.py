"""The traps of lines that cross, have a direction, or run at any angle."""

from contextlib import closing
from itertools import pairwise
from random import Random

import pytest

import solvers
from solvers.catalog import example_path
from solvers.generation.draft import solves
from solvers.notation import explain, validate
from solvers.solving import answers
from tests.solvers.catalog import courses_boards
from tests.solvers.catalog.drawn import broken, file, load
from tests.solvers.catalog.routes import through
from tests.solvers.catalog.tiny import scattered
from tests.support.sampling import FULL


def arrowheads(*walks):
    """Each step is along its edge's name, or else against it."""
    steps = (step for walk in walks for step in pairwise(walk.split()))
    return [("direction", through(f"{a} {b}")[0][1], 1 if a < b else 2) for a, b in steps]


def even_answers(puzzle):
    """Every way to draw lines with no loose end, but for those at the doors of the rim."""
    grid = puzzle.grid
    doors = [grid.beside[edge][0] for edge in puzzle.clues("arrows") if edge not in grid.links.ends]
    found = [frozenset(grid.links.route(*doors, lambda _: True) if len(doors) == 2 else ())]
    for face in grid.fences.at.values():
        if face.keys() <= grid.links.ends.keys():
            found += [each.symmetric_difference(face) for each in found]
    return ({"lines": {edge: int(edge in each) for edge in grid.links.ends}} for each in found)


def gated(random, size):
    clues = ["o", *random.sample(["|", "=", "|1", "=2", "|2", "#", "=", "|"], 3)]
    cells = scattered(random, *size, clues)
    return file("slalom", cells, more='options = ["any-direction"]')


@pytest.mark.parametrize("slug", ["barns", "icebarn", "vertigo", "nagenawa", "slalom"])
def test_the_solver_agrees_with_the_checker_where_there_is_room_to_cross(slug):
    make, solved = {**courses_boards.TINY, "slalom": gated}[slug], 0
    for seed in range(400):
        puzzle = solvers.load(make(Random(seed), (4, 5) if FULL and seed % 4 == 3 else (4, 4)))
        with closing(answers(puzzle)) as search:
            found = list(search)
        if found or seed < (8 if FULL else 1):
            passed = [answer for answer in even_answers(puzzle) if solves(puzzle, answer)]
            assert sorted(map(str, found)) == sorted(map(str, passed)), solvers.dump(puzzle)
        if (solved := solved + bool(found)) == (6 if FULL else 1):
            return
    pytest.fail("too few puzzles have a solution")


EIGHT = through("11 12 22 32 33 23 22 21 11")


def test_a_loop_crosses_only_on_ice_and_never_turns_there():
    assert broken(load("barns", cells=".../.i./..."), EIGHT) == {"visited"}
    assert broken(load("barns", cells=".../.../..."), EIGHT) == {"visited", "crossing"}
    assert broken(load("barns", cells="i./.."), through("11 12 22 21 11")) == {"straight"}


def test_two_loops_that_cross_are_not_one():
    rings = through("12 13 23 33 43 42 32 22 12", "21 22 23 24 34 33 32 31 21")
    assert broken(load("vertigo", cells="#..#/..../..../#..#"), rings) == {"one-line"}
    assert broken(load("nagenawa", regions="aaaa/aaaa/aaaa/aaaa"), rings) == set()


def test_a_figure_of_eight_turns_both_ways_and_is_not_two_rectangles():
    assert broken(load("vertigo", cells="..#/.../#.."), EIGHT) == {"turns-one-way"}
    assert broken(load("nagenawa", regions="aaa/aaa/aaa"), EIGHT) == {"rectangle"}


def test_an_icebarn_path_follows_its_arrows_and_visits_each_patch():
    def board(cells, more=""):
        return load(
            "icebarn", f'arrows = {{ r1c1-left = ">", r1c3-right = ">"{more} }}', cells=cells
        )

    direct = through("11 12 13")
    assert broken(board(".i./..."), direct) == set()
    assert broken(board(".../.i."), direct) == {"line-count"}
    assert broken(board(".../...", ', r1c1-r1c2 = "<"'), direct) == {"arrow"}
    assert solvers.solve(board(".../...", ', r2c1-left = ">"')).status == "none"
    with pytest.raises(solvers.PuzzleError, match="r1c1-r1c2 must point across"):
        board(".../...", ', r1c1-r1c2 = "v"')


RING = "11 12 13 23 33 32 31 21 11"
COURSE = "o | ./= 1^ =/. . ."


def test_a_slalom_needs_one_arrowhead_that_points_the_right_way():
    puzzle = load("slalom", cells=COURSE)
    [solution] = solvers.solve(puzzle).solutions
    assert broken(puzzle, through(RING) + arrowheads("33 32")) == set()
    assert broken(puzzle, through(RING) + arrowheads("32 33")) == {"gate-order"}
    assert "direction" in broken(puzzle, through(RING) + arrowheads("11 12", "32 33"))
    bare = solvers.Marks(through(RING))
    assert broken(puzzle, list(bare)) == {"entries"}
    assert solvers.distance(puzzle, bare, solution) == 1
    assert "needs an arrowhead" in explain(puzzle, bare).remarks[0]


def test_a_slalom_has_no_second_loop():
    rings = "11 12 22 21 11", "13 14 24 23 13"
    marks = through(*rings) + arrowheads(*rings)
    assert broken(load("slalom", cells="o.../...."), marks) == {"one-line"}


def test_a_slalom_with_no_number_has_two_directions_unless_any_will_do():
    cells = COURSE.replace("1^", "#")
    assert solvers.solve(load("slalom", cells=cells)).status == "multiple"
    either = load("slalom", 'options = ["any-direction"]', cells=cells)
    assert solvers.solve(either).solutions == (solvers.Marks(through(RING)),)
    assert solvers.solve(load("slalom", cells=cells.replace("o", "o4"))).status == "none"


@pytest.mark.parametrize(
    ("data", "cells"),
    [
        ("d/3/3/4243136" + "11/0", "o3 | ./= 1^ =/. . ."),
        ("p/3/3/4243136" + "1/0", "o3 | ./= 1 =/. . ."),
        ("3/3/4243136" + "1h/0", "o3 |1 ./= # =/. . ."),
        ("d/3/3/4243136" + "21/0", "o3 | ./= # =/. . ."),
    ],
)
def test_each_kind_of_slalom_link_is_read(data, cells):
    wanted = load("slalom", 'options = ["any-direction"]', cells=cells)
    assert solvers.load(f"https://puzz.link/p?slalom/{data}") == wanted


def polygon(symbols):
    return load("angle-loop", vertices=symbols)


def test_a_straight_angle_is_not_obtuse_and_no_segment_passes_a_symbol():
    assert solvers.solve(polygon("a.a/.r.")).status == "unique"
    puzzle = polygon("aoa/.r.")
    assert solvers.solve(puzzle).status == "none"
    with pytest.raises(solvers.PuzzleError, match="no place"):
        validate(puzzle, [("segment", "r1c1@top-left~r1c2@top-right", 1)])


def test_a_saved_segment_that_ends_off_a_symbol_is_not_passed_over():
    head, loop = "pzprv3\nangleloop\n1\n1\n2 1\n1 .\n", "0 0 2 0\n0 0 0 2\n2 0 0 2\n"
    puzzle = solvers.load(head + "3\n" + loop)
    assert solvers.check(puzzle, solvers.load_marks(head + "3\n" + loop)).correct
    stray = head + "4\n" + loop + "2 0 2 2\n"
    assert solvers.load(stray) == puzzle
    with pytest.raises(solvers.PuzzleError, match="from symbol to symbol") as refusal:
        solvers.load_marks(stray)
    assert refusal.value.line == 11


def test_an_angle_loop_refuses_too_many_symbols_and_a_solution_between_others():
    with pytest.raises(solvers.PuzzleError, match="may have 120 clues, but has 121"):
        polygon("/".join(["a" * 11] * 11))
    text = example_path(solvers.genres()["angle-loop"]).read_text("utf-8")
    with pytest.raises(solvers.PuzzleError, match="r9c9"):
        solvers.load(text.replace("segments = '''\n", "segments = '''\nr1c1@top-left r9c9\n"))


def test_a_u_bahn_crossing_joins_its_lines_and_a_given_piece_needs_no_mark():
    assert broken(load("u-bahn", cells=".../.../..."), EIGHT) == set()
    puzzle = load("u-bahn", cells="es . #/. . .")
    assert solvers.solve(puzzle).solutions == (solvers.Marks(through("12 22 21")),)
    assert broken(puzzle, through("11 12 22 21 11")) == set()
    assert solvers.solve(load("u-bahn", cells="ne ./. .")).status == "none"


def test_an_angler_counts_the_fishs_cell_and_not_its_own():
    puzzle = load("anglers", '[outside]\nleft = ["1", "3"]', cells="f.f/...")
    assert broken(puzzle, through("21 22 23 13")) == {"cell-count", "visited"}
    assert (
        solvers.solve(load("anglers", '[outside]\nleft = ["1"]', cells="ff.2")).status == "unique"
    )


def test_a_numbered_ball_may_pair_with_an_empty_one_but_not_with_another_number():
    bend = through("11 12 22 21")
    assert broken(load("mintonette", cells="2./o."), bend) == set()
    assert broken(load("mintonette", cells="2./1."), bend) == {"turn-count"}
