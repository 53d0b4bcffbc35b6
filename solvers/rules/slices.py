"""Cutting right across the grid, so as to sort circles by their colour."""

from collections.abc import Iterator
from itertools import combinations

from solvers.answer import Answer
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.notation.lines import BORDERED, BORDERS
from solvers.puzzle import Puzzle
from solvers.rules.division import Region, division, inner_corners
from solvers.rules.regionwise import Clauses, EachRegion
from solvers.rules.rule import Violation, WholeGrid
from solvers.sat.unknowns import Unknowns

_NEAR = 6  # steps; cuts part the circles that lie further from each other


class StraightBorders(WholeGrid):
    needs = ()
    essential = True
    text = "Every border runs straight from one side of the grid to the other."

    def check(self, part: Grid, answer: Answer) -> Iterator[Violation]:
        for vertex, edges in paced(inner_corners(part)):
            x, y = part.points[vertex]
            drawn = {part.points[edge] for edge in edges if answer[BORDERS][edge]}
            if any((2 * x - u, 2 * y - v) not in drawn for u, v in drawn):
                message = f"A border ends or turns at {vertex}."
                yield Violation("straight-border", message, (vertex,))

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        for _, edges in paced(inner_corners(part)):
            for pair in combinations(edges, 2):
                if set(part.beside[pair[0]]).isdisjoint(part.beside[pair[1]]):
                    unknowns.model.tie(*(-unknowns.holds(BORDERED, edge) for edge in pair))


class OneColourInRegion(EachRegion):
    name = "one-colour"
    text = "All the circles in a region have the same colour."

    def fault(self, puzzle: Puzzle, region: Region) -> str:
        clues = puzzle.clues("cells")
        return "has circles of both colours" * (len({clues[c] for c in region if c in clues}) > 1)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """A border crosses the way from each circle to the nearest ones of another colour."""
        links, clues = part.grid.links, part.clues("cells")
        for start, clue in clues.items():
            ways: dict[str, list[int]] = {start: []}
            queue = [start]
            for cell in queue:
                for edge, other in links.at[cell].items():
                    if other not in ways and len(ways[cell]) < _NEAR:
                        ways[other] = [*ways[cell], unknowns.holds(BORDERED, edge)]
                        if other not in clues:
                            queue.append(other)
                        elif clues[other] != clue:
                            unknowns.model.add(ways[other])

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Clauses:
        clues, drawn = part.clues("cells"), answer[BORDERS]
        for region in division(part, answer).regions:
            held = [cell for cell in region if cell in clues]
            for cell in (cell for cell in held if clues[cell] != clues[held[0]]):
                way = part.grid.links.route(held[0], cell, lambda edge: not drawn[edge])
                yield [unknowns.holds(BORDERED, edge) for edge in way]
