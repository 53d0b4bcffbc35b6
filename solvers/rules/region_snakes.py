"""Regions that are snakes, one cell wide."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations

from solvers.answer import Answer
from solvers.clues.cells import unblocked
from solvers.clues.forms import Clue
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.notation.lines import BORDERED, BORDERS
from solvers.puzzle import Puzzle
from solvers.rules.division import Region, division, inner_corners
from solvers.rules.regionwise import Clauses, EachRegion, RegionClues, borders_between
from solvers.sat.unknowns import Unknowns


def ways_on(grid: Grid, cell: str, region: Container[str]) -> list[int]:
    """The headings in which the region goes on from one of its cells."""
    return [heading for heading, other in grid.steps[cell].items() if other in region]


def joins_at(grid: Grid, cell: str, unknowns: Unknowns) -> dict[int, int]:
    border = borders_between(grid, unknowns)
    return {heading: -border[cell, other] for heading, other in grid.steps[cell].items()}


def _corner_touches(grid: Grid, region: Region) -> Iterator[tuple[str, str]]:
    within, near = set(region), grid.neighbours
    for cell in paced(region):
        for other in grid.touching[cell]:
            apart = other in within and cell < other and other not in near[cell]
            if apart and not within.intersection(near[cell], near[other]):
                yield cell, other


class SnakeRegions(EachRegion):
    name = "snake"
    text = (
        "Each region is a snake: one cell wide, at least two cells long, "
        "and never touching itself, not even at a corner."
    )

    def fault(self, puzzle: Puzzle, region: Region) -> str:
        within = set(region)
        counts = [len(ways_on(puzzle.grid, cell, within)) for cell in region]
        if max(counts) > 2 or 1 not in counts:
            return "is no snake, one cell wide with two ends"
        return "touches itself at a corner" * any(_corner_touches(puzzle.grid, region))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        for cell in paced(unblocked(part)):
            unknowns.model.between(1, 2, list(joins_at(part.grid, cell, unknowns).values()))
        for _, edges in paced(inner_corners(part.grid)):
            unknowns.model.add([unknowns.holds(BORDERED, edge) for edge in edges])

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Clauses:
        """Against the stretch between two cells that touch, wherever the snake goes beyond them."""
        grid, drawn, near = part.grid, answer[BORDERS], part.grid.neighbours
        border = borders_between(grid, unknowns)
        for region in division(part, answer).regions:
            for one, other in _corner_touches(grid, region):
                way = grid.links.route(one, other, lambda edge: not drawn[edge])
                round_corner = (-border[one, cell] for cell in near[one] if cell in near[other])
                yield [*(unknowns.holds(BORDERED, edge) for edge in way), *round_corner]
        yield from super().cuts(part, unknowns, answer)


@dataclass(frozen=True)
class SnakeEnds(RegionClues):
    end: str  # the symbol of a cell that is one
    middle: str

    needs = (SnakeRegions,)
    name = "snake-end"
    text = "A circle is an end of its snake, and a grey cell is not. Not every end has a circle."

    def reads(self, clue: Clue) -> bool:
        return clue.symbol in (self.end, self.middle)

    def fault(self, puzzle: Puzzle, place: str, clue: Clue, home: Mapping[str, Region]) -> str:
        count = len(ways_on(puzzle.grid, place, home[place]))
        if clue.symbol == self.end:
            return "must be an end of its snake" * (count > 1)
        return "must not be an end of its snake" * (count < 2)

    def demands(self, puzzle: Puzzle, place: str, clue: Clue, unknowns: Unknowns) -> Clauses:
        joins = list(joins_at(puzzle.grid, place, unknowns).values())
        if clue.symbol == self.end:
            return [[-one, -other] for one, other in combinations(joins, 2)]
        return map(list, combinations(joins, max(len(joins) - 1, 0)))
