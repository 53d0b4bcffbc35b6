"""Rules about picking so many places, such as the numbers of a dartboard."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from solvers.answer import Answer
from solvers.grids.diagrams.dartboard import Dartboard
from solvers.grids.diagrams.diagram import of
from solvers.notation.entries import CELLS
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation, Worded
from solvers.sat.unknowns import Unknowns
from solvers.sat.weights import weigh

Target = tuple[Puzzle, int]


@dataclass(frozen=True)
class PickedCount(Worded, Rule[Target]):
    wording: str
    count: Callable[[Puzzle], int]

    needs = ()

    def parts(self, puzzle: Puzzle) -> list[Target]:
        return [(puzzle, self.count(puzzle))]

    def check(self, part: Target, answer: Answer) -> Iterator[Violation]:
        picked = tuple(cell for cell, value in answer[CELLS].items() if value)
        if len(picked) != part[1]:
            message = f"Exactly {part[1]} must be picked, not {len(picked)}."
            yield Violation("count", message, picked or part[0].grid.cells)

    def encode(self, part: Target, unknowns: Unknowns) -> None:
        picked = [unknowns.equals(CELLS, cell, 1) for cell in part[0].grid.cells]
        unknowns.model.exactly(part[1], picked)


@dataclass(frozen=True)
class PickedSum(Rule[Target]):
    total: Callable[[Puzzle], int]

    text = "The picked numbers add up to the given total."
    needs = ()

    def parts(self, puzzle: Puzzle) -> list[Target]:
        return [(puzzle, self.total(puzzle))]

    def check(self, part: Target, answer: Answer) -> Iterator[Violation]:
        board = of(part[0].grid, Dartboard)
        picked = tuple(cell for cell in board.cells if answer[CELLS][cell])
        if (found := sum(board.numbers[cell] for cell in picked)) != part[1]:
            message = f"The picked numbers must add up to {part[1]}, but add up to {found}."
            yield Violation("sum", message, picked or board.cells)

    def encode(self, part: Target, unknowns: Unknowns) -> None:
        numbers = of(part[0].grid, Dartboard).numbers.items()
        terms = [[(unknowns.equals(CELLS, c, on), on * n) for on in (0, 1)] for c, n in numbers]
        weigh(unknowns.model, terms, part[1])
