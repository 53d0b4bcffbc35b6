"""The hexagonal tiling: points up, with every second row half a cell further right."""

from collections.abc import Callable
from functools import cached_property
from math import sqrt

from solvers.deadline import paced
from solvers.grids.grid import Lane, Point
from solvers.grids.lattice import Lattice, lanes_along

# Corners are counted in half widths and half sides, so that shared ones come out exactly equal.
_HALF_SIDE = 1 / sqrt(12)
_CORNERS = ((1, 0), (2, 1), (2, 3), (1, 4), (0, 3), (0, 1))


class HexGrid(Lattice):
    def corners(self, cell: str) -> tuple[Point, ...]:
        row, column = self.position(cell)
        left, top = 2 * column + row % 2, 3 * row
        return tuple(((left + x) / 2, (top + y) * _HALF_SIDE) for x, y in _CORNERS)

    @cached_property
    def lanes(self) -> tuple[Lane, ...]:
        falling = self._lines(lambda row, column: column - row // 2)
        rising = self._lines(lambda row, column: column + (row + 1) // 2)
        return (
            *lanes_along("row", 0, ("left", "right"), self.table),
            *lanes_along("falling diagonal", 60, ("top-left", "bottom-right"), falling),
            *lanes_along("rising diagonal", 120, ("top-right", "bottom-left"), rising),
        )

    def _lines(self, line_of: Callable[[int, int], int]) -> list[tuple[str, ...]]:
        lines: dict[int, list[str]] = {}
        for cell in paced(self.cells):
            lines.setdefault(line_of(*self.position(cell)), []).append(cell)
        return [tuple(lines[line]) for line in sorted(lines)]
