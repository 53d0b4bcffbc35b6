"""Rules about the regions that a solver's borders make."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress
from operator import not_
from typing import Literal, NamedTuple

from solvers.answer import Answer
from solvers.clues.cells import blocked
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.grids.memory import per_grid
from solvers.notation.lines import BORDERED, BORDERS
from solvers.puzzle import Puzzle
from solvers.rules.rule import Violation, WholeBoard
from solvers.rules.wording import counted, listed
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns

Region = tuple[str, ...]  # each cell but the first is joined to an earlier one

JOINED, PARTED = 0b01, 0b10  # the masks of an edge that is settled


class Division(NamedTuple):
    regions: tuple[Region, ...]
    of: Mapping[str, Region]  # by cell; a black cell has none


def division(puzzle: Puzzle, answer: Answer) -> Division:
    drawn = answer[BORDERS]
    return _division(puzzle, tuple(compress(drawn, map(not_, drawn.values()))))


@lru_cache(maxsize=6)  # each rule, and each part of a hybrid, asks about the same answer in turn
def _division(puzzle: Puzzle, open_edges: tuple[str, ...]) -> Division:
    holes = set(blocked(puzzle))
    pieces = puzzle.grid.links.pieces(open_edges, lone=True)
    regions = tuple(tuple(cells) for cells in pieces if cells[0] not in holes)
    return Division(regions, {cell: region for region in regions for cell in region})


def edge_masks(grid: Grid, unknowns: Unknowns) -> dict[str, int]:
    """The candidates of the edges, as they were when the encoding began."""
    border, settled = unknowns.where(BORDERED), {FALSE: JOINED, TRUE: PARTED}
    return {edge: settled.get(border[edge], JOINED | PARTED) for edge in grid.links.ends}


def opened(grid: Grid, region: Sequence[str], unknowns: Unknowns) -> list[int]:
    """Literals of which one holds unless these cells are walled off from all others."""
    border = unknowns.where(BORDERED)
    return [-border[edge] for edge in grid.links.exits(region)]


def parted(grid: Grid, region: Sequence[str], unknowns: Unknowns, answer: Answer) -> list[int]:
    """Literals of which one holds unless these cells stay joined as they are in the answer."""
    seen, edges = {region[0]}, []
    for cell in region[1:]:
        ways = grid.links.at[cell].items()
        edges.append(next(edge for edge, to in ways if to in seen and not answer[BORDERS][edge]))
        seen.add(cell)
    return [unknowns.holds(BORDERED, edge) for edge in edges]


@per_grid
def inner_corners(grid: Grid) -> list[tuple[str, tuple[str, ...]]]:
    """Each vertex off the rim, with the edges that meet there."""
    inner, corners = grid.links.ends.keys(), paced(grid.fences.at.items())
    return [(vertex, tuple(ways)) for vertex, ways in corners if inner >= ways.keys()]


class WholeBorders(WholeBoard):
    needs = ()
    essential = True
    text = "Every border separates two different regions."

    def _strays(self, puzzle: Puzzle, answer: Answer) -> list[str]:
        region, drawn = division(puzzle, answer).of, answer[BORDERS]
        return [
            edge
            for edge, (one, other) in puzzle.grid.links.ends.items()
            if drawn[edge] and one in region and region[one] is region.get(other)
        ]

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        if strays := tuple(self._strays(part, answer)):
            message = f"The same region lies on both sides of the border at {listed(strays)}."
            yield Violation("stray-border", message, strays)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """Only that no border has a loose end; `cuts` does the rest."""
        add, border = unknowns.model.add, unknowns.where(BORDERED).__getitem__
        for _, edges in inner_corners(part.grid):
            borders = list(map(border, edges))
            if borders.count(TRUE) < 2:
                for index, here in enumerate(borders):
                    borders[index] = -here
                    add(borders)
                    borders[index] = here

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        links, drawn = part.grid.links, answer[BORDERS]
        for stray in self._strays(part, answer):
            way_round = links.route(*links.ends[stray], lambda edge: not drawn[edge])
            yield [
                -unknowns.holds(BORDERED, stray),
                *(unknowns.holds(BORDERED, e) for e in way_round),
            ]


@dataclass(frozen=True)
class CluesInEachRegion(WholeBoard):
    """A clue on an edge or a vertex counts for the region of the first cell that it touches."""

    count: int
    noun: str
    key: str = "cells"
    bound: Literal["exactly", "at least", "at most"] = "exactly"

    needs = ()

    @property
    def text(self) -> str:
        amount = {1: f"one {self.noun}", 2: f"two {self.noun}s"}
        wanted = amount.get(self.count, counted(self.count, self.noun))
        return f"Each region has {self.bound} {wanted}."

    def _wrong(self, puzzle: Puzzle, answer: Answer) -> Iterator[tuple[Region, int]]:
        firsts = [puzzle.grid.cells_at(place)[0] for place in puzzle.clues(self.key)]
        regions, region_of = division(puzzle, answer)
        counts = dict.fromkeys((region[0] for region in regions), 0)
        for cell in firsts:
            if cell in region_of:
                counts[region_of[cell][0]] += 1
        for region, found in zip(regions, counts.values(), strict=True):
            if found != self.count and self.bound != ("at most", "at least")[found > self.count]:
                yield region, found

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        for region, found in self._wrong(part, answer):
            message = (
                f"The region at {region[0]} needs {self.bound} {counted(self.count, self.noun)}, "
                f"but has {found or 'none'}."
            )
            yield Violation("clues-in-region", message, region)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """`cuts` is enough, though a rule about the clues' meaning usually leaves it little."""

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        grid, drawn = part.grid, answer[BORDERS]
        for region, found in self._wrong(part, answer):
            if found < self.count:
                yield opened(grid, region, unknowns)
                continue
            firsts = (grid.cells_at(place)[0] for place in part.clues(self.key))
            first, *others = [cell for cell in firsts if cell in region][: self.count + 1]
            ways = (grid.links.route(first, cell, lambda edge: not drawn[edge]) for cell in others)
            yield [unknowns.holds(BORDERED, edge) for way in ways for edge in way]


@dataclass(frozen=True)
class LargestRegion(WholeBoard):
    most: int

    needs = ()

    @property
    def text(self) -> str:
        return f"No region has more than {counted(self.most, 'cell')}."

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        for region in division(part, answer).regions:
            if len(region) > self.most:
                message = f"{self.text} The one at {region[0]} has {len(region)}."
                yield Violation("largest-region", message, region)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """Only that no cell is joined to too many others; `cuts` does the rest."""
        for ways in paced(part.grid.links.at.values()):
            unknowns.model.at_most(self.most - 1, [-unknowns.holds(BORDERED, e) for e in ways])

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        for region in division(part, answer).regions:
            if len(region) > self.most:
                yield parted(part.grid, region[: self.most + 1], unknowns, answer)
