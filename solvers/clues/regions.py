"""Outlined regions. `Puzzle.regions` gives their cells."""

from collections.abc import Hashable, Iterable, Mapping
from string import ascii_letters

from solvers.clues.kind import ClueKind
from solvers.deadline import paced
from solvers.errors import PuzzleError, blaming, quoted
from solvers.grids.grid import Grid
from solvers.pictures import as_picture, words_in
from solvers.puzzle import Puzzle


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
        with blaming(self.key):
            return numbered(grid, words_in(written, grid.table, f"`{self.key}`"))

    def write(self, grid: Grid, clues: Mapping[str, int]) -> str:
        few = max(clues.values(), default=0) < len(ascii_letters)
        labels = {cell: ascii_letters[n] if few else str(n + 1) for cell, n in clues.items()}
        return as_picture(grid.table, labels)

    def ticks(self, clues: Mapping[str, int]) -> Iterable[str]:
        return ()

    def largest(self, clues: Mapping[str, int]) -> int:
        return 0


class Rooms(Regions):
    """Regions that leave out no cell."""

    def read(self, grid: Grid, written: object) -> dict[str, int]:
        numbers = super().read(grid, written)
        if stray := next((cell for cell in grid.cells if cell not in numbers), None):
            cause = f"Every cell belongs to a region here, but {stray} has no label."
            raise PuzzleError(cause, key=(self.key,))
        return numbers


class DashedRooms(Rooms):
    """Their borders are dashed, since a solver draws along some of them."""


class InnerBorders(ClueKind):
    """A list of edges, such as "r1c1-r1c2", that are borders though they part no two regions."""

    key = "borders"
    text = ""

    def read(self, grid: Grid, written: object) -> dict[str, int]:
        if not isinstance(written, list):
            cause = f'`{self.key}` must be a list of edges, such as ["r1c1-r1c2"].'
            raise PuzzleError(cause, key=(self.key,))
        edges = {}
        for entry in written:
            one, _, other = entry.partition("-") if isinstance(entry, str) else ("", "", "")
            if (one, other) not in grid.links.between:
                cause = f'{quoted(entry)} is no edge between two cells. Write one like "r1c1-r1c2".'
                raise PuzzleError(cause, key=(self.key,))
            edges[grid.links.between[one, other]] = 1
        return edges

    def write(self, grid: Grid, clues: Mapping[str, int]) -> list[str]:
        return list(clues)

    def ticks(self, clues: Mapping[str, int]) -> Iterable[str]:
        return ()


def bordered(puzzle: Puzzle) -> dict[str, tuple[str, str]]:
    """Every edge between two cells that is a border, with those cells."""
    region, inner = puzzle.clues(Regions.key).get, puzzle.clues(InnerBorders.key)
    ends = puzzle.grid.links.ends.items()
    return {edge: (a, b) for edge, (a, b) in paced(ends) if region(a) != region(b) or edge in inner}


INNER_BORDERS = InnerBorders()
REGIONS = Regions()
ROOMS = Rooms()
