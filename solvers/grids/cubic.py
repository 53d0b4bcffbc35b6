"""The three faces of a cube that are seen from one corner."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import pairwise
from math import sqrt
from typing import Any, Self

from solvers.deadline import paced
from solvers.grids.grid import Edge, Lane, Table
from solvers.grids.tiled import Polygon, Tiled, snapped
from solvers.shapes import Point

_SIDE = 1.5  # of a rhombus
_STEPS = ((0, 0), (1, 0), (1, 1), (0, 1))


class CubicGrid(Tiled):
    """`rows` is the length of the cube's edge.

    Cells are listed as if the cube were unfolded: the top face, and under it the left face with
    the right one beside it. A lane is a band that runs over two faces.
    """

    name = "cubic"
    keys = ("rows",)
    standoff = 0.45

    @classmethod
    def read(cls, document: Mapping[str, Any]) -> Self:
        return super().read({**document, "columns": document.get("rows")})

    def write(self) -> dict[str, object]:
        return {"rows": self.rows}

    def _point(self, left: int, right: int, down: int) -> Point:
        """So many steps along the three edges that meet at the nearest corner."""
        x, y = (self.rows + right - left) * sqrt(3) / 2, self.rows + down - (left + right) / 2
        return snapped(x * _SIDE, y * _SIDE)

    def polygons(self) -> Iterator[list[Polygon]]:
        onwards, back, at = range(self.rows), range(self.rows)[::-1], self._point
        for r in back:
            yield [tuple(at(c + i, r + j, 0) for i, j in _STEPS) for c in back]
        for r in onwards:
            yield [
                *(tuple(at(c + i, 0, r + j) for i, j in _STEPS) for c in back),
                *(tuple(at(0, c + i, r + j) for i, j in _STEPS) for c in onwards),
            ]

    @cached_property
    def faces(self) -> dict[str, Table]:
        """Each in rows, which run from left to right."""
        side = self.rows
        top, sides = self.table[:side], self.table[side:]
        left, right = tuple(row[:side] for row in sides), tuple(row[side:] for row in sides)
        return {"top": top, "left": left, "right": right}

    def folds(self) -> list[Edge]:
        side, middle = self.rows, self._point(0, 0, 0)
        return [(middle, self._point(*end)) for end in ((side, 0, 0), (0, side, 0), (0, 0, side))]

    @cached_property
    def lanes(self) -> tuple[Lane, ...]:
        top, left, right = self.faces.values()
        over_right = (
            one + other for one, other in zip(top[::-1], zip(*right, strict=True), strict=True)
        )
        bands = {
            ("level band", "left", 30, "right", 150): self.table[self.rows :],
            ("left band", "top-right", 150, "bottom-left", 270): zip(*top, *left, strict=True),
            ("right band", "top-left", 30, "bottom-right", 270): over_right,
        }
        return tuple(
            lane
            for (axis, near, onwards, far, back), lines in bands.items()
            for number, cells in enumerate(paced(lines), 1)
            for lane in (
                Lane(near, axis, number, onwards, cells, forwards=True),
                Lane(far, axis, number, back, cells[::-1], forwards=False),
            )
        )

    @cached_property
    def _lane_through(self) -> dict[int, dict[str, Lane]]:
        """A band changes its heading where it goes over a fold."""
        lanes: dict[int, dict[str, Lane]] = {}
        for lane in paced(self.lanes):
            for one, other in pairwise(lane.cells):
                for cell, beside, turn in ((one, other, 0), (other, one, 180)):
                    heading = next(way for way, to in self.steps[cell].items() if to == beside)
                    lanes.setdefault((heading + turn) % 360, {})[cell] = lane
        return lanes
