"""The one rule of a puzzle whose rules are unknown."""

from collections.abc import Iterator
from dataclasses import dataclass

from solvers.answer import Answer
from solvers.notation.keyed import Keyed
from solvers.puzzle import Puzzle
from solvers.rules.rule import Violation, WholeBoard, Worded
from solvers.sat.unknowns import Unknowns


@dataclass(frozen=True)
class MatchesKey(Worded, WholeBoard):
    """Its violations name no places: a few checks would then spell out the answer."""

    layer: Keyed
    wording: str

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        if self.layer.stored(part) is None:
            yield Violation("judge", "A judge marks this puzzle, so it cannot be checked.", ())
        elif not self.layer.matches(part, answer[self.layer.name]):
            yield Violation("key", "This is not the stored answer.", ())

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        raise TypeError("A stored answer is compared, and never searched for.")
