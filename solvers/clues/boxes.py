"""Groups of cells that each hold the numbers from 1 up: Sudoku's boxes, and outlined rooms."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from math import isqrt

from solvers.clues.cells import blocked
from solvers.clues.kind import ClueKind
from solvers.clues.regions import Regions
from solvers.errors import PuzzleError, quoted
from solvers.grids.grid import Grid
from solvers.limits import MAX_SIDE
from solvers.puzzle import Puzzle

Size = tuple[int, int]  # rows and columns


class Boxes(ClueKind):
    """Equal rectangles. Left out, they are as near to square as can be, and wider than high."""

    key = "boxes"
    text = ""

    def read(self, grid: Grid, written: object) -> dict[str, Size]:
        pattern = "([0-9]{1,3}) ?x ?([0-9]{1,3})"
        match = re.fullmatch(pattern, written) if isinstance(written, str) else None
        if not match or int(match[1]) * int(match[2]) != len(grid.table):
            raise PuzzleError(
                f'`{self.key}` gives the rows and columns of a box, such as "2x3", '
                f"for {len(grid.table)} cells in all; not {quoted(written)}.",
                key=(self.key,),
            )
        size = int(match[1]), int(match[2])
        return {} if size == self.usual(grid) else {"": size}

    def write(self, grid: Grid, clues: Mapping[str, Size]) -> str:
        return "{}x{}".format(*clues[""])

    def ticks(self, clues: Mapping[str, Size]) -> Iterable[str]:
        return ()

    def usual(self, grid: Grid) -> Size:
        side = len(grid.table)
        high = next(rows for rows in range(isqrt(side), 0, -1) if side % rows == 0)
        return high, side // high

    def laid_on(self, grid: Grid, clues: Mapping[str, Size]) -> list[tuple[str, ...]]:
        high, wide = clues.get("") or self.usual(grid)
        return [
            tuple(cell for row in grid.table[top : top + high] for cell in row[left : left + wide])
            for top in range(0, len(grid.table), high)
            for left in range(0, len(grid.table[0]), wide)
        ]


class NumberedRooms(Regions):
    """Regions to be numbered. A cell that is in none is black."""

    def read(self, grid: Grid, written: object) -> dict[str, int]:
        numbers = super().read(grid, written)
        if (size := max(Counter(numbers.values()).values(), default=0)) > MAX_SIDE:
            cause = f"A region has {size} cells; the limit in this genre is {MAX_SIDE}."
            raise PuzzleError(cause, key=(self.key,))
        return numbers


def holes(puzzle: Puzzle) -> list[str]:
    """The black cells among rooms."""
    black, regions = set(blocked(puzzle)), puzzle.clues(Regions.key)
    return [cell for cell in puzzle.grid.cells if cell in black or cell not in regions]


def rooms(puzzle: Puzzle) -> list[tuple[str, ...]]:
    black = set(blocked(puzzle))
    return [room for cells in puzzle.regions if (room := tuple(c for c in cells if c not in black))]


BOXES = Boxes()
NUMBERED_ROOMS = NumberedRooms()
