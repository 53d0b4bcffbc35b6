"""Rules that count cells."""

from collections.abc import Iterator
from dataclasses import dataclass

from solvers.answer import Answer, State
from solvers.grids.grid import Lane
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation
from solvers.rules.wording import counted
from solvers.sat.unknowns import Unknowns


@dataclass(frozen=True)
class CountInEachLine(Rule[Lane]):
    state: State
    count: int

    @property
    def text(self) -> str:
        return f"Every row and every column has exactly {counted(self.count, self.state.name)}."

    def parts(self, puzzle: Puzzle) -> Iterator[Lane]:
        return (lane for lane in puzzle.grid.lanes if lane.forwards)

    def check(self, part: Lane, answer: Answer) -> Iterator[Violation]:
        found = sum(self.state.holds(answer, cell) for cell in part.cells)
        if found != self.count:
            message = (
                f"{part.name.capitalize()} needs exactly {counted(self.count, self.state.name)}, "
                f"but has {found or 'none'}."
            )
            yield Violation(f"{self.state.name}-count", message, part.cells)

    def encode(self, part: Lane, unknowns: Unknowns) -> None:
        literals = [unknowns.holds(self.state, cell) for cell in part.cells]
        unknowns.model.exactly(self.count, literals)
