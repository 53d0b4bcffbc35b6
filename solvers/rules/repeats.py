"""Rules about given numbers that occur more than once."""

from collections.abc import Iterator
from dataclasses import dataclass

from solvers.deadline import checkpoint
from solvers.puzzle import Puzzle
from solvers.rules.counts import AtMostOne, Rivals
from solvers.rules.reach import Groups
from solvers.rules.rule import Worded


@dataclass(frozen=True)
class NoRepeatedClue(Worded, AtMostOne):
    """Of the cells of a group that show the same number, at most one is in the state."""

    naming = "no-{state}-repeats"
    name = "repeat"
    wording: str
    groups: Groups

    def parts(self, puzzle: Puzzle) -> Iterator[Rivals]:
        numbers = {cell: clue.number for cell, clue in puzzle.clues("cells").items()}
        for name, cells in self.groups(puzzle):
            showing: dict[int, list[str]] = {}
            checkpoint()
            for cell in cells:
                if (number := numbers.get(cell)) is not None:
                    showing.setdefault(number, []).append(cell)
            for number, same in showing.items():
                if len(same) > 1:
                    complaint = f"More than one {number} is {self.state.name} in {name}: {{}}."
                    yield Rivals(tuple(same), complaint)
