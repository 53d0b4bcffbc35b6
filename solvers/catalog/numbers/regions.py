"""Puzzles in which a region of N cells holds the numbers from 1 to N."""

from collections.abc import Iterator

from solvers.clues.boxes import NUMBERED_ROOMS, holes, rooms
from solvers.clues.characters import BLACK_ARROW, KNOWN_NUMBER
from solvers.clues.forms import BLOCK
from solvers.clues.inside import in_cells
from solvers.notation.characters import numbers_between_blocks
from solvers.puzzle import Genre, Puzzle
from solvers.rules.comparisons import Larger, round_arrows, stacked_in_regions
from solvers.rules.equals import EqualsApart, EqualsSpaced
from solvers.rules.filling import EachOnce
from solvers.rules.reach import Group


def _up_to_largest(puzzle: Puzzle) -> range:
    return range(1, max(map(len, rooms(puzzle)), default=1) + 1)


def _each_room(puzzle: Puzzle) -> Iterator[Group]:
    return (Group(f"the region at {cells[0]}", cells) for cells in rooms(puzzle))


class _CountedUp(EachOnce):
    naming = "once-in-each-region"
    essential = True  # nothing else says which numbers there are, or that every cell has one


_NUMBERS = numbers_between_blocks(
    "Write a number in every empty white cell.", _up_to_largest, holes
)
COUNTED_UP = _CountedUp("A region of N cells holds each number from 1 to N once.", _each_room)
_CLUES = (NUMBERED_ROOMS, in_cells(KNOWN_NUMBER, BLOCK))

SUGURU = Genre(
    "suguru",
    "Suguru",
    answer=(_NUMBERS,),
    clues=_CLUES,
    rules=(COUNTED_UP, EqualsApart(diagonally=True)),
)
RIPPLE_EFFECT = Genre(
    "ripple-effect",
    "Ripple Effect",
    answer=(_NUMBERS,),
    clues=_CLUES,
    rules=(COUNTED_UP, EqualsSpaced()),
)
COJUN = Genre(
    "cojun",
    "Cojun",
    answer=(_NUMBERS,),
    clues=_CLUES,
    rules=(
        COUNTED_UP,
        EqualsApart(),
        Larger(
            "Where one cell is directly above another of its region, it has the larger number.",
            stacked_in_regions,
        ),
    ),
)
MAKARO = Genre(
    "makaro",
    "Makaro",
    answer=(_NUMBERS,),
    clues=(NUMBERED_ROOMS, in_cells(KNOWN_NUMBER, BLOCK, BLACK_ARROW)),
    rules=(
        COUNTED_UP,
        EqualsApart(),
        Larger(
            "An arrow points at a number that is larger than every other one "
            "sharing an edge with the arrow's cell.",
            round_arrows,
        ),
    ),
)
