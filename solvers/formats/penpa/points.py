"""Where Penpa+'s numbered points lie, in cell widths, as the setter saw them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import cos, radians, sin, sqrt
from typing import ClassVar, Self

from solvers.errors import PuzzleError, quoted
from solvers.limits import MAX_DRAWN_SIDE
from solvers.shapes import Point

ROW_PITCH = sqrt(3) / 2  # of hexagons


@dataclass(frozen=True)
class Lattice(ABC):
    width: int
    height: int
    rotation: int = 0  # clockwise, before any mirror
    mirrors: tuple[int, int] = (1, 1)

    symmetry: ClassVar[int]  # the least rotation that gives the same tiling
    arrows: ClassVar[tuple[int, ...]]  # the headings that the suffixes of a number stand for

    @abstractmethod
    def _upright(self, number: int) -> tuple[Point, Point] | None:
        """A point, or the centre of its cell and the way from there if it is a small slot."""

    def locate(self, number: int) -> tuple[Point, Point] | None:
        """Where a point is, and what it belongs to: its cell if it is a slot, else itself."""
        if number < 0 or (found := self._upright(number)) is None:
            return None
        (x, y), (right, down) = found
        return self.turned((x + right, y + down)), self.turned((x, y))

    def turned(self, point: Point) -> Point:
        (x, y), along, across = point, cos(radians(self.rotation)), sin(radians(self.rotation))
        x, y = x * along - y * across, x * across + y * along
        return self.mirrors[0] * x, self.mirrors[1] * y

    def heading(self, upright: int) -> int:
        turned = upright + self.rotation
        turned = 180 - turned if self.mirrors[0] < 0 else turned
        return (-turned if self.mirrors[1] < 0 else turned) % 360

    def orientations(self) -> Iterator[Self]:
        """This one first."""
        for mirrors in (self.mirrors, (-self.mirrors[0], self.mirrors[1])):
            for turn in range(0, 360, self.symmetry):
                yield replace(self, rotation=self.rotation + turn, mirrors=mirrors)


_HERE = (0.0, 0.0)
_SQUARE_POINTS = (_HERE, (0.5, 0.5), (0.0, 0.5), (0.5, 0.0))
_SQUARE_SLOTS = (
    ((-0.25, -0.25), (0.25, -0.25), (-0.25, 0.25), (0.25, 0.25)),
    ((0.0, -0.3), (0.3, 0.0), (-0.3, 0.0), (0.0, 0.3)),
)
_HEX_POINTS = (
    *(_HERE, (0.0, 2 * ROW_PITCH / 3), (-0.5, ROW_PITCH / 3)),
    *((-0.25, ROW_PITCH / 2), (0.25, ROW_PITCH / 2), (0.5, 0.0)),
)
_HEX_SLOTS = tuple(
    tuple((cos(radians(heading)) / 3, sin(radians(heading)) / 3) for heading in headings)
    for headings in ((240, 300, 180, 0, 120, 60), (210, 270, 330, 150, 90, 30))
)


def _parts(
    number: int, cells: int, points: Sequence[Point], slots: Sequence[Sequence[Point]]
) -> tuple[int, Point, Point] | None:
    """A point's cell, and the ways from its centre to the point or to the slot."""
    if number < len(points) * cells:
        return number % cells, points[number // cells], _HERE
    block, rest = divmod(number - len(points) * cells, len(slots[0]) * cells)
    cell, slot = divmod(rest, len(slots[0]))
    return (cell, _HERE, slots[block][slot]) if block < len(slots) else None


class Squares(Lattice):
    symmetry = 90
    arrows = (270, 180, 0, 90, 225, 315, 135, 45)

    def _upright(self, number: int) -> tuple[Point, Point] | None:
        width = self.width + 4  # two hidden rings of cells lie round the board
        parts = _parts(number, width * (self.height + 4), _SQUARE_POINTS, _SQUARE_SLOTS)
        if parts is None:
            return None
        cell, (x, y), slot = parts
        return (cell % width + x, cell // width + y), slot


class Hexagons(Lattice):
    symmetry = 60
    arrows = (240, 300, 180, 0, 120, 60)

    def _upright(self, number: int) -> tuple[Point, Point] | None:
        side = 3 * self.width + 1
        if (parts := _parts(number, side * side, _HEX_POINTS, _HEX_SLOTS)) is None:
            return None
        cell, (x, y), slot = parts
        row, column = divmod(cell, side)
        return (column + row % 2 / 2 + x, row * ROW_PITCH + y), slot


_LATTICES: dict[str, type[Lattice]] = {
    **dict.fromkeys(("square", "sudoku", "kakuro"), Squares),
    "hex": Hexagons,
}


def lattice_of(header: Sequence[str]) -> Lattice:
    if (kind := _LATTICES.get(header[0])) is None:
        raise PuzzleError(
            f"This Penpa+ link has the grid {quoted(header[0])}, and only square and hexagonal "
            "ones can be read. Use a picture of it instead."
        )
    sides = header[1:3] if kind is Squares else [header[1]] * 2
    for side in sides:
        if not re.fullmatch("[0-9]{1,3}", side) or not 1 <= int(side) <= MAX_DRAWN_SIDE:
            cause = (
                f"A Penpa+ grid may have 1 to {MAX_DRAWN_SIDE} cells a side, not {quoted(side)}."
            )
            raise PuzzleError(cause)
    rotation = int(header[4]) % 360 if re.fullmatch("-?[0-9]{1,4}", header[4]) else 0
    mirrors = (-1 if header[5] == "-1" else 1, -1 if header[6] == "-1" else 1)
    # Our grids stand one way up, so a turn that gives another tiling is left out.
    return kind(int(sides[0]), int(sides[1]), rotation - rotation % kind.symmetry, mirrors)
