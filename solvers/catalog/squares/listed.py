"""Latin squares whose numbers come from a list."""

from dataclasses import dataclass, replace

from solvers.catalog.numbers.latin import DOPPELBLOCK, FUZULI, LISTED_ONCE, SKYSCRAPERS
from solvers.clues.cells import blocked
from solvers.clues.characters import CROSSED, KNOWN_DIGIT, KNOWN_NUMBER
from solvers.clues.displays import DIGITS, DISPLAYS
from solvers.clues.forms import NUMBER, Clue, Form
from solvers.clues.inside import in_cells
from solvers.clues.legends import WithLegend
from solvers.clues.lists import NUMBER_LIST, EntryList
from solvers.clues.margins import Margins
from solvers.errors import PuzzleError
from solvers.marks import Value
from solvers.notation.characters import characters, given_characters
from solvers.puzzle import Genre
from solvers.rules.pairs import TopHeavy, Unequal, knight_moves
from solvers.rules.reach import each_line
from solvers.rules.stocks import AtMostListed
from solvers.rules.tallied import DisplayedSkyline, SumOfRuns
from solvers.rules.views import Skyline
from solvers.shapes import Shape, plaque, text

_CROSSES = in_cells(KNOWN_NUMBER, CROSSED, text=FUZULI.clues[1].text)
_MOST_DIGITS = 16


@dataclass(frozen=True)
class _DigitList(EntryList):
    def parse(self, written: object) -> tuple[Value, ...]:
        entries = super().parse(written)
        if len(entries) > _MOST_DIGITS or any(int(entry) > 9 for entry in entries):
            raise PuzzleError(f"`{self.key}` takes up to {_MOST_DIGITS} digits, from 0 to 9.")
        return entries


class _LongNumber(Form):
    """Framed, and shrunk to fit above its column."""

    def brief(self, clue: Clue) -> str:
        return clue.words[0][:2]

    def shapes(self, clue: Clue) -> list[Shape]:
        return [plaque(0.48, 0.32), {**text(clue.words[0], 0.5), "width": 0.78}]


TOP_HEAVY = Genre(
    "top-heavy-number-place",
    "Top Heavy Number Place",
    answer=SKYSCRAPERS.answer,
    clues=FUZULI.clues,
    rules=(LISTED_ONCE, TopHeavy()),
)
MAGIC_SUMMER = Genre(
    "magic-summer",
    "Magic Summer",
    answer=(
        characters(
            "Write digits from the list in some cells.",
            NUMBER_LIST.of,
            given=given_characters(empty_in=blocked),
            sparse=True,
        ),
    ),
    clues=(
        _DigitList(),
        replace(_CROSSES, forms=(KNOWN_DIGIT, CROSSED)),
        Margins((_LongNumber().numbered(),)),
    ),
    rules=(LISTED_ONCE, SumOfRuns(NUMBER_LIST.of)),
)
DOPPELBLOCK_ANTI_KNIGHT = replace(
    DOPPELBLOCK,
    slug="doppelblock-anti-knight",
    name="Doppelblock (Anti-Knight)",
    rules=(
        *DOPPELBLOCK.rules,
        Unequal(
            "Equal numbers are never a knight's move apart, which is two cells one way and one "
            "at a right angle to that. Empty cells may be.",
            knight_moves,
        ),
    ),
)
SKYSCRAPERS_DIGITAL_SUM = replace(
    SKYSCRAPERS,
    slug="skyscrapers-digital-sum",
    name="Skyscrapers (Digital Sum)",
    clues=(NUMBER_LIST, WithLegend(**vars(_CROSSES), legend=DIGITS), DISPLAYS),
    rules=(LISTED_ONCE, DisplayedSkyline(NUMBER_LIST.of)),
)
SKYSCRAPERS_DEFICIT = Genre(
    "skyscrapers-deficit",
    "Skyscrapers (Deficit)",
    answer=(
        characters(
            "Write a number from the list in every empty cell.",
            NUMBER_LIST.of,
            given=given_characters(),
        ),
    ),
    clues=(NUMBER_LIST, in_cells(KNOWN_NUMBER), Margins((NUMBER,))),
    rules=(
        AtMostListed(
            "No row or column holds a number more often than it is listed, "
            "so each may leave out different ones.",
            each_line,
            NUMBER_LIST.of,
        ),
        Skyline(),
    ),
)
