"""The outlines on which puzzles with hexagonal cells are generated."""

from collections.abc import Callable
from dataclasses import replace

from solvers.generation.draft import Draft
from solvers.generation.job import Job
from solvers.grids.grid import Grid
from solvers.grids.hexagonal import HEXAGON, TRIANGLE, HexGrid

Make = Callable[[Job], Draft]


def _grid(rows: int, columns: int) -> Grid:
    if rows % 2 and columns >= rows:
        return HexGrid(rows, columns, HEXAGON)
    return HexGrid(rows, columns, TRIANGLE) if rows == columns else HexGrid(rows, columns)


def outlined(make: Make) -> Make:
    """An odd size gives a hexagon and an even one a triangle, where rows and columns allow it."""
    return lambda job: make(replace(job, own_grid=_grid(job.rows, job.columns)))
