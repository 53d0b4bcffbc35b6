"""Rules about given numbers that occur more than once."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from solvers.answer import Answer, State
from solvers.deadline import paced
from solvers.puzzle import Puzzle
from solvers.rules.reach import Groups
from solvers.rules.rule import Rule, Violation
from solvers.rules.wording import listed
from solvers.sat.unknowns import Unknowns


class Repeat(NamedTuple):
    group: str
    number: int
    cells: tuple[str, ...]


@dataclass(frozen=True)
class NoRepeatedClue(Rule[Repeat]):
    """Of the cells of a group that show the same number, at most one is in the state."""

    state: State
    wording: str
    groups: Groups

    @property
    def text(self) -> str:
        return self.wording

    def parts(self, puzzle: Puzzle) -> Iterator[Repeat]:
        numbers = {cell: clue.number for cell, clue in puzzle.clues("cells").items()}
        for name, cells in self.groups(puzzle):
            showing: dict[int, list[str]] = {}
            for cell in paced(cells):
                if (number := numbers.get(cell)) is not None:
                    showing.setdefault(number, []).append(cell)
            yield from (Repeat(name, n, tuple(same)) for n, same in showing.items() if same[1:])

    def check(self, part: Repeat, answer: Answer) -> Iterator[Violation]:
        left = tuple(cell for cell in part.cells if self.state.holds(answer, cell))
        if len(left) > 1:
            message = (
                f"More than one {part.number} is {self.state.name} in {part.group}: {listed(left)}."
            )
            yield Violation("repeat", message, left)

    def encode(self, part: Repeat, unknowns: Unknowns) -> None:
        unknowns.model.at_most(1, [unknowns.holds(self.state, cell) for cell in part.cells])
