"""Grids that are given as rows of polygons. `r2c3` is the third cell from the left in row 2."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import radians, sin
from typing import Any, Self

from solvers.deadline import paced
from solvers.errors import PuzzleError, quoted
from solvers.grids.grid import Table, heading_of
from solvers.grids.hexagonal import RECTANGLE
from solvers.grids.lattice import Lattice
from solvers.limits import MAX_TILED_SIDE
from solvers.shapes import Point, towards

Polygon = tuple[Point, ...]


def regular_cell(centre: Point, sides: int, radius: float, first: float) -> Polygon:
    """`first` is the heading to one corner."""
    return tuple(towards(centre, first + 360 * n / sides, radius) for n in range(sides))


def mean(points: Sequence[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def snapped(x: float, y: float) -> Point:
    """The same for two ways of working out one point."""
    return round(x, 6), round(y, 6)


def in_rows(polygons: Iterable[tuple[int, Polygon]]) -> list[list[Polygon]]:
    """From polygons with the numbers of their rows. Of two at one place the upper comes first."""
    rows: dict[int, list[Polygon]] = {}
    for row, polygon in paced(polygons):
        rows.setdefault(row, []).append(polygon)
    return [sorted(rows[row], key=lambda each: snapped(*mean(each))) for row in sorted(rows)]


def _tidied(polygon: Polygon) -> Polygon:
    """Clockwise. Of four corners, the first is the upper end of the diagonal that falls."""
    middle = mean(polygon)
    corners = sorted((snapped(*at) for at in polygon), key=lambda at: heading_of(middle, at))
    if len(corners) == 4:
        first = next(n for n in range(4) if 0 < heading_of(corners[n], corners[n - 2]) <= 90)
        corners = corners[first:] + corners[:first]
    return tuple(corners)


@dataclass(frozen=True)
class Tiled(Lattice):
    """Its cells are convex, and scaled so that the smallest has room for a clue."""

    names_inside = True

    def __post_init__(self) -> None:
        for key, count in (("rows", self.rows), ("columns", self.columns)):
            if type(count) is not int or not 1 <= count <= MAX_TILED_SIDE:
                cause = f"A {self.name} grid has 1 to {MAX_TILED_SIDE} {key}, not {quoted(count)}."
                raise PuzzleError(cause, key=(key,))
        self.require_whole()
        super().__post_init__()

    def require_whole(self) -> None:
        """Refuse sizes at which the cells would not make one piece."""

    @abstractmethod
    def polygons(self) -> Iterable[Iterable[Polygon]]:
        """Row by row, from left to right."""

    @cached_property
    def _rows(self) -> list[dict[str, Polygon]]:
        return [
            {f"r{r}c{c}": _tidied(polygon) for c, polygon in enumerate(paced(row), 1)}
            for r, row in enumerate(self.polygons(), 1)
        ]

    @cached_property
    def table(self) -> Table:
        return tuple(map(tuple, self._rows))

    def corners(self, cell: str) -> Polygon:
        return self._rows[self.position(cell)[0]][cell]

    def centre(self, cell: str) -> Point:
        """That of the largest circle in it, where that touches every side."""
        corners = self.corners(cell)
        weights = [
            sin(radians(heading_of(at, corners[n - 1]) - heading_of(at, following)))
            for n, (at, following) in enumerate(
                zip(corners, corners[1:] + corners[:1], strict=True)
            )
        ]
        x, y = (sum(w * at[n] for w, at in zip(weights, corners, strict=True)) for n in (0, 1))
        return snapped(x / sum(weights), y / sum(weights))

    def ribbons(self) -> Iterator[tuple[int, tuple[str, ...]]]:
        """From each edge of the rim, the heading and the cells passed through opposite sides."""
        for edge, (cell, *others) in paced(self.beside.items()):
            if others:
                continue
            heading, cells = (heading_of(*self.segments[edge]) + 90) % 360, [cell]
            while True:
                walls = list(self.walls[cells[-1]].values())
                edge = walls[walls.index(edge) - len(walls) // 2]
                if edge not in self.links.ends:
                    break
                cells.append(self.links.at[cells[-1]][edge])
            yield heading, tuple(cells)


@dataclass(frozen=True)
class Outlined(Tiled):
    """One that can be cut to several shapes."""

    outline: str = RECTANGLE

    keys = ("rows", "columns", "outline")

    def __post_init__(self) -> None:
        if self.outline not in self.shapes:
            known = ", ".join(self.shapes)
            cause = f"{quoted(self.outline)} is no outline of a {self.name} grid. It has: {known}."
            raise PuzzleError(cause, key=("outline",))
        super().__post_init__()

    @classmethod
    def usual_columns(cls, rows: int) -> int:
        """For an outline other than the rectangle, where `columns` is left out."""
        return rows

    @classmethod
    def read(cls, document: Mapping[str, Any]) -> Self:
        outline, rows = document.get("outline", RECTANGLE), document.get("rows")
        if outline == RECTANGLE or rows is None:
            return super().read(document)
        usual = cls.usual_columns(rows) if type(rows) is int else rows
        return cls(rows, document.get("columns", usual), outline)

    def write(self) -> dict[str, object]:
        return super().write() | ({} if self.outline == RECTANGLE else {"outline": self.outline})
