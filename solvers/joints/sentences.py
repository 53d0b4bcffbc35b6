"""The text that a joint rule adds to a member's rules."""

from collections.abc import Iterator
from dataclasses import dataclass

from solvers.answer import Answer
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation, Worded
from solvers.sat.unknowns import Unknowns


@dataclass(frozen=True)
class OfTheGroup(Worded, Rule[Puzzle]):
    """A sentence about other puzzles, which says nothing of this one alone."""

    wording: str

    def parts(self, puzzle: Puzzle) -> list[Puzzle]:
        return []

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        return iter(())

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """It has no parts."""
