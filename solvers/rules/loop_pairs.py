"""Rules about two loops that may cross each other. They need the `Ways` layer, and `Unbranched`."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from solvers.answer import Answer
from solvers.clues.cells import Cells, unclued
from solvers.deadline import paced
from solvers.grids.square import SquareGrid
from solvers.notation.lines import LINES, LINKED
from solvers.puzzle import Puzzle
from solvers.rules.counts import All
from solvers.rules.crossings import Unbranched, headings_at
from solvers.rules.rule import Violation, WholeBoard, Worded
from solvers.rules.strands import strands, ways_at
from solvers.rules.wording import counted, listed
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns


@dataclass(frozen=True)
class TwoLoops(Worded, WholeBoard):
    """Neither crosses itself."""

    wording: str

    needs = (Unbranched,)
    essential = True

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        loops = list(strands(part.grid, answer[LINES]))
        if not loops or not all(loop.closed for loop in loops):
            return
        if len(loops) != 2:
            message = f"The lines form {counted(len(loops), 'loop')}, not two."
            yield Violation("two-loops", message, min((loop.places for loop in loops), key=len))
        for loop in loops:
            if twice := tuple(cell for cell in loop.places if loop.cells[1:].count(cell) > 1):
                message = f"A loop crosses itself at {listed(twice)}."
                yield Violation("self-crossing", message, twice)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """Each line has one of two colours, and a cell has two lines of a colour or none."""
        model, links = unknowns.model, part.grid.links
        colours = unknowns.helpers[self] = dict[str, int](), dict[str, int]()
        for edge in paced(links.ends):
            drawn = unknowns.holds(LINKED, edge)
            for colour in colours:
                colour[edge] = FALSE if drawn == FALSE else model.variable()
            model.exactly(1, [-drawn, *(colour[edge] for colour in colours)])
        for own, other in (colours, colours[::-1]):
            model.add(list(own.values()))
            for cell, ways in paced(links.at.items()):
                lines = [own[edge] for edge in ways]
                model.at_most(2, lines)
                for line in lines:
                    model.add([-each if each == line else each for each in lines])
                walls = {h: edge for h, edge in part.grid.walls[cell].items() if edge in ways}
                for (h, one), (g, two) in combinations(walls.items(), 2):
                    # A loop that turns has its cell to itself.
                    for third in ways if (h - g) % 180 else ():
                        model.add([-own[one], -own[two], -other[third]])
        # The colours could be swapped, so the first line of all gets the first.
        earlier = FALSE
        for edge in paced(links.ends):
            model.add([-colours[1][edge], earlier])
            earlier = model.any_of([earlier, colours[0][edge]])

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        links, any_of, colours = part.grid.links, unknowns.model.any_of, unknowns.helpers[self]
        for found in colours:
            drawn = (edge for edge, literal in found.items() if literal in unknowns.found)
            loops = sorted(links.pieces(drawn), key=len, reverse=True)
            for index, loop in enumerate(loops if loops[1:] else ()):
                for colour in colours:
                    cells = loop[0], loops[0 if index else 1][0]
                    met = [any_of(colour[edge] for edge in links.at[cell]) for cell in cells]
                    yield [-met[0], -met[1], *(colour[edge] for edge in links.exits(loop))]


@dataclass(frozen=True)
class CrossedOrUnused(Worded, WholeBoard):
    wording: str
    cells: Cells

    needs = ()

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        ways = {cell: headings_at(part.grid, cell, answer) for cell in self.cells(part)}
        if half := tuple(cell for cell, own in ways.items() if 0 < len(own) < 4):
            message = f"Both loops must cross at {listed(half)}, or neither may go there."
            yield Violation("both-or-neither", message, half)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        for cell in self.cells(part):
            unknowns.model.tie_all(list(ways_at(part.grid, cell, unknowns).values()))


@dataclass(frozen=True)
class ChessboardBalance(Worded, WholeBoard):
    """Loops pass dark and light squares equally often, and two cross an even number of times.

    A search would not find that out.
    """

    wording: str
    crossings: Cells

    needs = (All, CrossedOrUnused)
    implied = True

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        yield from ()

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        grid = part.grid
        if type(grid) is not SquareGrid:
            return
        dark = {cell: sum(grid.position(cell)) % 2 == 0 for cell in grid.cells}
        surplus = sum(-1 if dark[cell] else 1 for cell in unclued(part))
        if surplus % 4:
            unknowns.model.add([])
        cells = list(self.crossings(part))
        used = [unknowns.model.any_of(ways_at(grid, cell, unknowns).values()) for cell in cells]
        tilting = [each if dark[cell] else -each for cell, each in zip(cells, used, strict=True)]
        unknowns.model.exactly(surplus // 2 + sum(not dark[cell] for cell in cells), tilting)
