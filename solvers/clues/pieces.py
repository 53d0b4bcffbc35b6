"""A bank of polyominoes, such as a fleet."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache

from solvers.clues.banks import Bank, Item
from solvers.errors import PuzzleError, quoted
from solvers.grids.figures import Figure, figure_of
from solvers.grids.lattice import Lattice
from solvers.grids.square import SquareGrid
from solvers.puzzle import Puzzle
from solvers.shapes import Point, Shape, placed, polygon, towards

MAX_PIECES = 500
MAX_PIECE_SIDE = 36

Piece = tuple[str, ...]  # its rows, with # for a cell and . for a gap

TETROMINOES = ("####", "#./#./##", "##/##", "##./.##", "###/.#.")
PENTOMINOES = (
    *(".##/##./.#.", "#####", "####/#...", "###./..##", "###/##.", "###/.#./.#."),
    *("#.#/###", "#../#../###", "#../##./.##", ".#./###/.#.", "####/.#..", "##./.#./.##"),
)
_SETS = {"tetrominoes": TETROMINOES, "pentominoes": PENTOMINOES}

_CORNERS = (45, 135, 225, 315)
_SCALE = 0.45  # of a piece in the bank
_REACH = 0.43  # from the middle of a cell to the side of what lies in it


def segment(rounded: Collection[int]) -> Shape:
    """One cell of a piece, with the corners at these headings rounded off."""
    points: list[Point] = []
    for corner in _CORNERS:
        arc = range(corner - 45, corner + 46, 15) if corner in rounded else [corner]
        reach = _REACH if corner in rounded else _REACH * 2**0.5
        points += (towards((0, 0), angle, reach) for angle in arc)
    return polygon(*points)


@lru_cache(maxsize=1024)
def _figure(bank: "Pieces", piece: Piece) -> Figure:
    return figure_of(*bank.laid_out(piece))


@dataclass(frozen=True)
class Pieces(Bank[tuple[Piece, ...]]):
    """A list with a length for each straight piece, and text such as "##/#." for any other.

    "tetrominoes" and "pentominoes" stand for one of each.
    """

    key: str
    noun: str
    rounded: bool = True  # whether its corners are drawn so

    def figures(self, puzzle: Puzzle) -> list[Figure]:
        return [_figure(self, piece) for piece in self.of(puzzle)]

    @staticmethod
    def laid_out(piece: Piece) -> tuple[Lattice, list[str]]:
        grid = SquareGrid(len(piece), len(piece[0]))
        return grid, [
            cell for cell, sign in zip(grid.cells, "".join(piece), strict=True) if sign == "#"
        ]

    def _set(self, name: str) -> Sequence[str]:
        return _SETS.get(name, ())

    def parse(self, written: object) -> tuple[Piece, ...]:
        if isinstance(written, list):
            sets = (self._set(e) or [e] if isinstance(e, str) else [e] for e in written)
            written = [entry for entries in sets for entry in entries]
        if not isinstance(written, list) or len(written) > MAX_PIECES:
            raise PuzzleError(
                f"`{self.key}` must be a list of up to {MAX_PIECES} {self.noun}s, "
                'such as [3, 2, 2, "##/#."].'
            )
        return tuple(map(self._piece, written))

    def _piece(self, entry: object) -> Piece:
        if type(entry) is int and 1 <= entry <= MAX_PIECE_SIDE:
            return ("#" * entry,)
        row = f"[#.]{{1,{MAX_PIECE_SIDE}}}"
        pattern = f"(?=.*#){row}(/{row}){{0,{MAX_PIECE_SIDE - 1}}}"
        if not isinstance(entry, str) or not re.fullmatch(pattern, entry):
            raise PuzzleError(
                f"{quoted(entry)} is no {self.noun}. Write a length, or rows of # and . with / "
                f'between them, as in "##/#."; at most {MAX_PIECE_SIDE} cells each way.'
            )
        rows = re.sub(r"^(\.+/)+|(/\.+)+$", "", entry).split("/")
        left = min(row.index("#") for row in rows if "#" in row)
        right = max(row.rfind("#") for row in rows) + 1
        piece = tuple(row.ljust(right, ".")[left:right] for row in rows)
        if len(_figure(self, piece).steps) + 1 < entry.count("#"):
            raise PuzzleError(f"The {self.noun} {quoted(entry)} is not in one piece.")
        return piece

    def spell(self, value: tuple[Piece, ...]) -> list[int | str]:
        return ["/".join(piece) if piece[1:] else len(piece[0]) for piece in value]

    def items(self, value: tuple[Piece, ...]) -> Sequence[Item]:
        drawn = {piece: self._item(piece) for piece in set(value)}
        return [drawn[piece] for piece in value]

    def _item(self, piece: Piece) -> Item:
        grid, cells = self.laid_out(piece)
        shapes, own = [], set(cells)
        for cell in cells:
            onward = {way for way, other in grid.steps[cell].items() if other in own}
            rounded = [at for at in _CORNERS if not onward & {at - 45, (at + 45) % 360}]
            x, y = grid.centre(cell)
            shapes.append(
                placed(segment(rounded * self.rounded), (x * _SCALE, y * _SCALE), scale=_SCALE)
            )
        name = f"{self.noun} of length {len(cells)}"
        if grid.rows > 1 and grid.columns > 1:
            name = f"{self.noun} with the rows {', '.join(piece)}"
        return Item(name, grid.columns * _SCALE, grid.rows * _SCALE, shapes)
