"""Facts that follow from an answer, as layers of 0 and 1 that any rule can be about."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass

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
        layer = self.line.layer
        return {
            node: -unknowns.model.all_of([unknowns.equals(layer, edge, 0) for edge in ways])
            for node, ways in paced(graph_of(self.line, puzzle.grid).at.items())
        }


class Gaps(Derived):
    """The cells that have neither a line nor a clue. It comes after `Visits`."""

    name = "gaps"

    def derive(self, puzzle: Puzzle, answer: Answer) -> Mapping[str, bool]:
        clues = puzzle.clues("cells")
        return {cell: not on and cell not in clues for cell, on in answer[Visits.name].items()}

    def define(self, puzzle: Puzzle, unknowns: Unknowns) -> Mapping[str, int]:
        gaps = {cell: unknowns.holds(UNVISITED, cell) for cell in paced(puzzle.grid.cells)}
        return gaps | dict.fromkeys(puzzle.clues("cells"), FALSE)


class Turns(Derived):
    """The cells in which a loop turns. Its clauses also rule out loose ends."""

    name = "turns"

    def derive(self, puzzle: Puzzle, answer: Answer) -> Mapping[str, bool]:
        drawn, turns = answer[LINES].get, {}
        for cell, walls in paced(puzzle.grid.walls.items()):
            ways = [heading for heading, edge in walls.items() if drawn(edge)]
            turns[cell] = len(ways) == 2 and abs(ways[0] - ways[1]) != 180
        return turns

    def define(self, puzzle: Puzzle, unknowns: Unknowns) -> Mapping[str, int]:
        model, grid, turns = unknowns.model, puzzle.grid, {}
        drawn = {edge: unknowns.holds(LINKED, edge) for edge in paced(grid.links.ends)}
        for cell, walls in paced(grid.walls.items()):
            turn = turns[cell] = model.variable()
            ways = {heading: drawn.get(edge, FALSE) for heading, edge in walls.items()}
            for heading, way in ways.items():
                back = ways.get((heading + 180) % 360, FALSE)
                model.add([turn, -way, back])
                if heading < 180:
                    model.add([-turn, -way, -back])
                    model.add([-turn, *(each for h, each in ways.items() if h % 180 != heading)])
        return turns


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
            _separate(model, drawn, one, other)
        return inside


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
        for edge, (one, other) in paced(grid.fences.ends.items()):
            drawn = unknowns.holds(LINKED, edge) if edge in grid.links.ends else FALSE
            _separate(model, drawn, inside[one], inside[other])
        return inside | {
            cell: model.all_of([inside[names[corner]] for corner in grid.corners(cell)])
            for cell in paced(grid.cells)
        }


def _separate(model: Model, drawn: int, one: int, other: int) -> None:
    """The two sides of an edge differ exactly when it is drawn."""
    for a, b in ((one, other), (-one, -other)):
        model.add([-drawn, a, b])
        model.add([drawn, -a, b])


VISITED = State(Visits.name, (1,), "visited")
UNVISITED = State(Visits.name, (0,), "unvisited")
INSIDE = State(Enclosure.name, (1,), "inside")
UNUSED = State(Gaps.name, (1,), "unused")
TURNING = State(Turns.name, (1,), "turning", "turn")
ENCIRCLED = State(Encirclement.name, (1,), "inside")
UNENCIRCLED = State(Encirclement.name, (0,), "outside")
