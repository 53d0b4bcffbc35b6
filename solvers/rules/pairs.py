"""Rules that forbid some pairs of entries in some pairs of cells."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from solvers.answer import Answer
from solvers.clues.regions import bordered
from solvers.deadline import paced
from solvers.grids.compass import KNIGHT, WINDS, moved
from solvers.marks import Value
from solvers.notation.characters import VACANT
from solvers.notation.entries import CELLS
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation, Worded
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns

Pair = tuple[str, str]
Relation = Callable[[int, int], bool]


def related(unknowns: Unknowns, pair: Pair, relation: Relation) -> int:
    """A literal for both cells' holding numbers, and those in this relation."""

    def holds(one: Value, other: Value) -> bool:
        return isinstance(one, int) and isinstance(other, int) and relation(one, other)

    def build() -> int:
        model, values, literal = unknowns.model, unknowns.values(CELLS), unknowns.model.variable()
        options = [
            [
                each
                for each in zip(values, unknowns.at(CELLS, cell), strict=True)
                if each[1] != FALSE
            ]
            for cell in pair
        ]
        for way in (1, -1):
            ours, theirs = options[::way]
            for value, here in paced(ours):
                fitting = [there for other, there in theirs if holds(*(value, other)[::way])]
                model.add([-here, -literal, *fitting])
                model.add([-here, literal, *(t for _, t in theirs if t not in fitting)])
        return literal

    return unknowns.model.once((relation, pair), build)


def knight_moves(puzzle: Puzzle) -> Iterator[Pair]:
    grid = puzzle.grid
    return ((c, to) for c in grid.cells for step in KNIGHT if (to := moved(grid, c, step)))


def across_borders(puzzle: Puzzle) -> Iterable[Pair]:
    return bordered(puzzle).values()


@dataclass(frozen=True)
class Unequal(Worded, Rule[Pair]):
    """Both cells may be empty."""

    wording: str
    pairs: Callable[[Puzzle], Iterable[Pair]]

    naming = "unequal-{pairs}"
    needs = ()

    def parts(self, puzzle: Puzzle) -> Iterable[Pair]:
        return self.pairs(puzzle)

    def check(self, part: Pair, answer: Answer) -> Iterator[Violation]:
        one, other = answer[CELLS][part[0]], answer[CELLS][part[1]]
        if one == other != VACANT:
            yield Violation("equal-pair", f"{part[0]} and {part[1]} may not both hold {one}.", part)

    def encode(self, part: Pair, unknowns: Unknowns) -> None:
        add = unknowns.model.add
        ours, theirs = unknowns.at(CELLS, part[0]), unknowns.at(CELLS, part[1])
        for value, here, there in zip(unknowns.values(CELLS), ours, theirs, strict=True):
            if value != VACANT:
                add((-here, -there))


@dataclass(frozen=True)
class Equal(Worded, Rule[Pair]):
    wording: str
    pairs: Callable[[Puzzle], Iterable[Pair]]

    naming = "equal-{pairs}"
    needs = ()

    def parts(self, puzzle: Puzzle) -> Iterable[Pair]:
        return self.pairs(puzzle)

    def check(self, part: Pair, answer: Answer) -> Iterator[Violation]:
        if answer[CELLS][part[0]] != answer[CELLS][part[1]]:
            yield Violation("unequal-pair", f"{part[0]} and {part[1]} must hold the same.", part)

    def encode(self, part: Pair, unknowns: Unknowns) -> None:
        for here, there in paced(zip(*(unknowns.at(CELLS, cell) for cell in part), strict=True)):
            unknowns.model.tie(here, there)


class TopHeavy(Rule[Pair]):
    needs = ()
    text = (
        "Where one number is directly above another, the upper one is larger. "
        "Numbers with an empty cell between them are not compared."
    )

    def parts(self, puzzle: Puzzle) -> Iterator[Pair]:
        grid = puzzle.grid
        return ((cell, below) for cell in grid.cells if (below := moved(grid, cell, WINDS["s"])))

    def check(self, part: Pair, answer: Answer) -> Iterator[Violation]:
        upper, lower = (answer[CELLS][cell] for cell in part)
        if isinstance(upper, int) and isinstance(lower, int) and not upper > lower:
            message = f"The number in {part[0]} must be larger than the one below it."
            yield Violation("larger", message, part)

    def encode(self, part: Pair, unknowns: Unknowns) -> None:
        unknowns.model.add([-related(unknowns, part, int.__le__)])
