"""A whole picture, an empty frame for it, and loose pieces."""

from collections.abc import Iterator
from functools import cached_property
from math import ceil
from string import ascii_uppercase
from typing import NamedTuple

from solvers.grids.diagrams.diagram import (
    Diagram,
    Site,
    fault,
    limit,
    matched,
    outlined,
    place,
    polar,
    rectangle,
)
from solvers.grids.diagrams.mosaics import Mosaic, mosaic, painted
from solvers.shapes import Point, Shape, placed, polygon, text

KNOB, SOCKET, FLAT = "+-="

_SIDE = 1.6  # of a piece
_TAB = 0.17  # its radius
_PITCH = 2.4  # of loose pieces
_MOST_ACROSS = 6


class Piece(NamedTuple):
    picture: Mosaic
    sides: str  # clockwise from the top


class Jigsaw(Diagram):
    """`pieces` are square, with `/` between rows, and may end in their sides: `#./..:=+-=`."""

    keys = ("picture", "pieces")

    @cached_property
    def picture(self) -> Mosaic:
        return mosaic("picture", ["".join(words) for words in self.lines("picture")], 36)

    @cached_property
    def pieces(self) -> dict[str, Piece]:
        limit("pieces", len(words := self.text("pieces").split()), 2, 26, "pieces")
        pieces = {}
        for label, word in zip(ascii_uppercase, words, strict=False):
            sample = "a piece such as #./.. or #./..:=+-="
            rows, sides = matched("pieces", word, "([^:]+)(?::([-+=]{4}))?", sample).groups(
                FLAT * 4
            )
            pieces[label] = Piece(picture := mosaic("pieces", rows.split("/"), 6), sides)
            if not len(picture) == len(picture[0]) == len(pieces["A"].picture):
                raise fault("pieces", f"needs squares of one size, which piece {label} is not")
        return pieces

    @cached_property
    def size(self) -> tuple[int, int, int]:
        """The rows and columns of the frame, and the squares along a piece."""
        side, tall, wide = len(self.pieces["A"].picture), len(self.picture), len(self.picture[0])
        if tall % side or wide % side or max(tall, wide) > _MOST_ACROSS * side:
            cause = f"must be 1 to {_MOST_ACROSS} whole pieces of {side} by {side} each way"
            raise fault("picture", cause)
        return tall // side, wide // side, side

    @cached_property
    def wanted(self) -> dict[str, Mosaic]:
        """The part of the picture that belongs at each place."""
        rows, columns, side = self.size
        return {
            place(y, x): tuple(line[x * side :][:side] for line in self.picture[y * side :][:side])
            for y in range(rows)
            for x in range(columns)
        }

    def lay_out(self) -> dict[str, Site]:
        rows, columns, _ = self.size
        corners = {
            place(row, column): ((columns + column) * _SIDE + 0.8, row * _SIDE)
            for row in range(rows)
            for column in range(columns)
        }
        return {
            cell: Site(polar((x, y + _SIDE / 2), _SIDE / 2, 0), rectangle(x, y, _SIDE, _SIDE))
            for cell, (x, y) in corners.items()
        }

    def draw(self) -> Iterator[Shape]:
        rows, columns, side = self.size
        yield from painted(self.picture, (0, 0), _SIDE / side, ruled=False)
        yield outlined(rectangle(0, 0, columns * _SIDE, rows * _SIDE), 0.07)
        across = max(3, ceil(2 * columns * _SIDE / _PITCH))
        for index, (label, piece) in enumerate(self.pieces.items()):
            row, column = divmod(index, across)
            x, y = column * _PITCH + 0.2, rows * _SIDE + 0.8 + row * (_PITCH + 0.45)
            middle = x + _SIDE / 2, y + _SIDE / 2
            yield from painted(piece.picture, (x, y), _SIDE / side, ruled=False)
            yield from (placed(shape, middle) for shape in _rim(piece.sides))
            yield text(label, 0.45, at=(middle[0], y + _SIDE + 0.58))


def _rim(sides: str) -> Iterator[Shape]:
    """Round the origin."""
    rim: list[Point] = []
    half = _SIDE / 2
    for turn, kind in enumerate(sides):
        way = {KNOB: 1, SOCKET: -1, FLAT: 0}[kind]
        centre = 0, -half - way * _TAB / 2
        tab = [polar(centre, _TAB, way * angle) for angle in range(150, 391, 20)] * abs(way)
        if kind == SOCKET:
            yield placed(polygon(*tab, fill="white"), (0, 0), 90 * turn)
        rim += placed(polygon((-half, -half), *tab), (0, 0), 90 * turn)["points"]
    yield outlined(rim, 0.04)
