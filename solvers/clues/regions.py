"""Outlined regions. `Puzzle.regions` gives their cells."""

from collections.abc import Hashable, Iterable, Mapping
from string import ascii_letters

from solvers.clues.kind import ClueKind
from solvers.errors import PuzzleError
from solvers.grids.grid import Grid
from solvers.pictures import as_picture, words_in


def numbered(grid: Grid, labels: Mapping[str, Hashable]) -> dict[str, int]:
    """Neighbours with the same label are one region. Regions are numbered as they first appear."""
    same = (
        edge
        for edge, (one, other) in grid.links.ends.items()
        if one in labels and labels[one] == labels.get(other)
    )
    regions = (piece for piece in grid.links.pieces(same, lone=True) if piece[0] in labels)
    return {cell: number for number, cells in enumerate(regions) for cell in cells}


class Regions(ClueKind):
    """A picture with a label in each cell, or a dot in one that is in no region."""

    key = "regions"
    text = ""
    required = True

    def read(self, grid: Grid, written: object) -> dict[str, int]:
        try:
            return numbered(grid, words_in(written, grid.table, f"`{self.key}`"))
        except PuzzleError as error:
            raise PuzzleError(error.cause, key=(self.key,)) from None

    def write(self, grid: Grid, clues: Mapping[str, int]) -> str:
        few = max(clues.values(), default=0) < len(ascii_letters)
        labels = {cell: ascii_letters[n] if few else str(n + 1) for cell, n in clues.items()}
        return as_picture(grid.table, labels)

    def ticks(self, clues: Mapping[str, int]) -> Iterable[str]:
        return ()

    def largest(self, clues: Mapping[str, int]) -> int:
        return 0


REGIONS = Regions()
