"""The three sorts of rule about a division: on each region, on neighbours, and on clues.

Each is complete once it can find a fault, since the regions at fault are then cut as they stand.
That is slow, so a rule also says what it can in clauses. Those presume that borders are whole.
"""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import ClassVar

from solvers.answer import Answer
from solvers.clues.forms import Clue
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.notation.lines import BORDERED
from solvers.puzzle import Puzzle
from solvers.rules.division import Division, Region, division, opened, parted
from solvers.rules.rule import Violation, WholeBoard
from solvers.sat.unknowns import Unknowns

Clauses = Iterable[list[int]]


def borders_between(grid: Grid, unknowns: Unknowns) -> Mapping[tuple[str, str], int]:
    """For two neighbours, in either order, the literal that says a border parts them."""
    pairs, border = grid.links.between.items(), unknowns.where(BORDERED)
    return unknowns.model.once((borders_between, grid), lambda: {p: border[e] for p, e in pairs})


def otherwise(
    grid: Grid, regions: Iterable[Region], unknowns: Unknowns, answer: Answer
) -> list[int]:
    """Literals of which one holds unless these are all regions, as they are in the answer."""
    return [
        literal
        for region in regions
        for literal in opened(grid, region, unknowns) + parted(grid, region, unknowns, answer)
    ]


def neighbouring(grid: Grid, home: Mapping[str, Region]) -> list[tuple[Region, Region]]:
    pairs = {}
    for first, second in paced(grid.links.ends.values()):
        one, other = home.get(first), home.get(second)
        if one and other and one is not other:
            pairs[(one[0], other[0]) if one[0] < other[0] else (other[0], one[0])] = one, other
    return list(pairs.values())


class Regionwise(WholeBoard):
    name: ClassVar[str]
    needs: ClassVar[tuple[type, ...] | None] = ()

    @abstractmethod
    def faults(self, puzzle: Puzzle, regions: Division) -> Iterator[tuple[str, str, list[Region]]]:
        """Each is a message, the place of a clue or "", and the regions that are to blame."""

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        for message, place, regions in self.faults(part, division(part, answer)):
            places = [place, *(cell for region in regions for cell in region)]
            yield Violation(self.name, message, tuple(dict.fromkeys(filter(None, places))))

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Clauses:
        for _, _, regions in self.faults(part, division(part, answer)):
            yield otherwise(part.grid, regions, unknowns, answer)


class EachRegion(Regionwise):
    @abstractmethod
    def fault(self, puzzle: Puzzle, region: Region) -> str:
        """As in "The region at r1c1 ___", or "" if it has none."""

    def faults(self, puzzle: Puzzle, regions: Division) -> Iterator[tuple[str, str, list[Region]]]:
        for region in paced(regions.regions):
            if fault := self.fault(puzzle, region):
                yield f"The region at {region[0]} {fault}.", "", [region]


class Neighbours(Regionwise):
    @abstractmethod
    def clash(self, grid: Grid, one: Region, other: Region) -> str:
        """As in "They share an edge, and ___", or "" if they may."""

    def faults(self, puzzle: Puzzle, regions: Division) -> Iterator[tuple[str, str, list[Region]]]:
        for one, other in paced(neighbouring(puzzle.grid, regions.of)):
            if clash := self.clash(puzzle.grid, one, other):
                message = f"The regions at {one[0]} and {other[0]} share an edge, and {clash}."
                yield message, "", [one, other]


class RegionClues(Regionwise):
    """Each clue says something by itself, of the regions that it touches."""

    key: ClassVar[str] = "cells"

    def reads(self, clue: Clue) -> bool:
        return clue.number is not None

    @abstractmethod
    def fault(self, puzzle: Puzzle, place: str, clue: Clue, home: Mapping[str, Region]) -> str:
        """As in "The clue at r1c1 ___", or "" if it is met."""

    @abstractmethod
    def demands(self, puzzle: Puzzle, place: str, clue: Clue, unknowns: Unknowns) -> Clauses:
        """What else it adds may only define literals, so that a generator can withdraw the clue."""

    def own(self, puzzle: Puzzle) -> list[tuple[str, Clue]]:
        return [(place, clue) for place, clue in puzzle.clues(self.key).items() if self.reads(clue)]

    def faults(self, puzzle: Puzzle, regions: Division) -> Iterator[tuple[str, str, list[Region]]]:
        for place, clue in paced(self.own(puzzle)):
            if fault := self.fault(puzzle, place, clue, regions.of):
                cells = (cell for cell in puzzle.grid.cells_at(place) if cell in regions.of)
                touched = list(dict.fromkeys(regions.of[cell] for cell in cells))
                yield f"The clue at {place} {fault}.", place, touched

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        for place, clue in self.own(part):
            for clause in self.demands(part, place, clue, unknowns):
                unknowns.model.add(clause)
