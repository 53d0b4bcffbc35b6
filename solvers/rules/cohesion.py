"""Cells that hang together within a region, or by their corners."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from solvers.deadline import paced
from solvers.puzzle import Puzzle
from solvers.rules.connection import OneGroup
from solvers.rules.rule import Violation
from solvers.rules.wording import listed


@dataclass(frozen=True, eq=False)
class Web:
    neighbours: Mapping[str, Sequence[str]]  # for each of some cells, those that it is joined to


@dataclass(frozen=True)
class ConnectedInEachRegion(OneGroup[Web]):
    @property
    def text(self) -> str:
        return f"The {self.state.noun}s of a region form one group, joined along edges within it."

    def parts(self, puzzle: Puzzle) -> Iterator[Web]:
        neighbours = puzzle.grid.neighbours
        for cells in puzzle.regions:
            own = set(cells)
            yield Web({cell: [o for o in neighbours[cell] if o in own] for cell in paced(cells)})

    def violation(self, groups: int, stray: list[str]) -> Violation:
        message = (
            f"The {self.state.noun}s of a region must form one group. "
            f"Cut off from the others in their region: {listed(stray)}."
        )
        return Violation("connected-in-region", message, tuple(stray))


@dataclass(frozen=True)
class DiagonallyConnected(OneGroup[Web]):
    @property
    def text(self) -> str:
        return f"All {self.state.noun}s hang together, along edges or at corners."

    def parts(self, puzzle: Puzzle) -> list[Web]:
        return [Web(puzzle.grid.touching)]

    def violation(self, groups: int, stray: list[str]) -> Violation:
        message = f"{self.text} Cut off from the rest: {listed(stray)}."
        return Violation("diagonally-connected", message, tuple(stray))
