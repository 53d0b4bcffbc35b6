"""Squares stacked like bricks, each resting on two below it."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, Self

from solvers.deadline import paced
from solvers.grids.grid import Lane, Table, heading_of
from solvers.grids.lattice import Lattice, lanes_along
from solvers.shapes import Point

# The middles of the top and the bottom are corners too, since two other cells meet there.
_CORNERS = ((0, 0), (0.5, 0), (1, 0), (1, 1), (0.5, 1), (0, 1))
DOWN_RIGHT, DOWN_LEFT = (heading_of((0, 0), (x, 1)) for x in (0.5, -0.5))


class Pyramid(Lattice):
    """Row 1 is the apex, and row N has N cells."""

    name = "pyramid"
    keys = ("rows",)

    @classmethod
    def read(cls, document: Mapping[str, Any]) -> Self:
        return super().read({**document, "columns": document.get("rows")})

    def write(self) -> dict[str, object]:
        return {"rows": self.rows}

    @cached_property
    def table(self) -> Table:
        rows = range(1, self.rows + 1)
        return tuple(tuple(f"r{row}c{c}" for c in paced(range(1, row + 1))) for row in rows)

    def corners(self, cell: str) -> tuple[Point, ...]:
        row, column = self.position(cell)
        return tuple((column + (self.rows - 1 - row) / 2 + x, row + y) for x, y in _CORNERS)

    @cached_property
    def lanes(self) -> tuple[Lane, ...]:
        table, lines = self.table, range(self.rows)
        falling = (tuple(row[-1 - line] for row in table[line:]) for line in reversed(lines))
        rising = (tuple(row[line] for row in table[line:]) for line in lines)
        return (
            *lanes_along("row", 0, ("left", "right"), table),
            *lanes_along("falling diagonal", DOWN_RIGHT, ("top-left", "bottom-right"), falling),
            *lanes_along("rising diagonal", DOWN_LEFT, ("top-right", "bottom-left"), rising),
        )
