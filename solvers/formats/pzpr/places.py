"""Our places, in the order in which that site lists its own."""

import re
from collections.abc import Collection

from solvers.clues.inside import anywhere
from solvers.clues.regions import INNER_BORDERS, REGIONS
from solvers.formats.draft import Draft
from solvers.grids.grid import Grid, Table

SIDES = ("top", "bottom", "left", "right")


def edges(grid: Grid, *, rim: bool = False) -> tuple[Table, Table]:
    """The upright edges row by row, and then the level ones."""
    names = grid.beside if rim else grid.links.ends
    upright = {name for name in names if len({x for x, _ in grid.segments[name]}) == 1}
    return grid.in_lines(upright), grid.in_lines(set(names) - upright)


def inner_edges(grid: Grid) -> list[str]:
    """As one run."""
    return [edge for table in edges(grid) for row in table for edge in row]


def vertices(grid: Grid) -> Table:
    return grid.in_lines(grid.around)


def dots(grid: Grid) -> Table:
    return anywhere().table(grid)


def set_regions_within(
    draft: Draft, borders: Collection[str], black: Collection[str] = ()
) -> list[list[str]]:
    """A black cell is in no region, and so joins none."""
    links, closed = draft.grid.links, set(borders)
    closed.update(edge for cell in black for edge in links.at[cell])
    pieces = links.pieces((edge for edge in links.ends if edge not in closed), lone=True)
    regions = [cells for cells in pieces if cells[0] not in black]
    draft.set_regions({cell: number for number, cells in enumerate(regions) for cell in cells})
    if INNER_BORDERS in draft.genre.clues and (inner := inner_borders(draft, borders, regions)):
        draft.document[INNER_BORDERS.key] = inner
    return regions


def first_cells(draft: Draft) -> dict[str, str]:
    """For each cell of a region, the region's first, where a link has its number."""
    grid, firsts = draft.grid, dict[int, str]()
    region = REGIONS.read(grid, draft.document[REGIONS.key])
    return {cell: firsts.setdefault(region[cell], cell) for cell in grid.cells if cell in region}


def inner_borders(draft: Draft, borders: Collection[str], regions: list[list[str]]) -> list[str]:
    """Those that part no two regions."""
    region = {cell: number for number, cells in enumerate(regions) for cell in cells}
    ends = draft.grid.links.ends.items()
    return [e for e, (a, b) in ends if e in borders and a in region and region[a] == region.get(b)]


def whole(word: str) -> int | str:
    """What is no number stays text, for the reader of our own file to refuse by name."""
    return int(word) if re.fullmatch("[0-9]{1,9}", word) else word
