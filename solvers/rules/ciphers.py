"""Letters that stand for numbers of lines."""

from collections.abc import Iterator
from dataclasses import dataclass

from solvers.answer import Answer
from solvers.deadline import paced
from solvers.notation.lines import LINES
from solvers.puzzle import Puzzle
from solvers.rules.rule import Violation, WholeBoard, Worded
from solvers.rules.wording import counted
from solvers.sat.unknowns import Unknowns


def _lettered(puzzle: Puzzle) -> dict[str, str]:
    clues = puzzle.clues("cells").items()
    return {cell: clue.symbol for cell, clue in clues if clue.symbol.isupper()}


def _totals(puzzle: Puzzle, unknowns: Unknowns) -> dict[str, list[int]]:
    """For each lettered cell: whether no line ends there, whether just one does, and so on."""
    model, grid, counts = unknowns.model, puzzle.grid, unknowns.values(LINES)
    most = (len(counts) - 1) * max(map(len, grid.links.at.values()))
    totals = {}
    for cell in paced(_lettered(puzzle)):
        lines = [
            model.any_of(unknowns.equals(LINES, edge, count) for count in counts[least:])
            for edge in grid.links.at[cell]
            for least in range(1, len(counts))
        ]
        tally = model.tally(lines, most + 1)
        totals[cell] = [model.all_of([tally[n], -tally[n + 1]]) for n in range(most + 1)]
        model.add(totals[cell])
    return totals


@dataclass(frozen=True)
class _Cipher(Worded, WholeBoard):
    wording: str

    needs = ()

    def found(self, puzzle: Puzzle, answer: Answer) -> Iterator[tuple[str, str, int]]:
        """Each lettered cell, its letter, and the lines that end there."""
        for cell, letter in _lettered(puzzle).items():
            yield cell, letter, sum(int(answer[LINES][edge]) for edge in puzzle.grid.links.at[cell])

    def stands_for(self, puzzle: Puzzle, unknowns: Unknowns) -> dict[str, list[list[int]]]:
        """By letter and then by number, whether each of the letter's cells has that many lines."""
        totals = unknowns.model.once(_Cipher, lambda: _totals(puzzle, unknowns))
        rows: dict[str, list[list[int]]] = {}
        for cell, letter in _lettered(puzzle).items():
            rows.setdefault(letter, []).append(totals[cell])
        return {letter: list(map(list, zip(*own, strict=True))) for letter, own in rows.items()}


@dataclass(frozen=True)
class SameLetterSameCount(_Cipher):
    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        first: dict[str, tuple[str, int]] = {}
        for cell, letter, count in self.found(part, answer):
            other, theirs = first.setdefault(letter, (cell, count))
            if theirs != count:
                message = (
                    f"{letter} has {counted(theirs, 'line')} at {other}, "
                    f"but {counted(count, 'line')} at {cell}."
                )
                yield Violation("same-letter", message, (other, cell))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        for numbers in self.stands_for(part, unknowns).values():
            for cells in paced(numbers):
                unknowns.model.tie_all(cells)


@dataclass(frozen=True)
class OtherLetterOtherCount(_Cipher):
    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        first: dict[int, tuple[str, str]] = {}
        for cell, letter, count in self.found(part, answer):
            other, theirs = first.setdefault(count, (cell, letter))
            if theirs != letter:
                message = (
                    f"{theirs} at {other} and {letter} at {cell} "
                    f"both have {counted(count, 'line')}."
                )
                yield Violation("other-letter", message, (other, cell))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        for letters in zip(*self.stands_for(part, unknowns).values(), strict=True):
            unknowns.model.at_most(1, [unknowns.model.any_of(cells) for cells in letters])
