"""The tilings that are laid out on hexagons, whose `rows`, `columns` and `outline` they take."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt

from solvers.grids.hexagonal import HEXAGON, RECTANGLE, TRIANGLE, HexGrid
from solvers.grids.tiled import Outlined, Polygon, in_rows, regular_cell, snapped
from solvers.shapes import Point, towards

_KITES = 2.7  # the width of six round a point
_SIDE = 1.45  # of a hexagon, a square and a triangle


@dataclass(frozen=True)
class _OnHexagons(Outlined):
    shapes = (RECTANGLE, TRIANGLE, HEXAGON)

    def require_whole(self) -> None:
        HexGrid(self.rows, self.columns, self.outline)

    def middles(self, pitch: float) -> Iterator[tuple[int, Point]]:
        """Of the hexagons, each with its row."""
        plan = HexGrid(self.rows, self.columns, self.outline)
        for row, cells in enumerate(plan.table):
            yield from ((row, (x * pitch, y * pitch)) for x, y in map(plan.centre, cells))


@dataclass(frozen=True)
class DeltoidalTrihexagonalGrid(_OnHexagons):
    """Each hexagon is cut into six kites: three in one row, and three in the next."""

    name = "deltoidal-trihexagonal"

    def polygons(self) -> list[list[Polygon]]:
        def kite(middle: Point, heading: int) -> Polygon:
            left, right = (towards(middle, heading + turn, _KITES / 2) for turn in (-30, 30))
            return middle, left, towards(middle, heading, _KITES / sqrt(3)), right

        return in_rows(
            (2 * row + (heading < 180), kite(middle, heading))
            for row, middle in self.middles(_KITES)
            for heading in range(30, 360, 60)
        )


@dataclass(frozen=True)
class RhombitrihexagonalGrid(_OnHexagons):
    """Each hexagon has a ring of squares and triangles, whose top and bottom are rows too."""

    name = "rhombitrihexagonal"

    def polygons(self) -> list[list[Polygon]]:
        pitch, found = _SIDE * (1 + sqrt(3)), dict[Point, tuple[int, Polygon]]()
        for row, middle in self.middles(pitch):
            found[middle] = 2 * row, regular_cell(middle, 6, _SIDE, 30)
            for heading in range(0, 360, 30):
                if heading % 60:
                    at = towards(middle, heading, pitch / sqrt(3))
                    polygon = regular_cell(at, 3, _SIDE / sqrt(3), heading + 180)
                else:
                    at = towards(middle, heading, pitch / 2)
                    polygon = regular_cell(at, 4, _SIDE / sqrt(2), heading + 45)
                found[snapped(*at)] = 2 * row + (0 < heading < 180) - (heading > 180), polygon
        return in_rows(found.values())
