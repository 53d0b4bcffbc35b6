"""Rules about straight lines through the centres of cells, from one clue to another."""

from collections.abc import Collection, Iterator
from itertools import combinations
from typing import NamedTuple

from solvers.answer import Answer, State
from solvers.deadline import checkpoint, paced
from solvers.grids.grid import Grid
from solvers.grids.memory import per_grid
from solvers.notation.lines import LINES, LINKED
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation, WholeBoard
from solvers.rules.wording import listed
from solvers.sat.model import TRUE
from solvers.sat.unknowns import Unknowns


class Step(NamedTuple):
    edge: str
    cell: str  # the one that the edge leads into


Spoke = tuple[Step, ...]


def spokes(grid: Grid, start: str, stops: Collection[str]) -> Iterator[Spoke]:
    """Each straight way out of a cell, into the first of `stops` or else as far as it goes."""
    checkpoint()
    walls, at = grid.walls, grid.links.at
    for heading, edge in walls[start].items():
        steps, cell = [], start
        while edge in at[cell]:
            cell = at[cell][edge]
            steps.append(Step(edge, cell))
            if cell in stops or cell == start:
                break
            edge = walls[cell].get(heading, "")
        if steps:
            yield tuple(steps)


@per_grid
def _axes(grid: Grid) -> dict[str, list[tuple[str, ...]]]:
    """Of each cell, the pairs of opposite edges; one alone if it faces the rim."""
    found, inner = {}, grid.links.ends
    for cell, walls in paced(grid.walls.items()):
        axes: dict[int, tuple[str, ...]] = {}
        for heading, edge in walls.items():
            if edge in inner:
                axes[heading % 180] = (*axes.get(heading % 180, ()), edge)
        found[cell] = list(axes.values())
    return found


def _endless(puzzle: Puzzle) -> dict[str, list[str]]:
    """By empty cell, the edges from which a line would come round over glued ones to no circle."""
    grid, clues = puzzle.grid, puzzle.clues("cells")
    glued = (cell for edge in grid.twins for cell in grid.beside[edge] if cell not in clues)
    return {c: [way[0].edge for way in spokes(grid, c, clues) if way[-1].cell == c] for c in glued}


class StraightLines(WholeBoard):
    """A line passes straight through an empty cell, as thick as it came, and crosses no other."""

    needs = ()
    essential = True
    text = "A line runs straight from one circle to the next, and crosses no other line."

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        drawn, axes, endless = answer[LINES], _axes(part.grid), _endless(part)
        met = {cell for edge, ends in part.grid.links.ends.items() if drawn[edge] for cell in ends}
        met.difference_update(part.clues("cells"))
        for cell in paced(filter(met.__contains__, axes)):
            used, broken = 0, False
            for axis in axes[cell]:
                if drawn[axis[0]] or drawn[axis[-1]]:
                    used += 1
                    broken |= len(axis) == 1 or drawn[axis[0]] != drawn[axis[1]]
            if broken:
                message = f"A line stops, turns or changes at {cell}, where there is no circle."
                yield Violation("straight", message, (cell,))
            elif used > 1:
                yield Violation("crossing", f"Lines cross at {cell}.", (cell,))
            elif cell in endless and any(map(drawn.get, endless[cell])):
                yield Violation("endless", f"The line through {cell} reaches no circle.", (cell,))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """One count need not be tied. That is 1, since clues reason with "none" and "two"."""
        add, clues = unknowns.model.add, part.clues("cells")
        bare, *thick = (
            unknowns.where(State(LINES, (count,), "line"))
            for count in unknowns.values(LINES)
            if count != 1
        )
        for cell, axes in paced(_axes(part.grid).items()):
            if cell in clues:
                continue
            free = []
            for axis in axes:
                one, other = bare[axis[0]], bare[axis[1]] if axis[1:] else TRUE
                if one == other == TRUE:
                    continue
                free.append(one)
                if one != other:
                    unknowns.model.tie(one, other)
                for each in thick if axis[1:] else ():
                    if each[axis[0]] != each[axis[1]]:
                        unknowns.model.tie(each[axis[0]], each[axis[1]])
            for pair in combinations(free, 2):
                add(pair)
        for edges in _endless(part).values():
            for edge in edges:
                add([bare[edge]])


class UnlikeEnds(Rule[tuple[str, Spoke]]):
    """No straight line joins two clues with the same symbol."""

    needs = ()
    text = "A line joins a white circle to a black one."

    def parts(self, puzzle: Puzzle) -> Iterator[tuple[str, Spoke]]:
        clues = puzzle.clues("cells")
        for cell, clue in clues.items():
            for way in spokes(puzzle.grid, cell, clues):
                end = way[-1].cell
                if cell < end and end in clues and clues[end].symbol == clue.symbol:
                    yield cell, way

    def check(self, part: tuple[str, Spoke], answer: Answer) -> Iterator[Violation]:
        start, way = part
        if all(answer[LINES][step.edge] for step in way):
            ends = start, way[-1].cell
            message = f"A line joins {listed(ends)}, which have the same colour."
            yield Violation("unlike-ends", message, ends)

    def encode(self, part: tuple[str, Spoke], unknowns: Unknowns) -> None:
        unknowns.model.add([-unknowns.holds(LINKED, step.edge) for step in part[1]])
