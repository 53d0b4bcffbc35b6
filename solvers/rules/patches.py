"""Cells that might be one whole area, and the rectangles of a square grid as such."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise, product
from operator import neg
from typing import NamedTuple

from solvers.answer import State
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.sat.areas import rim_of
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


def blocks_of(grid: Grid, literals: Mapping[str, int]) -> Iterator[tuple[int, int, int, int]]:
    """The literals of each 2x2 block, row by row."""
    rows = ([literals[cell] for cell in row] for row in grid.table)
    for upper, lower in pairwise(rows):
        yield from zip(upper, upper[1:], lower, lower[1:], strict=False)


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
