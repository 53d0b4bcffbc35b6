"""Cells that hang together within a region, or by their corners."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from solvers.answer import Answer, State
from solvers.deadline import checkpoint, paced
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation
from solvers.rules.wording import listed
from solvers.sat.areas import OneArea
from solvers.sat.unknowns import Unknowns


@dataclass(frozen=True, eq=False)
class Web:
    near: Mapping[str, Sequence[str]]  # for each of some cells, those that it is joined to


@dataclass(frozen=True)
class _OneGroup(Rule[Web]):
    """Having no such cells at all is allowed."""

    state: State

    @abstractmethod
    def violation(self, stray: list[str]) -> Violation: ...

    def _groups(self, part: Web, answer: Answer) -> list[list[str]]:
        values, wanted = answer[self.state.layer], self.state.values
        left = {cell: None for cell in part.near if values[cell] in wanted}
        groups = []
        while left:
            checkpoint()
            group = [left.popitem()[0]]
            for cell in group:
                for other in part.near[cell]:
                    if other in left:
                        del left[other]
                        group.append(other)
            groups.append(group)
        return sorted(groups, key=len, reverse=True)

    def check(self, part: Web, answer: Answer) -> Iterator[Violation]:
        if stray := [cell for group in self._groups(part, answer)[1:] for cell in group]:
            yield self.violation(stray)

    def _clauses(self, part: Web, unknowns: Unknowns) -> OneArea:
        def build() -> OneArea:
            inside = {cell: unknowns.holds(self.state, cell) for cell in paced(part.near)}
            return OneArea(unknowns.model, part.near, inside)

        return unknowns.model.once((self, part), build)

    def encode(self, part: Web, unknowns: Unknowns) -> None:
        """Only that a cell with no neighbour is the only one; `cuts` does the rest."""
        self._clauses(part, unknowns).forbid_lone_nodes()

    def cuts(self, part: Web, unknowns: Unknowns, answer: Answer) -> Iterable[list[int]]:
        groups = self._groups(part, answer)
        return self._clauses(part, unknowns).cuts(groups) if groups[1:] else ()


@dataclass(frozen=True)
class ConnectedInEachRegion(_OneGroup):
    @property
    def text(self) -> str:
        return f"The {self.state.noun}s of a region form one group, joined along edges within it."

    def parts(self, puzzle: Puzzle) -> Iterator[Web]:
        neighbours = puzzle.grid.neighbours
        for cells in puzzle.regions:
            own = set(cells)
            yield Web({cell: [o for o in neighbours[cell] if o in own] for cell in paced(cells)})

    def violation(self, stray: list[str]) -> Violation:
        message = (
            f"The {self.state.noun}s of a region must form one group. "
            f"Cut off from the others in their region: {listed(stray)}."
        )
        return Violation("connected-in-region", message, tuple(stray))


@dataclass(frozen=True)
class DiagonallyConnected(_OneGroup):
    @property
    def text(self) -> str:
        return f"All {self.state.noun}s hang together, along edges or at corners."

    def parts(self, puzzle: Puzzle) -> list[Web]:
        return [Web(puzzle.grid.touching)]

    def violation(self, stray: list[str]) -> Violation:
        message = f"{self.text} Cut off from the rest: {listed(stray)}."
        return Violation("diagonally-connected", message, tuple(stray))
