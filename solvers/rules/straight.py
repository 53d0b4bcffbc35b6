"""Rules about straight lines through the centres of cells, which start at clues."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from solvers.answer import Answer, State
from solvers.clues.forms import Clue
from solvers.deadline import checkpoint, paced
from solvers.grids.grid import Grid
from solvers.notation.lines import LINES, LINKED
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation
from solvers.rules.wording import counted, listed
from solvers.sat.claims import tie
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


@lru_cache(maxsize=8)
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


class StraightLines(Rule[Puzzle]):
    """A line passes straight through an empty cell, as thick as it came, and crosses no other."""

    needs = ()
    essential = True
    text = "A line runs straight from one circle to the next, and crosses no other line."

    def parts(self, puzzle: Puzzle) -> list[Puzzle]:
        return [puzzle]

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
                    tie(unknowns.model, one, other)
                for each in thick if axis[1:] else ():
                    if each[axis[0]] != each[axis[1]]:
                        tie(unknowns.model, each[axis[0]], each[axis[1]])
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


def _winds(puzzle: Puzzle, start: str) -> tuple[Spoke, ...]:
    """The empty cells that a line from this clue could cover, in each direction."""
    clues = puzzle.clues("cells")
    ways = spokes(puzzle.grid, start, clues)
    return tuple(way[:-1] if way[-1].cell in clues else way for way in ways)


def _covered(winds: tuple[Spoke, ...], answer: Answer) -> Iterator[Step]:
    for wind in winds:
        for step in wind:
            if not answer[LINES][step.edge]:
                break
            yield step


def _reaching(winds: tuple[Spoke, ...], unknowns: Unknowns) -> Iterator[tuple[Step, int]]:
    both, drawn = unknowns.model.both, unknowns.where(LINKED)
    for wind in winds:
        reached = TRUE
        for step in wind:
            reached = both(reached, drawn[step.edge])
            yield step, reached


@dataclass(frozen=True)
class RaysCover(Rule[Puzzle]):
    least: int = 1  # of the lines that use a white cell

    needs = ()
    essential = True

    @property
    def text(self) -> str:
        return (
            "Each line starts at a black cell, runs straight away from it and ends in a white "
            f"cell. Every white cell is used by {'exactly' if self.least else 'at most'} one line."
        )

    def parts(self, puzzle: Puzzle) -> list[Puzzle]:
        return [puzzle]

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        grid, clues = part.grid, part.clues("cells")
        uses = {cell: 0 for cell in grid.cells if cell not in clues}
        loose = {edge: None for edge, value in answer[LINES].items() if value}
        for start in clues:
            for step in _covered(_winds(part, start), answer):
                uses[step.cell] += 1
                loose.pop(step.edge, None)
        if loose:
            cells = tuple(dict.fromkeys(cell for edge in loose for cell in grid.beside[edge]))
            message = f"A line at {listed(cells)} does not run from a black cell over white ones."
            yield Violation("straight", message, cells)
        if bare := tuple(cell for cell, count in uses.items() if count < self.least):
            yield Violation("covered", f"No line from a black cell uses {listed(bare)}.", bare)
        if shared := tuple(cell for cell, count in uses.items() if count > 1):
            yield Violation("crossing", f"More than one line uses {listed(shared)}.", shared)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        grid, clues = part.grid, part.clues("cells")
        users: dict[str, list[int]] = {place: [] for place in (*grid.cells, *grid.links.ends)}
        for start in clues:
            for step, reached in _reaching(_winds(part, start), unknowns):
                users[step.cell].append(reached)
                users[step.edge].append(reached)
        for cell in paced(grid.cells):
            if cell not in clues:
                unknowns.model.between(self.least, 1, users[cell])
        for edge in paced(grid.links.ends):
            unknowns.model.add([-unknowns.holds(LINKED, edge), *users[edge]])


class Source(NamedTuple):
    cell: str
    number: int | None
    winds: tuple[Spoke, ...]


class RayLengths(Rule[Source]):
    needs = ()
    text = "A number counts the white cells that the lines from its cell use."

    def parts(self, puzzle: Puzzle) -> Iterator[Source]:
        for cell, clue in puzzle.clues("cells").items():
            if clue.numbers:
                yield Source(cell, clue.number, _winds(puzzle, cell))

    def check(self, part: Source, answer: Answer) -> Iterator[Violation]:
        cells = [step.cell for step in _covered(part.winds, answer)]
        if not cells if part.number is None else len(cells) != part.number:
            need = "a cell or more" if part.number is None else counted(part.number, "cell")
            message = f"The lines from {part.cell} must use {need}, but use {len(cells) or 'none'}."
            yield Violation("line-length", message, (part.cell, *cells))

    def encode(self, part: Source, unknowns: Unknowns) -> None:
        reached = [literal for _, literal in _reaching(part.winds, unknowns)]
        if part.number is None:
            unknowns.model.add(reached)
        else:
            unknowns.model.exactly(part.number, reached)

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != "cells" or not clue.numbers:
            return None
        return Clue(clue.symbol, (len(list(_covered(_winds(puzzle, place), answer))),))
