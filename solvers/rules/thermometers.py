"""Thermometers, which fill from their bulbs."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from solvers.answer import Answer, State
from solvers.clues.thermometers import THERMOMETERS, fed_from
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation
from solvers.sat.unknowns import Unknowns


@dataclass(frozen=True)
class FromTheBulb(Rule[tuple[str, str]]):
    """A part is a cell of a thermometer, and the one before it."""

    state: State

    naming = "from-the-bulb"
    needs = ()

    @property
    def text(self) -> str:
        return (
            f"The {self.state.noun}s of a thermometer begin at its bulb and follow it with no "
            "gap, whichever way it lies. It may be empty or full. A cell that is on no "
            "thermometer may have either colour."
        )

    def parts(self, puzzle: Puzzle) -> Iterable[tuple[str, str]]:
        return fed_from(puzzle.grid, puzzle.clues(THERMOMETERS.key)).items()

    def check(self, part: tuple[str, str], answer: Answer) -> Iterator[Violation]:
        cell, before = part
        if self.state.holds(answer, cell) and not self.state.holds(answer, before):
            message = f"{cell} is {self.state.name}, but {before}, nearer to the bulb, is not."
            yield Violation("thermometer", message, part)

    def encode(self, part: tuple[str, str], unknowns: Unknowns) -> None:
        (cell, before), inside = part, unknowns.where(self.state)
        unknowns.model.add((-inside[cell], inside[before]))
