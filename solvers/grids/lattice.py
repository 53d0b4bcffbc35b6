"""Grids whose cells stand in rows and columns, and are named `r1c1` and so on."""

import threading
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import astuple, dataclass
from functools import cached_property, lru_cache
from typing import Any, ClassVar, Self

from solvers.deadline import checkpoint
from solvers.errors import PuzzleError, quoted
from solvers.grids.grid import Grid, Lane
from solvers.limits import MAX_SIDE

_MOST_SHARED_CELLS = 2500  # the geometry of a larger grid is too big to keep
_MOST_KEPT_CELLS = 25_000  # of all the grids whose geometry is kept, at some 3 kB a cell
_MOST_KEPT_GRIDS = 200


@dataclass(frozen=True)
class Lattice(Grid):
    rows: int
    columns: int

    keys: ClassVar[tuple[str, ...]] = ("rows", "columns")

    def __post_init__(self) -> None:
        for key, count in (("rows", self.rows), ("columns", self.columns)):
            if type(count) is not int or not 1 <= count <= MAX_SIDE:
                raise PuzzleError(
                    f"A grid has 1 to {MAX_SIDE} {key}, not {quoted(count)}.", key=(key,)
                )
        if self.rows * self.columns <= _MOST_SHARED_CELLS:
            # Equal grids share their cached properties, which take longer than most checks.
            object.__setattr__(self, "__dict__", _first_equal(self).__dict__)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), astuple(self)

    @classmethod
    def read(cls, document: Mapping[str, Any]) -> Self:
        for key in Lattice.keys:
            if key not in document:
                raise PuzzleError(f"The number of {key} is missing: add a line `{key} = 10`.")
        return cls(document["rows"], document["columns"])

    def write(self) -> dict[str, object]:
        return {"rows": self.rows, "columns": self.columns}

    @cached_property
    def table(self) -> tuple[tuple[str, ...], ...]:
        endings = [f"c{column + 1}" for column in range(self.columns)]
        table = []
        for row in range(self.rows):
            checkpoint()
            table.append(tuple(map(f"r{row + 1}".__add__, endings)))
        return tuple(table)

    @staticmethod
    @lru_cache(maxsize=4096)
    def position(cell: str) -> tuple[int, int]:
        """The row and column, counted from 0."""
        row, column = cell[1:].split("c")
        return int(row) - 1, int(column) - 1


_kept: dict[Lattice, Lattice] = {}  # the one that was asked for longest ago comes first
_keeping = threading.Lock()


def _first_equal(grid: Lattice) -> Lattice:
    with _keeping:
        first = _kept.pop(grid, grid)
        _kept[first] = first
        while first is grid and (
            len(_kept) > _MOST_KEPT_GRIDS
            or sum(each.rows * each.columns for each in _kept) > _MOST_KEPT_CELLS
        ):
            del _kept[next(iter(_kept))]
    return first


def lanes_along(
    axis: str, heading: int, sides: tuple[str, str], lines: Iterable[tuple[str, ...]]
) -> Iterator[Lane]:
    """Each line from both its ends."""
    for number, cells in enumerate(lines, 1):
        checkpoint()
        yield Lane(sides[0], axis, number, heading, cells, forwards=True)
        yield Lane(sides[1], axis, number, (heading + 180) % 360, cells[::-1], forwards=False)
