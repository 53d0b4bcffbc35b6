"""Cells that hang together within a region, by their corners, or with the rim."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from solvers.answer import Answer, State
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.puzzle import Puzzle
from solvers.rules.connection import OneGroup, areas_of, is_inland
from solvers.rules.rule import Violation, WholeGrid
from solvers.rules.wording import listed
from solvers.sat.areas import restricted, rim_of
from solvers.sat.unknowns import Unknowns


@dataclass(frozen=True, eq=False)
class Web:
    neighbours: Mapping[str, Sequence[str]]  # for each of some cells, those that it is joined to


@dataclass(frozen=True)
class ConnectedInEachRegion(OneGroup[Web]):
    naming = "{state}-connected-in-each-region"

    @property
    def text(self) -> str:
        return f"The {self.state.noun}s of a region form one group, joined along edges within it."

    def parts(self, puzzle: Puzzle) -> Iterator[Web]:
        return (Web(restricted(cells, puzzle.grid.neighbours)) for cells in puzzle.regions)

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


@dataclass(frozen=True)
class ReachRim(WholeGrid):
    state: State

    naming = "{state}-reach-edge"
    needs = ()

    @property
    def text(self) -> str:
        return f"Each area of {self.state.name} cells reaches the edge of the grid."

    def check(self, part: Grid, answer: Answer) -> Iterator[Violation]:
        for area in areas_of(part, self.state, answer):
            if all(is_inland(part, cell) for cell in area):
                message = f"The {self.state.name} area at {area[0]} does not reach the edge."
                yield Violation("enclosed", message, tuple(area))

    def _opened(self, grid: Grid, area: Sequence[str], unknowns: Unknowns) -> list[list[int]]:
        ways_out = [unknowns.holds(self.state, cell) for cell in rim_of(grid.neighbours, area)]
        return [[-unknowns.holds(self.state, cell), *ways_out] for cell in area]

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        """Only for areas of one cell; `cuts` does the rest."""
        for cell in paced(part.cells):
            if is_inland(part, cell):
                unknowns.model.add(*self._opened(part, [cell], unknowns))

    def cuts(self, part: Grid, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        for fault in self.check(part, answer):
            yield from self._opened(part, fault.places, unknowns)
