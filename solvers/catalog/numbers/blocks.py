"""Puzzles whose numbers add up along blocks of cells, or count their neighbours."""

from solvers.clues.cells import blocked
from solvers.clues.characters import CROSSED, KNOWN_NUMBER, SUMS_AHEAD, UNKNOWN_NUMBER
from solvers.clues.forms import BLOCK
from solvers.clues.inside import in_cells
from solvers.notation.characters import numbers_between_blocks
from solvers.notation.counted import counted_numbers
from solvers.puzzle import Genre, Puzzle
from solvers.rules.connection import Connected
from solvers.rules.counts import All, CountInEach
from solvers.rules.equals import EqualsApart
from solvers.rules.filling import FILLED, Occupancy
from solvers.rules.neighbourhood import CountsNeighbours
from solvers.rules.reach import whole_grid
from solvers.rules.totals import DifferentSums, blocks_behind


def _questioned(puzzle: Puzzle) -> list[str]:
    return [cell for cell, clue in puzzle.clues("cells").items() if UNKNOWN_NUMBER.fits(clue)]


KAKURO = Genre(
    "kakuro",
    "Kakuro",
    answer=(
        numbers_between_blocks(
            "Write a digit from 1 to 9 in every empty white cell.", lambda _: range(1, 10), blocked
        ),
    ),
    clues=(in_cells(BLOCK, SUMS_AHEAD, KNOWN_NUMBER),),
    rules=(
        DifferentSums(
            "No digit repeats in a block of white cells along a row or column. In a black cell, "
            "the number above the slash is the sum of the block to its right, "
            "and the number below the slash is the sum of the block under it.",
            blocks_behind(SUMS_AHEAD),
        ),
    ),
)
SUKORO = Genre(
    "sukoro",
    "Sukoro",
    answer=(
        counted_numbers(
            "Fill some cells with numbers from 1 to 4; "
            "it is enough to shade those cells instead of writing the numbers."
        ),
    ),
    derived=(Occupancy(),),
    clues=(
        in_cells(KNOWN_NUMBER, UNKNOWN_NUMBER, CROSSED, text="A cell with a cross stays empty."),
    ),
    rules=(
        CountsNeighbours(),
        EqualsApart(),
        Connected(FILLED),
        CountInEach(FILLED, "The grid may not stay empty.", whole_grid, 1, or_more=True),
        All(FILLED, "A cell with a ? is filled.", _questioned),
    ),
)
