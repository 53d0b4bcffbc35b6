from collections import Counter
from dataclasses import replace
from itertools import pairwise, product
from math import cos, dist, radians, sin
from random import Random

import pytest

import solvers
from solvers.catalog.nonograms.setting import fully_clued
from solvers.grids.hexagonal import HexGrid
from solvers.grids.square import SquareGrid
from solvers.notation.reading import marks_of
from solvers.solving import answers
from tests.solvers.boards import CONNECTED, PLAIN

each_grid = pytest.mark.parametrize(
    "grid", [SquareGrid(3, 4), SquareGrid(1, 3), HexGrid(4, 3), HexGrid(1, 1)], ids=repr
)


@each_grid
def test_vertices_edges_and_cells_make_one_flat_piece(grid):
    assert len(grid.vertices) - len(grid.edges) + len(grid.cells) == 1
    assert len(grid.outlines) == 1


@each_grid
def test_a_lane_runs_through_neighbours_in_the_direction_of_its_heading(grid):
    steps = set()
    for lane in grid.lanes:
        assert grid.ray(lane.cells[0], lane.heading) == lane.cells[1:]
        for one, other in pairwise(lane.cells):
            (x, y), angle = grid.centre(one), radians(lane.heading)
            assert dist((x + cos(angle), y + sin(angle)), grid.centre(other)) < 1e-9
            steps.add((one, other))
    assert steps == {(cell, other) for cell in grid.cells for other in grid.neighbours[cell]}


def test_the_cells_round_a_vertex_are_in_order():
    assert SquareGrid(2, 2).vertices[1, 1] == ("r1c1", "r1c2", "r2c2", "r2c1")


def test_a_hexagon_has_six_neighbours():
    around = {"r1c2", "r1c3", "r2c1", "r2c3", "r3c2", "r3c3"}
    assert set(HexGrid(3, 3).neighbours["r2c2"]) == around


def test_grids_of_one_size_but_different_tilings_differ():
    assert SquareGrid(3, 3) == SquareGrid(3, 3) != HexGrid(3, 3)


@pytest.mark.parametrize("base", [PLAIN, CONNECTED])
def test_the_same_rules_work_on_hexagons(base):
    genre = replace(solvers.genres()[base], slug=f"{base}-hexagonal", tiling=HexGrid)
    grid, random, counts = HexGrid(3, 3), Random(5), Counter()
    boards = [
        {"cells": dict(zip(grid.cells, values, strict=True))}
        for values in product((0, 1), repeat=9)
    ]
    blank = solvers.Puzzle(genre, grid, frozenset())
    boards = [board for board in boards if solvers.check(blank, marks_of(blank, board)).correct]
    every = [marks_of(blank, board) for board in boards]
    for planted, clue_count in zip(random.sample(boards, 8), [2, 4, 6, 9] * 2, strict=True):
        full = fully_clued(genre, grid, planted)
        puzzle = replace(full, givens=frozenset(random.sample(sorted(full.givens), clue_count)))
        expected = Counter(marks for marks in every if solvers.check(puzzle, marks).correct)
        assert Counter(marks_of(puzzle, answer) for answer in answers(puzzle)) == expected
        text = solvers.dump(puzzle).replace(f'genre = "{genre.slug}"', "")
        assert solvers.load(text, genre) == puzzle
        counts[min(len(expected), 2)] += 1
    assert counts[1]
    assert counts[2]
