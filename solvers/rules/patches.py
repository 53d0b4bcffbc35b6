"""Cells that might be one whole area, and the rectangles of a square grid as such."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from operator import neg
from typing import NamedTuple

from solvers.answer import State
from solvers.deadline import checkpoint, paced
from solvers.grids.grid import Grid
from solvers.sat.areas import rim_of
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns

_MOST_REMEMBERED = 400  # cells


class Patch(NamedTuple):
    cells: tuple[str, ...]
    rim: tuple[str, ...]

    @classmethod
    def of(cls, grid: Grid, cells: Sequence[str]) -> "Patch":
        return cls(tuple(cells), tuple(rim_of(grid.neighbours, cells)))

    def spoilt(self, state: State, unknowns: Unknowns) -> list[int]:
        """Literals of which one is true unless these very cells are an area in the state."""
        inside = unknowns.where(state).__getitem__
        return [*map(neg, map(inside, self.cells)), *map(inside, self.rim)]


class Sheet:
    """A literal for each cell of a square grid, to be read at an offset from all cells at once."""

    def __init__(self, grid: Grid, literals: Mapping[str, int], outside: int = FALSE) -> None:
        self._rows = [[literals[cell] for cell in row] for row in paced(grid.table)]
        self._outside = outside

    def at(self, down: int, right: int) -> list[int]:
        """For each cell in turn, the literal of the cell that lies so far from it."""
        rows, width = self._rows, len(self._rows[0])
        margin, blank = [self._outside] * abs(right), [self._outside] * width
        found: list[int] = []
        for index in range(down, down + len(rows)):
            row = rows[index] if 0 <= index < len(rows) else blank
            found += (row + margin)[right:] if right >= 0 else (margin + row)[:width]
        checkpoint()
        return found

    def blocks(self, height: int, width: int) -> Iterator[tuple[int, ...]]:
        """The literals in each rectangle of this size, row by row."""
        for top in range(len(self._rows) - height + 1):
            rows = self._rows[top : top + height]
            yield from zip(*[row[left:] for row in rows for left in range(width)], strict=False)

    def spoilers(self, height: int, width: int) -> Iterator[tuple[int, ...]]:
        """`Patch.spoilt` of each rectangle of this size, in the order of `blocks`."""
        edge = [self._outside]
        blank = edge * (len(self._rows[0]) + 2)
        framed = [blank, *(edge + row + edge for row in self._rows), blank]
        negated = [list(map(neg, row)) for row in self._rows]
        for top in range(len(negated) - height + 1):
            above, *level, below = framed[top : top + height + 2]
            yield from zip(
                *[row[left:] for row in negated[top : top + height] for left in range(width)],
                *[row[left:] for row in level for left in (0, width + 1)],
                *[row[left + 1 :] for row in (above, below) for left in range(width)],
                strict=False,
            )


def _patch(grid: Grid, top: int, left: int, height: int, width: int) -> Patch:
    rows = grid.table[top : top + height]
    return Patch.of(grid, [cell for row in rows for cell in row[left : left + width]])


def rectangles(grid: Grid, height: int, width: int) -> list[Patch]:
    """The generator asks again and again, but those of a huge grid would hog the memory."""
    find = _remembered if len(grid.cells) <= _MOST_REMEMBERED else _rectangles
    return find(grid, height, width)


def _rectangles(grid: Grid, height: int, width: int) -> list[Patch]:
    spots = product(range(len(grid.table) - height + 1), range(len(grid.table[0]) - width + 1))
    return [_patch(grid, top, left, height, width) for top, left in paced(list(spots))]


_remembered = lru_cache(maxsize=32)(_rectangles)


def rectangles_over(grid: Grid, cell: str, size: int) -> list[Patch]:
    rows, columns = len(grid.table), len(grid.table[0])
    x, y = map(int, grid.points[cell])
    return [
        _patch(grid, top, left, height, width)
        for height in range(1, rows + 1)
        for width in [size // height] * (size % height == 0)
        for top in range(max(0, y - height + 1), min(y, rows - height) + 1)
        for left in paced(range(max(0, x - width + 1), min(x, columns - width) + 1))
    ]
