"""The hexagonal tiling: points up, in rows that are half a cell out of step with each other."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from math import sqrt
from typing import Any, Self

from solvers.deadline import paced
from solvers.errors import PuzzleError, quoted
from solvers.grids.grid import Lane, Table
from solvers.grids.lattice import Lattice, lanes_along
from solvers.shapes import Point

# Corners are counted in half widths and half sides, so that shared ones come out exactly equal.
_HALF_SIDE = 1 / sqrt(12)
_CORNERS = ((1, 0), (2, 1), (2, 3), (1, 4), (0, 3), (0, 1))

RECTANGLE, TRIANGLE, HEXAGON = _OUTLINES = "rectangle", "triangle", "hexagon"


@dataclass(frozen=True)
class HexGrid(Lattice):
    """`columns` is the length of the longest row, and each row's cells are counted from 1.

    In a rectangle every second row is further right. A triangle stands on its longest row.
    """

    outline: str = RECTANGLE

    name = "hexagonal"
    shapes = _OUTLINES
    keys = ("rows", "columns", "outline")

    def __post_init__(self) -> None:
        if self.outline not in _OUTLINES:
            cause = f"{quoted(self.outline)} is no outline. The outlines: {', '.join(_OUTLINES)}."
            raise PuzzleError(cause, key=("outline",))
        super().__post_init__()
        if self.outline == TRIANGLE and self.columns != self.rows:
            raise PuzzleError("A triangle has as many columns as rows.", key=("columns",))
        if self.outline == HEXAGON and self.rows % 2 == 0:
            raise PuzzleError("A hexagon has an odd number of rows.", key=("rows",))
        if self.outline == HEXAGON and self.columns <= self.rows // 2:
            cause = f"A hexagon of {self.rows} rows needs more than {self.rows // 2} columns."
            raise PuzzleError(cause, key=("columns",))

    @classmethod
    def read(cls, document: Mapping[str, Any]) -> Self:
        outline = document.get("outline", RECTANGLE)
        if outline != RECTANGLE and "rows" in document:
            document = {"columns": document["rows"], **document}
        return replace(super().read(document), outline=outline)

    def write(self) -> dict[str, object]:
        return super().write() | ({} if self.outline == RECTANGLE else {"outline": self.outline})

    def _shortfall(self, row: int) -> int:
        """How many cells a row has fewer than the longest."""
        if self.outline == RECTANGLE:
            return 0
        return abs(row - (self.rows - 1 if self.outline == TRIANGLE else self.rows // 2))

    def _place(self, cell: str) -> tuple[int, int]:
        """The row, and the left side in half widths."""
        row, column = self.position(cell)
        return row, 2 * column + (row % 2 if self.outline == RECTANGLE else self._shortfall(row))

    def slanted(self, cell: str) -> tuple[int, int]:
        """The number of its falling diagonal, and its row."""
        row, left = self._place(cell)
        return (left - row) // 2, row

    @cached_property
    def table(self) -> Table:
        return tuple(
            tuple(f"r{row + 1}c{c + 1}" for c in paced(range(self.columns - self._shortfall(row))))
            for row in range(self.rows)
        )

    def corners(self, cell: str) -> tuple[Point, ...]:
        row, left = self._place(cell)
        return tuple(((left + x) / 2, (3 * row + y) * _HALF_SIDE) for x, y in _CORNERS)

    @cached_property
    def lanes(self) -> tuple[Lane, ...]:
        falling = self._lines(lambda row, left: left - row)
        rising = self._lines(lambda row, left: left + row)
        return (
            *lanes_along("row", 0, ("left", "right"), self.table),
            *lanes_along("falling diagonal", 60, ("top-left", "bottom-right"), falling),
            *lanes_along("rising diagonal", 120, ("top-right", "bottom-left"), rising),
        )

    def _lines(self, line_of: Callable[[int, int], int]) -> list[tuple[str, ...]]:
        lines: dict[int, list[str]] = {}
        for cell in paced(self.cells):
            lines.setdefault(line_of(*self._place(cell)), []).append(cell)
        return [tuple(lines[line]) for line in sorted(lines)]
