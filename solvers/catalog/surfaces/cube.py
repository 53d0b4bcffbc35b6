"""Arithmetic on the faces of a cube."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from solvers.catalog.equations import NUMBERS, terms_along
from solvers.catalog.options import exchanging
from solvers.clues.arithmetic import OPERATORS, RESULTS, demand_of
from solvers.clues.characters import KNOWN_NUMBER
from solvers.clues.inside import in_cells, on_edges
from solvers.grids.cubic import CubicGrid
from solvers.grids.grid import Grid, Lane, Table
from solvers.notation.characters import characters, given_characters
from solvers.puzzle import Genre, Puzzle
from solvers.rules.arithmetic import Equations, Expression
from solvers.rules.filling import EachOnce
from solvers.rules.multiples import NoRepeats
from solvers.rules.pairs import Equal, Pair
from solvers.rules.reach import Group, each_line


def _faces(grid: Grid) -> dict[str, Table]:
    assert isinstance(grid, CubicGrid)
    return grid.faces


def each_face(puzzle: Puzzle) -> Iterator[Group]:
    for name, rows in _faces(puzzle.grid).items():
        yield Group(f"the {name} face", tuple(cell for row in rows for cell in row))


def line_from(grid: Grid, lane: Lane) -> Sequence[str]:
    """The cells as far as the fold, from left to right, or else from top to bottom."""
    cells = lane.cells[: len(lane.cells) // 2]
    return sorted(cells, key=lambda cell: [round(at, 3) for at in grid.points[cell]])


def _expressions(puzzle: Puzzle) -> Iterator[Expression]:
    for place, clue in puzzle.clues(RESULTS.key).items():
        cells = line_from(puzzle.grid, puzzle.grid.lane_at[place])
        name = f"the line from {cells[0]} to {cells[-1]}"
        yield Expression(name, terms_along(puzzle, cells), *demand_of(clue), tuple(cells))


def _within_faces(grid: Grid) -> Table:
    """As the cells are listed, with the edges within a row and those under it by turns."""
    top, left, right = _faces(grid).values()
    between, lines = grid.links.between, list[tuple[str, ...]]()
    for faces in ([top], [left, right]):
        for row in range(len(top)):
            within = (pair for face in faces for pair in pairwise(face[row]))
            under = (
                pair
                for face in faces
                for below in face[row + 1 : row + 2]
                for pair in zip(face[row], below, strict=True)
            )
            lines += (tuple(map(between.__getitem__, pairs)) for pairs in (within, under))
    return tuple(filter(None, lines))


def at_folds(puzzle: Puzzle) -> Iterator[Pair]:
    side = len(_faces(puzzle.grid)["top"])
    return ((cells[side - 1], cells[side]) for _, cells in each_line(puzzle))


def each_band(puzzle: Puzzle) -> Iterator[Group]:
    """With only one of its two cells at the fold."""
    side = len(_faces(puzzle.grid)["top"])
    return (Group(name, (*cells[:side], *cells[side + 1 :])) for name, cells in each_line(puzzle))


_BANDS = NoRepeats(
    "No number repeats in a band of cells that runs straight on over a fold, across two faces.",
    each_line,
)


_SHARED_FOLDS = Equal(
    "The faces share the numbers along the cube's folds: "
    "two cells that meet at a fold hold the same number, and count as one.",
    at_folds,
)


ARITHMETIC_SQUARE_CUBIC = Genre(
    "arithmetic-square-cubic",
    "Arithmetic Square (Cubic)",
    tiling=CubicGrid,
    answer=(
        characters(
            "Write a number from the list in every empty cell of the cube's three faces.",
            NUMBERS.of,
            given=given_characters(),
        ),
    ),
    clues=(
        NUMBERS,
        in_cells(KNOWN_NUMBER),
        replace(on_edges(*OPERATORS), table=_within_faces),
        RESULTS,
    ),
    rules=(
        EachOnce("Each face has each number as often as it is listed.", each_face, NUMBERS.of),
        _BANDS,
        Equations(
            "A number outside belongs to the line of cells from there to the fold. Work out a "
            "slanting line from left to right and an upright one from top to bottom, one operator "
            "after another: multiplying and dividing do not come first. The result is equal to "
            "(=), less than (<) or more than (>) the number outside, on whichever side that "
            "stands. Results may be negative or fractions, but nothing is divided by 0.",
            _expressions,
        ),
    ),
    options={"shared-folds": exchanging(_BANDS, _SHARED_FOLDS, replace(_BANDS, groups=each_band))},
)
