"""A middle puzzle as an ordinary one, in which the placed region is black cells."""

from collections.abc import Iterable, Iterator, Mapping

from solvers.catalog import genre_named
from solvers.clues.forms import BLOCK, Clue
from solvers.clues.pieces import Piece
from solvers.clues.regions import INNER_BORDERS
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.joints.carried_regions.members import GREY, PLACED, barred
from solvers.marks import Value
from solvers.puzzle import Puzzle
from solvers.rules.division import Region
from solvers.sat.copies import Spot, spot_of


def with_hole(puzzle: Puzzle, hole: Iterable[str]) -> Puzzle:
    own = (given for given in puzzle.givens if given[0] not in (GREY.key, PLACED.key))
    black = (("cells", cell, Clue(BLOCK.symbol)) for cell in hole)
    plain = genre_named(puzzle.genre.slug, puzzle.genre.chosen)
    return Puzzle(plain, puzzle.grid, frozenset([*own, *black]))


def inner_edges(grid: Grid, cells: Iterable[str]) -> list[str]:
    within = dict.fromkeys(cells)
    ways = (way for cell in within for way in grid.links.at[cell].items())
    return list(dict.fromkeys(edge for edge, to in ways if to in within))


def as_region(grid: Grid, borders: Mapping[str, Value], hole: Iterable[str]) -> dict[str, Value]:
    """Black cells have borders between them, which the placed region has not."""
    return {**borders, **dict.fromkeys(inner_edges(grid, hole), 0)}


def spots_of(piece: Piece) -> list[Spot]:
    """In reading order."""
    return [(x, y) for y, row in enumerate(piece) for x, sign in enumerate(row) if sign == "#"]


def placements(puzzle: Puzzle, piece: Piece) -> Iterator[Region]:
    """Wherever the piece covers no clue."""
    grid, closed = puzzle.grid, barred(puzzle)
    free = {spot_of(grid, cell): cell for cell in grid.cells if cell not in closed}
    spots, drawn = spots_of(piece), puzzle.clues(INNER_BORDERS.key).keys()
    for left, top in paced(free):
        cells = tuple(free.get((left + x - spots[0][0], top + y), "") for x, y in spots)
        if all(cells) and drawn.isdisjoint(inner_edges(grid, cells)):
            yield cells
