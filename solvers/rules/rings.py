"""Clues about the ring of cells that touch a cell."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from solvers.answer import Answer, State
from solvers.clues.forms import Clue
from solvers.grids.grid import Grid, heading_of
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation
from solvers.rules.wording import listed
from solvers.sat.tables import one_pattern
from solvers.sat.unknowns import Unknowns

Lengths = tuple[int | None, ...]


class CluedRing(NamedTuple):
    grid: Grid
    cell: str
    lengths: Lengths


@dataclass(frozen=True)
class RingRuns(Rule[CluedRing]):
    """The numbers are the lengths of the runs round their cell, in any order."""

    state: State

    naming = "ring-runs"
    needs = ()

    @property
    def text(self) -> str:
        return (
            f"The numbers in a cell give the lengths of the runs of {self.state.name} cells in the "
            "ring of cells that touch it, in any order; the edge of the grid breaks the ring. "
            "A 0 means that there is no run. A ? stands for one run of any length, "
            "but a ? on its own may also be 0."
        )

    def parts(self, puzzle: Puzzle) -> Iterator[CluedRing]:
        clues = puzzle.clues("cells").items()
        return (CluedRing(puzzle.grid, cell, clue.numbers) for cell, clue in clues if clue.numbers)

    def _runs(self, grid: Grid, cell: str, answer: Answer) -> list[int]:
        ring = [other for other in grid.touching[cell] if self.state.holds(answer, other)]
        return sorted(map(len, grid.groups(ring))) or [0]

    def check(self, part: CluedRing, answer: Answer) -> Iterator[Violation]:
        runs = self._runs(part.grid, part.cell, answer)
        stated = Counter(length for length in part.lengths if length is not None)
        if len(runs) != len(part.lengths) or stated - Counter(runs):
            found = (
                f"no {self.state.noun}"
                if runs == [0]
                else f"{'runs' if runs[1:] else 'a run'} of {listed(list(map(str, runs)))}"
            )
            wanted = listed(Clue(numbers=part.lengths).words)
            message = f"The clue at {part.cell} says {wanted}, but has {found} round it."
            yield Violation("ring", message, (part.cell, *part.grid.touching[part.cell]))

    def encode(self, part: CluedRing, unknowns: Unknowns) -> None:
        model, grid, centre = unknowns.model, part.grid, part.grid.centre(part.cell)
        ring = sorted(grid.touching[part.cell], key=lambda c: heading_of(centre, grid.centre(c)))
        joined = tuple(ring[at - 1] in grid.neighbours[cell] for at, cell in enumerate(ring))
        inside = unknowns.where(self.state)
        one_pattern(model, [inside[cell] for cell in ring], _patterns(joined, part.lengths))

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != "cells" or not clue.numbers:
            return None
        return Clue(clue.symbol, tuple(self._runs(puzzle.grid, place, answer)))


@lru_cache(maxsize=1024)
def _patterns(joined: tuple[bool, ...], lengths: Lengths) -> list[tuple[bool, ...]]:
    """The ways to fill a ring. `joined` says of each place whether it adjoins the one before."""
    return [
        pattern
        for runs, patterns in _by_runs(joined).items()
        if len(runs) == len(lengths)
        and any(
            all(length in (None, run) for length, run in zip(lengths, order, strict=True))
            for order in permutations(runs)
        )
        for pattern in patterns
    ]


@lru_cache(maxsize=64)
def _by_runs(joined: tuple[bool, ...]) -> dict[tuple[int, ...], list[tuple[bool, ...]]]:
    # Each filling so far, with its runs in order.
    fillings: list[tuple[tuple[bool, ...], tuple[int, ...]]] = [((), ())]
    for at, adjoins in enumerate(joined):
        longer = []
        for pattern, runs in fillings:
            goes_on = at and adjoins and pattern[-1]
            longer.append(((*pattern, False), runs))
            longer.append(((*pattern, True), (*runs[:-1], runs[-1] + 1) if goes_on else (*runs, 1)))
        fillings = longer
    found: dict[tuple[int, ...], list[tuple[bool, ...]]] = {}
    for pattern, runs in fillings:
        wraps = len(runs) > 1 and joined[0] and pattern[0] and pattern[-1]
        closed = (runs[0] + runs[-1], *runs[1:-1]) if wraps else runs
        found.setdefault(tuple(sorted(closed)) or (0,), []).append(pattern)
    return found
