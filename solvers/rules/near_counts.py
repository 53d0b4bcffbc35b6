"""Numbers that are wrong by exactly one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from solvers.answer import Answer, State
from solvers.clues.characters import Known
from solvers.clues.forms import Clue
from solvers.puzzle import Puzzle
from solvers.rules.reach import Reach
from solvers.rules.rule import Rule, Violation, Worded
from solvers.rules.wording import counted
from solvers.sat.unknowns import Unknowns
from solvers.shapes import Shape, text


class _MinusOne(Known):
    def fits(self, clue: Clue) -> bool:
        return clue == Clue(self.symbol, (1,))

    @property
    def sample(self) -> str:
        return "-1"

    def describe(self, clue: Clue) -> str:
        return "minus 1"

    def shapes(self, clue: Clue) -> list[Shape]:
        return [text("-1", self.glyph.size)]


MINUS_ONE = _MinusOne("-")


class Miscount(NamedTuple):
    cell: str
    number: int
    places: tuple[str, ...]


@dataclass(frozen=True)
class OffByOne(Worded, Rule[Miscount]):
    state: State
    wording: str
    reach: Reach

    naming = "{state}-counts-off-by-one"
    needs = ()

    def parts(self, puzzle: Puzzle) -> Iterator[Miscount]:
        for cell, clue in puzzle.clues("cells").items():
            if clue.number is not None:
                number = -1 if MINUS_ONE.fits(clue) else clue.number
                yield Miscount(cell, number, tuple(self.reach(puzzle, cell, clue)))

    def check(self, part: Miscount, answer: Answer) -> Iterator[Violation]:
        found = sum(self.state.holds(answer, place) for place in part.places)
        if abs(found - part.number) != 1:
            message = (
                f"The {part.number} at {part.cell} must be wrong by one, "
                f"but has {counted(found, self.state.noun)}."
            )
            yield Violation("off-by-one", message, (part.cell, *part.places))

    def encode(self, part: Miscount, unknowns: Unknowns) -> None:
        model, literals = unknowns.model, [unknowns.holds(self.state, p) for p in part.places]
        above = model.variable()
        model.between(part.number - 1, part.number + 1, literals)
        model.between(part.number + 1, part.number + 1, literals, when=above)
        model.between(part.number - 1, part.number - 1, literals, when=-above)
