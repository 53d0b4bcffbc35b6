"""Rules about a diagonal in each four-sided cell."""

from collections.abc import Iterator
from typing import NamedTuple

from solvers.answer import Answer
from solvers.clues.forms import Clue
from solvers.deadline import paced
from solvers.grids.graph import Graph
from solvers.grids.grid import Grid
from solvers.grids.memory import per_grid
from solvers.notation.entries import CELLS
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation, WholeGrid
from solvers.rules.wording import counted, listed
from solvers.sat.unknowns import Unknowns

FALLING, RISING = "\\", "/"  # from a cell's first corner, and from its second

Diagonal = tuple[str, str]  # a cell and a slant


@per_grid
def diagonals(grid: Grid) -> Graph:
    """The vertices, joined by both diagonals of each cell. An edge is a cell's name and a slant."""
    ends = {}
    for cell in paced(grid.cells):
        first, second, third, fourth = map(grid.vertex_names.__getitem__, grid.corners(cell))
        ends[cell + FALLING], ends[cell + RISING] = (first, third), (second, fourth)
    return Graph(tuple(grid.around), ends)


@per_grid
def _meetings(grid: Grid) -> dict[str, tuple[Diagonal, ...]]:
    at = diagonals(grid).at.items()
    return {vertex: tuple([(edge[:-1], edge[-1]) for edge in ways]) for vertex, ways in paced(at)}


class Meeting(NamedTuple):
    vertex: str
    number: int | None
    diagonals: tuple[Diagonal, ...]


class DiagonalsAtVertex(Rule[Meeting]):
    needs = ()
    text = "A number counts the diagonals that end at its circle."

    def parts(self, puzzle: Puzzle) -> Iterator[Meeting]:
        meetings = _meetings(puzzle.grid)
        for vertex, clue in puzzle.clues("vertices").items():
            if clue.numbers:
                yield Meeting(vertex, clue.number, meetings[vertex])

    def check(self, part: Meeting, answer: Answer) -> Iterator[Violation]:
        slants = answer[CELLS]
        found = sum([slants[cell] == slant for cell, slant in part.diagonals])
        if not found if part.number is None else found != part.number:
            need = "a diagonal" if part.number is None else counted(part.number, "diagonal")
            message = f"The circle at {part.vertex} needs {need}, but has {found or 'none'}."
            yield Violation("diagonal-count", message, (part.vertex,))

    def encode(self, part: Meeting, unknowns: Unknowns) -> None:
        literals = [unknowns.equals(CELLS, cell, slant) for cell, slant in part.diagonals]
        if part.number is None:
            unknowns.model.add(literals)
        else:
            unknowns.model.exactly(part.number, literals)

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != "vertices":
            return None
        meeting = _meetings(puzzle.grid)[place]
        return Clue(clue.symbol, (sum(answer[CELLS][cell] == slant for cell, slant in meeting),))


class NoDiagonalLoop(WholeGrid):
    needs = ()
    text = "The diagonals never form a closed loop."

    def _loops(self, grid: Grid, answer: Answer) -> Iterator[list[str]]:
        graph, slants = diagonals(grid), answer[CELLS]
        drawn = (f"{cell}{slant}" for cell, slant in slants.items())
        return graph.cycles(edge for edge in drawn if edge in graph.ends)

    def check(self, part: Grid, answer: Answer) -> Iterator[Violation]:
        for loop in self._loops(part, answer):
            cells = tuple(edge[:-1] for edge in loop)
            yield Violation("no-loop", f"The diagonals in {listed(cells)} form a loop.", cells)

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        """Only that no vertex has a loop right round it; `cuts` does the rest."""
        rim = {part.vertex_names[start] for outline in part.outlines for start, _ in outline}
        for vertex, meeting in paced(_meetings(part).items()):
            if vertex not in rim:
                unknowns.model.add([unknowns.equals(CELLS, *diagonal) for diagonal in meeting])

    def cuts(self, part: Grid, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        for loop in self._loops(part, answer):
            yield [-unknowns.equals(CELLS, edge[:-1], edge[-1]) for edge in loop]
