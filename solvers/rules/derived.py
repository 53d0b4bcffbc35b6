"""Facts that follow from an answer, as layers of 0 and 1 that any rule can be about."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache

from solvers.answer import Answer, State
from solvers.deadline import paced
from solvers.grids.graph import Graph
from solvers.grids.grid import Grid
from solvers.notation.lines import EDGES, FENCED, LINES, LINKED, enclosed
from solvers.puzzle import Puzzle
from solvers.sat.model import FALSE, Model
from solvers.sat.unknowns import Unknowns


class Derived(ABC):
    """Like a rule's `check` and `encode`, the two methods share no logic."""

    name: str

    @abstractmethod
    def derive(self, puzzle: Puzzle, answer: Answer) -> Mapping[str, bool]: ...

    @abstractmethod
    def define(self, puzzle: Puzzle, unknowns: Unknowns) -> Mapping[str, int]:
        """For each place, a literal that is true exactly when `derive` says so."""


class _OnDemand(dict[str, int]):
    """Literals by place, of which each is made when a rule first looks it up."""

    def __init__(self, make: Callable[[str], int]) -> None:
        self._make = make

    def __missing__(self, place: str) -> int:
        literal = self[place] = self._make(place)
        return literal


def graph_of(state: State, grid: Grid) -> Graph:
    """Where `LINKED` lines run, through centres, or `FENCED` ones, along the grid lines."""
    return grid.fences if state.layer == EDGES else grid.links


@dataclass(frozen=True)
class Visits(Derived):
    """The cells that a line reaches, or for one along the grid lines, the vertices."""

    line: State = LINKED

    name = "visits"

    def derive(self, puzzle: Puzzle, answer: Answer) -> Mapping[str, bool]:
        graph = graph_of(self.line, puzzle.grid)
        visited = dict.fromkeys(graph.nodes, False)
        for edge, drawn in answer[self.line.layer].items():
            if drawn:
                one, other = graph.ends[edge]
                visited[one] = visited[other] = True
        return visited

    def define(self, puzzle: Puzzle, unknowns: Unknowns) -> Mapping[str, int]:
        model, at = unknowns.model, graph_of(self.line, puzzle.grid).at
        bare = unknowns.where(replace(self.line, values=(0,))).__getitem__
        return {node: -model.all_of(map(bare, ways)) for node, ways in paced(at.items())}


class Gaps(Derived):
    """The cells that have neither a line nor a clue. It comes after `Visits`."""

    name = "gaps"

    def derive(self, puzzle: Puzzle, answer: Answer) -> Mapping[str, bool]:
        clues = puzzle.clues("cells")
        return {cell: not on and cell not in clues for cell, on in answer[Visits.name].items()}

    def define(self, puzzle: Puzzle, unknowns: Unknowns) -> Mapping[str, int]:
        visited = unknowns.where(VISITED)
        gaps = {cell: -visited[cell] for cell in puzzle.grid.cells}
        return gaps | dict.fromkeys(puzzle.clues("cells"), FALSE)


class Turns(Derived):
    """The cells in which a loop turns, if it has no loose end and no fork."""

    name = "turns"

    def derive(self, puzzle: Puzzle, answer: Answer) -> Mapping[str, bool]:
        drawn, turns = answer[LINES].get, {}
        for cell, walls in paced(puzzle.grid.walls.items()):
            ways = [heading for heading, edge in walls.items() if drawn(edge)]
            turns[cell] = len(ways) == 2 and abs(ways[0] - ways[1]) != 180
        return turns

    def define(self, puzzle: Puzzle, unknowns: Unknowns) -> Mapping[str, int]:
        grid, add, linked = puzzle.grid, unknowns.model.add, unknowns.where(LINKED)
        variable = unknowns.model.variable
        drawn = {edge: linked[edge] for edge in grid.links.ends}.get

        def turning(cell: str) -> int:
            walls, turn = grid.walls[cell], variable()
            ways = [drawn(edge, FALSE) for edge in walls.values()]
            for ahead, back, aside in _axes(tuple(walls)):
                one, other = ways[ahead], FALSE if back is None else ways[back]
                add((turn, -one, other))
                add((turn, one, -other))
                add((-turn, -one, -other))
                add([-turn, *map(ways.__getitem__, aside)])
            return turn

        return _OnDemand(turning)


