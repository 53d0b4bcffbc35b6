"""Rules by which a group of cells has some choice in what it holds."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from solvers.answer import Answer
from solvers.notation.characters import VACANT
from solvers.notation.entries import CELLS
from solvers.puzzle import Puzzle
from solvers.rules.filling import Entries, Stock
from solvers.rules.reach import Group, Groups, each_region
from solvers.rules.rule import Rule, Violation, Worded
from solvers.rules.wording import listed
from solvers.sat.unknowns import Unknowns

TRIO = (1, 2, 3)


@dataclass(frozen=True)
class AtMostListed(Worded, Rule[Stock]):
    wording: str
    groups: Groups
    entries: Entries

    naming = "at-most-once-in-{groups}"
    needs = ()

    def parts(self, puzzle: Puzzle) -> Iterator[Stock]:
        entries = tuple(self.entries(puzzle))
        return (Stock(name, cells, entries) for name, cells in self.groups(puzzle))

    def check(self, part: Stock, answer: Answer) -> Iterator[Violation]:
        values = answer[CELLS]
        spare = Counter(values[c] for c in part.cells if values[c] != VACANT) - Counter(
            part.entries
        )
        if cells := [cell for cell in part.cells if values[cell] in spare]:
            message = f"There are too many of {listed(list(map(str, spare)))} in {part.name}."
            yield Violation("repeat", message, tuple(cells))

    def encode(self, part: Stock, unknowns: Unknowns) -> None:
        for value in unknowns.values(CELLS):
            if value != VACANT:
                literals = [unknowns.equals(CELLS, cell, value) for cell in part.cells]
                unknowns.model.at_most(part.entries.count(value), literals)


class AllOrOne(Rule[Group]):
    needs = ()
    text = "A region holds either 1, 2 and 3 once each, or one of them three times."

    def parts(self, puzzle: Puzzle) -> Iterator[Group]:
        return each_region(puzzle)

    def check(self, part: Group, answer: Answer) -> Iterator[Violation]:
        found = [answer[CELLS][cell] for cell in part.places]
        if len(found) != len(TRIO) or len(set(found)) == 2 or not set(found) <= set(TRIO):
            message = f"Three numbers, all the same or all different, must fill {part.name}."
            yield Violation("all-or-one", message, part.places)

    def encode(self, part: Group, unknowns: Unknowns) -> None:
        """Any two of the numbers settle the third, since the three add up to a multiple of 3."""
        if len(part.places) != len(TRIO):
            unknowns.model.add([])
            return
        add = unknowns.model.add
        cells = [[unknowns.equals(CELLS, cell, number) for number in TRIO] for cell in part.places]
        for first, second, third in (cells, cells[1:] + cells[:1], cells[2:] + cells[:2]):
            add(first)
            for a, one in enumerate(first):
                for b, other in enumerate(second):
                    add((-one, -other, third[-(a + b) % 3]))
