"""Rules by which the number in one cell is larger than those in some others."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import NamedTuple

from solvers.answer import Answer
from solvers.candidates import Candidates, Contradiction, Narrowed
from solvers.clues.boxes import rooms
from solvers.deadline import paced
from solvers.grids.grid import DOWN, Grid
from solvers.marks import Value
from solvers.notation.characters import VACANT
from solvers.notation.entries import CELLS
from solvers.puzzle import Puzzle
from solvers.rules.rule import DirectRule, Violation, Worded
from solvers.rules.wording import listed
from solvers.sat.blocks import positions
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns


class Comparison(NamedTuple):
    larger: str | None  # None for an arrow that points off the grid
    smaller: tuple[str, ...]
    clue: tuple[str, ...] = ()  # where it is given, to be shown with a violation


def _next_to(grid: Grid, cell: str, heading: int) -> str | None:
    return grid.links.at[cell].get(grid.walls[cell].get(heading, ""))


def stacked_in_regions(puzzle: Puzzle) -> Iterator[Comparison]:
    for room in rooms(puzzle):
        for cell in room:
            if (below := _next_to(puzzle.grid, cell, DOWN)) and below in room:
                yield Comparison(cell, (below,))


def round_arrows(puzzle: Puzzle) -> Iterator[Comparison]:
    for cell, clue in puzzle.clues("cells").items():
        if clue.heading is not None:
            target = _next_to(puzzle.grid, cell, clue.heading)
            others = tuple(other for other in puzzle.grid.neighbours[cell] if other != target)
            yield Comparison(target, others, (cell,))


@lru_cache(maxsize=4096)
def _above(values: Sequence[Value], mask: int) -> int:
    """The numbers that can be larger than a cell with these candidates; with none, all."""
    own = (values[index] for index in positions(mask & (1 << len(values)) - 1))
    least = min((value if isinstance(value, int) else -inf for value in own), default=-inf)
    return sum(1 << n for n, value in enumerate(values) if isinstance(value, int) and value > least)


@lru_cache(maxsize=4096)
def _below(values: Sequence[Value], mask: int) -> int:
    """All but the numbers that none of these is larger than."""
    numbers = [(value, 1 << n) for n, value in enumerate(values) if isinstance(value, int)]
    most = max(value for value, bit in numbers if bit & mask)
    return ~sum(bit for value, bit in numbers if value >= most)


@dataclass(frozen=True)
class Larger(Worded, DirectRule[Comparison]):
    """The larger cell holds a number. Any of the others may be empty."""

    wording: str
    comparisons: Callable[[Puzzle], Iterable[Comparison]]

    naming = "larger-{comparisons}"
    needs = ()

    def parts(self, puzzle: Puzzle) -> Iterable[Comparison]:
        return self.comparisons(puzzle)

    def check(self, part: Comparison, answer: Answer) -> Iterator[Violation]:
        values = answer[CELLS]
        why = f"By the clue at {part.clue[0]}, the" if part.clue else "The"
        if part.larger is None:
            yield Violation("larger", f"{why} largest number would be off the grid.", part.clue)
        elif not isinstance(top := values[part.larger], int):
            message = f"{why} cell {part.larger} needs a number."
            yield Violation("larger", message, (*part.clue, part.larger))
        elif rivals := [c for c in part.smaller if values[c] != VACANT and int(values[c]) >= top]:
            message = f"{why} number in {part.larger} must be larger than in {listed(rivals)}."
            yield Violation("larger", message, (*part.clue, part.larger, *rivals))

    def encode(self, part: Comparison, unknowns: Unknowns) -> None:
        if part.larger is None:
            unknowns.model.add([])
            return

        def options(cell: str) -> list[tuple[int, int]]:
            pairs = zip(unknowns.values(CELLS), unknowns.at(CELLS, cell), strict=True)
            return [(v, literal) for v, literal in pairs if isinstance(v, int) and literal != FALSE]

        highs = options(part.larger)
        unknowns.model.add([literal for _, literal in highs])
        for cell in part.smaller:
            lows, empty = options(cell), unknowns.equals(CELLS, cell, VACANT)
            for low, literal in paced(lows):
                unknowns.model.add([-literal, *(each for high, each in highs if high > low)])
            for high, literal in paced(highs):
                unknowns.model.add([-literal, empty, *(each for low, each in lows if low < high)])

    def scope(self, part: Comparison) -> tuple[str, Sequence[str]]:
        return CELLS, (part.larger, *part.smaller) if part.larger else ()

    def narrow(self, part: Comparison, candidates: Candidates) -> Narrowed:
        if part.larger is None:
            raise Contradiction
        values, masks = candidates.values[CELLS], candidates.masks[CELLS]
        tops = masks[part.larger] & _above(values, 0)
        for cell in part.smaller:
            tops &= _above(values, masks[cell])
        if not tops:
            raise Contradiction
        lower = _below(values, tops)
        news = [(CELLS, cell, lower) for cell in part.smaller if masks[cell] & ~lower]
        return news if tops == masks[part.larger] else [(CELLS, part.larger, tops), *news]
