"""Puzzles about what each row and column holds."""

from collections import Counter
from collections.abc import Iterator

from solvers.clues.boxes import BOXES
from solvers.clues.cells import blocked
from solvers.clues.characters import CROSSED, KNOWN_NUMBER
from solvers.clues.forms import LETTER, NUMBER
from solvers.clues.inside import in_cells
from solvers.clues.lists import CHARACTER_LIST, NUMBER_LIST
from solvers.clues.margins import Margins
from solvers.clues.outside import SUMS
from solvers.notation import pens
from solvers.notation.characters import characters, given_characters
from solvers.puzzle import Genre, Puzzle
from solvers.rules.block_sums import BlockSums
from solvers.rules.contact import NoFullVertex
from solvers.rules.counts import POSITIVE_UNKNOWN
from solvers.rules.filling import FILLED, EachOnce, Occupancy
from solvers.rules.multiples import CountsItself
from solvers.rules.reach import Group, each_line
from solvers.rules.stocks import AtMostListed
from solvers.rules.views import FirstMet, Skyline, SumBetweenGaps


def _up_to_side(puzzle: Puzzle) -> range:
    return range(1, len(puzzle.grid.table) + 1)


def _up_to_cross(puzzle: Puzzle) -> range:
    others: Counter[str] = Counter()
    for _, cells in each_line(puzzle):
        others.update(dict.fromkeys(cells, len(cells) - 1))
    return range(1, max(others.values()) + 2)


def _each_box(puzzle: Puzzle) -> Iterator[Group]:
    boxes = BOXES.laid_on(puzzle.grid, puzzle.clues(BOXES.key))
    return (Group(f"the box at {cells[0]}", cells) for cells in boxes)


class _NoSpareRepeats(AtMostListed):
    naming = "no-repeats-in-{groups}"


_GIVEN = given_characters(empty_in=blocked)
_CROSSES = "A cell with a cross stays empty."
_LINES = "Each row and column holds every entry of the list exactly as often as it is listed."
LISTED_ONCE = EachOnce(_LINES, each_line, NUMBER_LIST.of)
_NUMBERS_OR_CROSSES = in_cells(KNOWN_NUMBER, CROSSED, text=_CROSSES)
_LISTED_NUMBERS = characters(
    "Write numbers from the list in the grid; with a short list, some cells stay empty.",
    NUMBER_LIST.of,
    given=_GIVEN,
    sparse=True,
)

SUDOKU = Genre(
    "sudoku",
    "Classic Sudoku",
    answer=(
        characters(
            "Write a number from 1 to N in every empty cell, where N is the length of a row.",
            _up_to_side,
            given=_GIVEN,
        ),
    ),
    clues=(BOXES, in_cells(KNOWN_NUMBER)),
    rules=(
        EachOnce("Each row and column holds every number once.", each_line, _up_to_side),
        EachOnce("Each outlined box holds every number once.", _each_box, _up_to_side),
    ),
)
SKYSCRAPERS = Genre(
    "skyscrapers",
    "Skyscrapers",
    answer=(_LISTED_NUMBERS,),
    clues=(NUMBER_LIST, _NUMBERS_OR_CROSSES, Margins((NUMBER,))),
    rules=(LISTED_ONCE, Skyline()),
)
EASY_AS = Genre(
    "easy-as",
    "Easy as",
    answer=(
        characters(
            "Write characters from the list in some cells.",
            CHARACTER_LIST.of,
            on=(pens.NUMBER, pens.LETTER),
            given=_GIVEN,
            sparse=True,
        ),
    ),
    clues=(
        CHARACTER_LIST,
        in_cells(LETTER, KNOWN_NUMBER, CROSSED, text=_CROSSES),
        Margins((LETTER, NUMBER)),
    ),
    rules=(EachOnce(_LINES, each_line, CHARACTER_LIST.of), FirstMet()),
)
DOPPELBLOCK = Genre(
    "doppelblock",
    "Doppelblock",
    answer=(
        characters(
            "Write numbers from the list in some cells. The empty cells need not be shaded.",
            NUMBER_LIST.of,
            given=_GIVEN,
            sparse=True,
        ),
    ),
    clues=(NUMBER_LIST, _NUMBERS_OR_CROSSES, Margins((NUMBER,), POSITIVE_UNKNOWN)),
    rules=(LISTED_ONCE, SumBetweenGaps(NUMBER_LIST.of)),
)
FUZULI = Genre(
    "fuzuli",
    "Fuzuli",
    answer=DOPPELBLOCK.answer,
    derived=(Occupancy(),),
    clues=(NUMBER_LIST, _NUMBERS_OR_CROSSES),
    rules=(LISTED_ONCE, NoFullVertex(FILLED, wording="Every 2x2 block has an empty cell.")),
)
JAPANESE_SUMS = Genre(
    "japanese-sums",
    "Japanese Sums",
    answer=DOPPELBLOCK.answer,
    derived=(Occupancy(),),
    clues=(NUMBER_LIST, _NUMBERS_OR_CROSSES, SUMS),
    rules=(
        _NoSpareRepeats(
            "No row or column holds a number more often than it is listed.",
            each_line,
            NUMBER_LIST.of,
        ),
        BlockSums(),
    ),
)
SIMPLE_GAKO = Genre(
    "simple-gako",
    "Simple Gako",
    answer=(characters("Write a number in every empty cell.", _up_to_cross, given=_GIVEN),),
    clues=(in_cells(KNOWN_NUMBER),),
    rules=(CountsItself(),),
)
