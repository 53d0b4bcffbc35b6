"""The tilings that are laid out on a square lattice. `rows` and `columns` count its squares."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from math import cos, radians, sqrt

from solvers.grids.grid import Lane, compass
from solvers.grids.lattice import lanes_along
from solvers.grids.tiled import Polygon, Tiled, in_rows, regular_cell
from solvers.shapes import Point, towards

_LEG = 1.5  # of a tetrakis triangle
_OCTAGON = 2.2  # from side to side
_PENTAGON = 1.25  # the root of its area
_SNUB = 1.45  # the side of a square and of a triangle

_AXES = {0: "level line", 45: "falling diagonal", 90: "upright line", 135: "rising diagonal"}


@dataclass(frozen=True)
class TetrakisSquareGrid(Tiled):
    """Squares that are cut in two, with the diagonals falling and rising by turns."""

    name = "tetrakis-square"

    def polygons(self) -> Iterator[list[Polygon]]:
        def halves(row: int, column: int) -> tuple[Polygon, Polygon]:
            square = ((0, 0), (1, 0), (1, 1), (0, 1))
            a, b, c, d = (((column + x) * _LEG, (row + y) * _LEG) for x, y in square)
            return ((a, b, d), (b, c, d)) if (row + column) % 2 else ((a, c, d), (a, b, c))

        for row in range(self.rows):
            yield [half for column in range(self.columns) for half in halves(row, column)]


@dataclass(frozen=True)
class TruncatedSquareGrid(Tiled):
    """Rows of octagons, and between them rows of the squares that four octagons enclose."""

    name = "truncated-square"

    def polygons(self) -> Iterator[list[Polygon]]:
        radius, reach = _OCTAGON / 2 / cos(radians(22.5)), _OCTAGON / (2 + sqrt(2))
        for row in range(self.rows):
            if row and self.columns > 1:
                middles = ((x * _OCTAGON, row * _OCTAGON) for x in range(1, self.columns))
                yield [regular_cell(middle, 4, reach, 0) for middle in middles]
            middles = (((x + 0.5) * _OCTAGON, (row + 0.5) * _OCTAGON) for x in range(self.columns))
            yield [regular_cell(middle, 8, radius, 22.5) for middle in middles]

    @cached_property
    def lanes(self) -> tuple[Lane, ...]:
        ribbons = list(self.ribbons())
        return tuple(
            lane
            for heading, axis in _AXES.items()
            for lane in lanes_along(
                axis,
                heading,
                (compass(heading + 180), compass(heading)),
                (cells for way, cells in ribbons if way == heading),
            )
        )


@dataclass(frozen=True)
class CairoPentagonalGrid(Tiled):
    """Squares become pentagons, as every second corner point is drawn out into an edge."""

    name = "cairo-pentagonal"

    def polygons(self) -> Iterator[list[Polygon]]:
        reach = (1 - 1 / sqrt(3)) / sqrt(2) * _PENTAGON

        def corners(row: int, column: int) -> Iterator[Point]:
            for x, y in product((column, column + 1), (row, row + 1)):
                point = x * _PENTAGON, y * _PENTAGON
                if (x + y) % 2 == 0:
                    yield point
                    continue
                inwards = column + 0.5 - x, row + 0.5 - y
                for heading in (135, 315) if x % 2 else (45, 225):
                    dx, dy = towards((0, 0), heading, 1)
                    if dx * inwards[0] + dy * inwards[1] > -0.1:
                        yield towards(point, heading, reach)

        for row in range(self.rows):
            yield [tuple(corners(row, column)) for column in range(self.columns)]


@dataclass(frozen=True)
class SnubSquareGrid(Tiled):
    """Rows of tilted squares, and between them rows of each triangle that lies beside two."""

    name = "snub-square"

    def polygons(self) -> list[list[Polygon]]:
        return in_rows(self._numbered())

    def _numbered(self) -> Iterator[tuple[int, Polygon]]:
        pitch, radius = _SNUB * (1 + sqrt(3)) / 2, _SNUB / sqrt(3)
        for row, column in product(range(self.rows), range(self.columns)):
            middle = (column + 0.5) * pitch, (row + 0.5) * pitch
            yield (
                2 * row + 1,
                regular_cell(middle, 4, _SNUB / sqrt(2), 15 if (row + column) % 2 else 75),
            )
        # Round each point of the lattice, two triangles stand back to back.
        for row, column in product(range(self.rows + 1), range(self.columns + 1)):
            for heading in (0, 180) if (row + column) % 2 else (90, 270):
                x, y = towards((column, row), heading, 0.5)
                along, across = (x, y) if heading % 180 == 0 else (y, x)
                long, wide = (self.columns, self.rows)[:: 1 if heading % 180 == 0 else -1]
                if 0 < along < long and 0.5 < across < wide - 0.5:
                    middle = towards((column * pitch, row * pitch), heading, radius / 2)
                    yield 2 * row, regular_cell(middle, 3, radius, heading)