@cache
def _axes(headings: tuple[int, ...]) -> list[tuple[int, int | None, list[int]]]:
    """As indices: each heading that no earlier one is opposite to, its opposite, and the rest."""
    found = []
    for axis in dict.fromkeys(heading % 180 for heading in headings):
        ahead, *back = (n for n, heading in enumerate(headings) if heading % 180 == axis)
        aside = [n for n, heading in enumerate(headings) if heading % 180 != axis]
        found.append((ahead, next(iter(back), None), aside))
    return found


@dataclass(frozen=True)
class Enclosure(Derived):
    """Of a loop on the edges. Its clauses also rule out every line that is no set of loops.

    If it is there only for the sake of that, it is `spare`, and easy boards do without it.
    """

    spare: bool = field(default=False, compare=False)

    name = "enclosure"

    def derive(self, puzzle: Puzzle, answer: Answer) -> Mapping[str, bool]:
        return enclosed(puzzle.grid, answer[EDGES])

    def define(self, puzzle: Puzzle, unknowns: Unknowns) -> Mapping[str, int]:
        model, drawn = unknowns.model, unknowns.where(FENCED)

        @cache
        def whole() -> dict[str, int]:
            inside = {cell: model.variable() for cell in puzzle.grid.cells}
            for edge, cells in paced(puzzle.grid.beside.items()):
                other = inside[cells[1]] if len(cells) > 1 else FALSE
                _separate(model, drawn[edge], inside[cells[0]], other)
            return inside

        return _OnDemand(lambda cell: whole()[cell]) if self.spare and model.skimps() else whole()


class Encirclement(Derived):
    """The vertices and the whole cells that lie inside a loop through centres.

    Its clauses also rule out every line that is no set of loops.
    """

    name = "encirclement"

    def derive(self, puzzle: Puzzle, answer: Answer) -> Mapping[str, bool]:
        grid, drawn = puzzle.grid, answer[LINES].get
        queue = [grid.vertex_names[min(grid.vertex_names)]]
        inside = dict.fromkeys(queue, False)
        for vertex in queue:
            for edge, other in grid.fences.at[vertex].items():
                if other not in inside:
                    inside[other] = inside[vertex] != bool(drawn(edge))
                    queue.append(other)
        beyond = {cell for vertex in queue if not inside[vertex] for cell in grid.around[vertex]}
        return inside | {cell: cell not in beyond for cell in grid.cells}

    def define(self, puzzle: Puzzle, unknowns: Unknowns) -> Mapping[str, int]:
        model, grid = unknowns.model, puzzle.grid
        names = grid.vertex_names
        inside = {names[start]: FALSE for start, _ in min(grid.outlines, key=min)}
        inside |= {vertex: model.variable() for vertex in names.values() if vertex not in inside}
        drawn, inner = unknowns.where(LINKED), grid.links.ends
        for edge, (one, other) in paced(grid.fences.ends.items()):
            _separate(model, drawn[edge] if edge in inner else FALSE, inside[one], inside[other])
        cells = _OnDemand(lambda cell: model.all_of([inside[names[c]] for c in grid.corners(cell)]))
        cells.update(inside)
        return cells


def _separate(model: Model, drawn: int, one: int, other: int) -> None:
    """The two sides of an edge differ exactly when it is drawn."""
    add = model.add
    add((-drawn, one, other))
    add((drawn, -one, other))
    add((-drawn, -one, -other))
    add((drawn, one, -other))


VISITED = State(Visits.name, (1,), "visited")
UNVISITED = State(Visits.name, (0,), "unvisited")
INSIDE = State(Enclosure.name, (1,), "inside")
UNUSED = State(Gaps.name, (1,), "unused")
TURNING = State(Turns.name, (1,), "turning", "turn")
ENCIRCLED = State(Encirclement.name, (1,), "inside")
UNENCIRCLED = State(Encirclement.name, (0,), "outside")
