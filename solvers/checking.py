"""Grading: the rules applied to an answer, with no search."""

from collections.abc import Iterator
from dataclasses import dataclass

from solvers.answer import Answer
from solvers.deadline import checkpoint
from solvers.marks import Marks
from solvers.notation.reading import readings
from solvers.puzzle import Puzzle
from solvers.rules.rule import Violation
from solvers.rules.wording import counted, listed


@dataclass(frozen=True)
class Verdict:
    violations: tuple[Violation, ...]

    @property
    def correct(self) -> bool:
        return not self.violations


def check(puzzle: Puzzle, marks: Marks, require_filled: bool = False) -> Verdict:
    """Judge marks by the rules. A blank cell is unshaded, or with `require_filled` a violation."""
    read = readings(puzzle, marks)
    found = []
    for reading in read.values():
        if places := reading.illegible:
            message = f"This puzzle does not allow what is written in {listed(places)}."
            found.append(Violation("entries", message, tuple(places)))
        if require_filled and (places := reading.blank):
            message = (
                f"Every cell needs a value, and {counted(len(places), 'cell')} "
                f"{'is' if len(places) == 1 else 'are'} blank: {listed(places)}."
            )
            found.append(Violation("filled", message, tuple(places)))
    answer = {name: reading.values for name, reading in read.items()}
    return Verdict((*found, *violations(puzzle, answer)))


def violations(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    for rule in puzzle.genre.rules:
        for part in rule.parts(puzzle):
            checkpoint()
            yield from rule.check(part, answer)
