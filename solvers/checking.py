"""Grading: the rules applied to an answer, with no search."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from solvers.answer import Answer
from solvers.deadline import checkpoint
from solvers.marks import Marks, Value
from solvers.notation.reading import Read, readings
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation
from solvers.rules.wording import counted, listed


@dataclass(frozen=True)
class Verdict:
    violations: tuple[Violation, ...]
    other_notation: str | None = None  # one in which this wrong board would be right

    @property
    def correct(self) -> bool:
        return not self.violations


def check(puzzle: Puzzle, marks: Marks, require_filled: bool = False) -> Verdict:
    """Judge marks by the rules. A blank cell is unshaded, or with `require_filled` a violation."""
    marks = marks if isinstance(marks, Marks) else Marks(marks)
    tries = (tuple(_faults(puzzle, read, require_filled)) for read in readings(puzzle, marks))
    if not (found := min(tries, key=len)):
        return Verdict(())
    for read in readings(puzzle, marks, others=True):
        if not any(_faults(puzzle, read, require_filled)):
            return Verdict(found, " and ".join(reading.notation for reading in read.values()))
    return Verdict(found)


def _faults(puzzle: Puzzle, read: Read, require_filled: bool) -> Iterator[Violation]:
    for layer in puzzle.genre.answer:
        reading = read[layer.name]
        if places := reading.illegible:
            yield Violation("entries", reading.complaint.format(listed(places)), tuple(places))
        if require_filled and layer.fillable and (places := reading.blank):
            message = (
                f"Every cell needs a value, and {counted(len(places), 'cell')} "
                f"{'is' if len(places) == 1 else 'are'} blank: {listed(places)}."
            )
            yield Violation("filled", message, tuple(places))
    yield from violations(puzzle, {name: reading.values for name, reading in read.items()})


def completed(puzzle: Puzzle, answer: Answer) -> Answer:
    """The answer with the layers that follow from it."""
    whole = dict(answer)
    for layer in puzzle.genre.derived:
        whole[layer.name] = {place: int(on) for place, on in layer.derive(puzzle, whole).items()}
    return whole


class Completing(dict[str, dict[str, Value]]):
    """Like `completed`, but a layer is derived only when it is asked for by name."""

    def __init__(self, puzzle: Puzzle, answer: Answer) -> None:
        super().__init__(answer)
        self._puzzle = puzzle

    def __missing__(self, name: str) -> dict[str, Value]:
        layer = {each.name: each for each in self._puzzle.genre.derived}[name]
        self[name] = {place: int(on) for place, on in layer.derive(self._puzzle, self).items()}
        return self[name]


def violations(puzzle: Puzzle, answer: Answer) -> Iterator[Violation]:
    every = ((rule, rule.parts(puzzle)) for rule in puzzle.genre.rules)
    return violations_of(every, Completing(puzzle, answer))


def violations_of(
    rules: Iterable[tuple[Rule[Any], Iterable[object]]], whole: Completing
) -> Iterator[Violation]:
    """For one who already has each rule's parts."""
    for rule, parts in rules:
        for part in parts:
            checkpoint()
            yield from rule.check(part, whole)
