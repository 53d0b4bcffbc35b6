"""Our places, in the order in which that site lists its own."""

import re
from collections.abc import Collection

from solvers.clues.inside import anywhere
from solvers.clues.regions import INNER_BORDERS
from solvers.formats.draft import Draft
from solvers.grids.grid import Grid, Table


def edges(grid: Grid, *, rim: bool = False) -> tuple[Table, Table]:
    """The upright edges row by row, and then the level ones."""
    names = grid.beside if rim else grid.links.ends
    upright = {name for name in names if len({x for x, _ in grid.segments[name]}) == 1}
    return grid.in_lines(upright), grid.in_lines(set(names) - upright)


def vertices(grid: Grid) -> Table:
    return grid.in_lines(grid.around)


def dots(grid: Grid) -> Table:
    return anywhere().table(grid)


def set_regions_within(draft: Draft, borders: Collection[str]) -> None:
    links = draft.grid.links
    pieces = links.pieces((edge for edge in links.ends if edge not in borders), lone=True)
    region = {cell: number for number, cells in enumerate(pieces) for cell in cells}
    draft.set_regions(region)
    inner = [e for e, (a, b) in links.ends.items() if e in borders and region[a] == region[b]]
    if inner and INNER_BORDERS in draft.genre.clues:
        draft.document[INNER_BORDERS.key] = inner


def whole(word: str) -> int | str:
    """What is no number stays text, for the reader of our own file to refuse by name."""
    return int(word) if re.fullmatch("[0-9]{1,9}", word) else word
