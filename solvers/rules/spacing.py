"""Numbers beside the grid that say how far apart two things in their line are."""

from collections.abc import Iterator
from dataclasses import dataclass

from solvers.answer import Answer, State
from solvers.clues.forms import Clue
from solvers.grids.grid import Lane
from solvers.puzzle import Puzzle
from solvers.rules.counts import CountInEach
from solvers.rules.rule import Rule, Violation
from solvers.rules.wording import counted
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns


@dataclass(frozen=True)
class CellsBetween(Rule[tuple[Lane, int]]):
    """Another rule must see to it that a line has two cells in the state."""

    state: State

    naming = "cells-between"
    needs = (CountInEach,)

    @property
    def text(self) -> str:
        return (
            f"A number counts the cells between the two {self.state.noun}s of its row or column, "
            "without their own."
        )

    def parts(self, puzzle: Puzzle) -> Iterator[tuple[Lane, int]]:
        for place, clue in puzzle.clues("outside").items():
            if clue.number is not None:
                yield puzzle.grid.lane_at[place], clue.number

    def _gap(self, lane: Lane, answer: Answer) -> int | None:
        values, wanted = answer[self.state.layer], self.state.values
        found = [at for at, cell in enumerate(lane.cells) if values[cell] in wanted]
        return found[1] - found[0] - 1 if len(found) == 2 else None

    def check(self, part: tuple[Lane, int], answer: Answer) -> Iterator[Violation]:
        lane, number = part
        if (gap := self._gap(lane, answer)) is not None and gap != number:
            message = (
                f"The {self.state.noun}s of {lane.name} have {counted(gap, 'cell')} between "
                f"them, but its number is {number}."
            )
            yield Violation("gap", message, lane.cells)

    def encode(self, part: tuple[Lane, int], unknowns: Unknowns) -> None:
        model, inside, step = unknowns.model, unknowns.where(self.state), part[1] + 1
        line = [inside[cell] for cell in part[0].cells]
        pairs = list(map(model.both, line, line[step:]))
        model.exactly(1, pairs)
        none = [FALSE] * (len(line) - len(pairs))
        for here, first, second in zip(line, pairs + none, none + pairs, strict=True):
            model.add((-here, first, second))

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        gap = self._gap(puzzle.grid.lane_at[place], answer) if key == "outside" else None
        return None if gap is None else Clue(numbers=(gap,))
