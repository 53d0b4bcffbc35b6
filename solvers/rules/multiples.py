"""How often a number or letter occurs in a row or column."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce

from solvers.answer import Answer
from solvers.deadline import checkpoint
from solvers.notation.characters import VACANT
from solvers.notation.entries import CELLS
from solvers.puzzle import Puzzle
from solvers.rules.reach import Group, Groups, each_line
from solvers.rules.rule import Rule, Violation, Worded
from solvers.rules.wording import counted, listed
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns

Cross = tuple[str, tuple[tuple[str, ...], ...]]  # a cell, and the lines through it


@dataclass(frozen=True)
class NoRepeats(Worded, Rule[Group]):
    wording: str
    groups: Groups

    naming = "no-repeats-in-{groups}"
    needs = ()

    def parts(self, puzzle: Puzzle) -> Iterator[Group]:
        return iter(self.groups(puzzle))

    def check(self, part: Group, answer: Answer) -> Iterator[Violation]:
        values = answer[CELLS]
        times = Counter(values[cell] for cell in part.places if values[cell] != VACANT)
        if cells := [cell for cell in part.places if times[values[cell]] > 1]:
            message = f"Numbers repeat in {part.name}: see {listed(cells)}."
            yield Violation("repeat", message, tuple(cells))

    def encode(self, part: Group, unknowns: Unknowns) -> None:
        values = unknowns.values(CELLS)
        # With no value to spare, each is needed.
        least = int(VACANT not in values and len(values) <= len(part.places))
        for value, *literals in zip(
            values, *(unknowns.at(CELLS, cell) for cell in part.places), strict=True
        ):
            if value != VACANT:
                unknowns.model.between(least, 1, literals)


class CountsItself(Rule[Cross]):
    needs = ()
    text = (
        "Each number says how often it occurs in its row and its column together. "
        "Its own cell counts once."
    )

    def parts(self, puzzle: Puzzle) -> Iterator[Cross]:
        lines: dict[str, list[tuple[str, ...]]] = {}
        for _, cells in each_line(puzzle):
            for cell in cells:
                lines.setdefault(cell, []).append(cells)
        return ((cell, tuple(own)) for cell, own in lines.items())

    def check(self, part: Cross, answer: Answer) -> Iterator[Violation]:
        (cell, lines), values = part, answer[CELLS]
        same = dict.fromkeys(c for line in lines for c in line if values[c] == values[cell])
        if values[cell] not in (VACANT, len(same)):
            message = (
                f"The {values[cell]} in {cell} occurs {counted(len(same), 'time')} "
                "in the lines through it."
            )
            yield Violation("occurrences", message, tuple(same))

    def encode(self, part: Cross, unknowns: Unknowns) -> None:
        (cell, lines), model = part, unknowns.model
        for value, here in zip(unknowns.values(CELLS), unknowns.at(CELLS, cell), strict=True):
            checkpoint()
            if value == VACANT or here == FALSE:
                continue
            if not isinstance(value, int) or not 0 < value <= sum(map(len, lines)):
                model.add([-here])
                continue
            total = value + len(lines) - 1  # each line counts the cell
            *rest, last = (self._tally(line, value, total + 1, unknowns) for line in lines)
            first = reduce(lambda one, other: model.plus(one, other, total + 1), rest)
            first = [*first, *[FALSE] * (total + 2 - len(first))]
            for count in range(total + 2):
                model.add([-here, -first[count], -last[total + 1 - count]])
            for count in range(total):
                model.add([-here, first[count + 1], last[total - count]])

    def _tally(
        self, line: tuple[str, ...], number: int, most: int, unknowns: Unknowns
    ) -> list[int]:
        def build() -> list[int]:
            literals = [unknowns.equals(CELLS, cell, number) for cell in line]
            return unknowns.model.tally(literals, most)

        return unknowns.model.once((CountsItself, line, number, most), build)
