"""Facts that follow from an answer, as layers of 0 and 1 that any rule can be about."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from solvers.answer import Answer, State
from solvers.notation.lines import EDGES, FENCED, LINES, enclosed
from solvers.puzzle import Puzzle
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns


class Derived(ABC):
    """Like a rule's `check` and `encode`, the two methods share no logic."""

    name: str

    @abstractmethod
    def derive(self, puzzle: Puzzle, answer: Answer) -> Mapping[str, bool]: ...

    @abstractmethod
    def define(self, puzzle: Puzzle, unknowns: Unknowns) -> Mapping[str, int]:
        """For each place, a literal that is true exactly when `derive` says so."""


class Visits(Derived):
    name = "visits"

    def derive(self, puzzle: Puzzle, answer: Answer) -> Mapping[str, bool]:
        drawn = answer[LINES].__getitem__
        return {cell: any(map(drawn, ways)) for cell, ways in puzzle.grid.links.at.items()}

    def define(self, puzzle: Puzzle, unknowns: Unknowns) -> Mapping[str, int]:
        return {
            cell: -unknowns.model.all_of(unknowns.equals(LINES, edge, 0) for edge in ways)
            for cell, ways in puzzle.grid.links.at.items()
        }


class Enclosure(Derived):
    """Of a loop on the edges. Its clauses also rule out every line that is no set of loops."""

    name = "enclosure"

    def derive(self, puzzle: Puzzle, answer: Answer) -> Mapping[str, bool]:
        return enclosed(puzzle.grid, answer[EDGES])

    def define(self, puzzle: Puzzle, unknowns: Unknowns) -> Mapping[str, int]:
        model = unknowns.model
        inside = {cell: model.variable() for cell in puzzle.grid.cells}
        for edge, cells in puzzle.grid.beside.items():
            drawn = unknowns.holds(FENCED, edge)
            one, other = inside[cells[0]], inside[cells[1]] if cells[1:] else FALSE
            for a, b in ((one, other), (-one, -other)):
                model.add([-drawn, a, b])
                model.add([drawn, -a, b])
        return inside


VISITED = State(Visits.name, (1,), "visited")
UNVISITED = State(Visits.name, (0,), "unvisited")
INSIDE = State(Enclosure.name, (1,), "inside")
OUTSIDE_THE_LOOP = State(Enclosure.name, (0,), "outside")
