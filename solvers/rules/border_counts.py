"""Rules about how many borders lie round a cell or meet at a vertex. The rim is a border too."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import combinations

from solvers.answer import Answer
from solvers.clues.forms import Clue
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.grids.square import SquareGrid
from solvers.notation.lines import BORDERED
from solvers.puzzle import Puzzle
from solvers.rules.division import Region, division, inner_corners
from solvers.rules.regionwise import Clauses, EachRegion, RegionClues
from solvers.rules.rule import Worded
from solvers.rules.wording import counted
from solvers.sat.model import TRUE
from solvers.sat.unknowns import Unknowns


def _edges_at(grid: Grid, place: str) -> Iterable[str]:
    return grid.walls[place].values() if place in grid.walls else grid.fences.at[place]


def borders_at(grid: Grid, place: str, home: Mapping[str, Region]) -> int:
    sides = (grid.beside[edge] for edge in _edges_at(grid, place))
    return sum(not cells[1:] or home.get(cells[0]) is not home.get(cells[1]) for cells in sides)


def _between(grid: Grid, place: str, least: int, most: int, unknowns: Unknowns) -> Clauses:
    edges, inner = _edges_at(grid, place), grid.links.ends
    drawn = [unknowns.holds(BORDERED, edge) if edge in inner else TRUE for edge in edges]
    yield from map(list, combinations(drawn, max(len(drawn) - least + 1, 0)))
    yield from map(list, combinations([-each for each in drawn], min(most, len(drawn)) + 1))


class BordersRoundCell(RegionClues):
    name = "border-count"
    text = "A number says how many edges of its cell are borders. The grid's outline is one too."

    def reads(self, clue: Clue) -> bool:
        return bool(clue.numbers)

    def fault(self, puzzle: Puzzle, place: str, clue: Clue, home: Mapping[str, Region]) -> str:
        found = borders_at(puzzle.grid, place, home)
        wrong = not found if clue.number is None else found != clue.number
        return f"is {clue}, but its cell has {counted(found, 'border')}" * wrong

    def demands(self, puzzle: Puzzle, place: str, clue: Clue, unknowns: Unknowns) -> Clauses:
        sides = len(puzzle.grid.walls[place])
        least, most = (1, sides) if clue.number is None else (clue.number, clue.number)
        return _between(puzzle.grid, place, least, most, unknowns)

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != self.key:
            return None
        return Clue(clue.symbol, (borders_at(puzzle.grid, place, division(puzzle, answer).of),))


@dataclass(frozen=True)
class JunctionDots(Worded, RegionClues):
    """A dot marks a junction of so many borders, and no junction next to it goes unmarked."""

    wording: str
    counts: tuple[tuple[str, int], ...]  # each dot's symbol, with its number of borders

    name = "junction"
    key = "vertices"

    def reads(self, clue: Clue) -> bool:
        return True

    def _bare(self, puzzle: Puzzle, dot: str) -> list[str]:
        return [v for v in puzzle.grid.fences.at[dot].values() if v not in puzzle.clues(self.key)]

    def fault(self, puzzle: Puzzle, place: str, clue: Clue, home: Mapping[str, Region]) -> str:
        found, wanted = borders_at(puzzle.grid, place, home), dict(self.counts)[clue.symbol]
        if found != wanted:
            return f"needs {wanted} borders to meet at it, but has {found or 'none'}"
        busy = (v for v in self._bare(puzzle, place) if borders_at(puzzle.grid, v, home) > 2)
        return next((f"is next to {vertex}, a junction that has no dot" for vertex in busy), "")

    def demands(self, puzzle: Puzzle, place: str, clue: Clue, unknowns: Unknowns) -> Clauses:
        wanted = dict(self.counts)[clue.symbol]
        yield from _between(puzzle.grid, place, wanted, wanted, unknowns)
        for vertex in self._bare(puzzle, place):
            yield from _between(puzzle.grid, vertex, 0, 2, unknowns)

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Clauses:
        """None: a fault may lie beyond the regions at the dot, and the clauses leave none."""
        return ()


class NarrowRegions(EachRegion):
    name = "two-by-two"
    text = "No region covers a whole 2\N{MULTIPLICATION SIGN}2 block of cells."

    def fault(self, puzzle: Puzzle, region: Region) -> str:
        grid, within = puzzle.grid, set(region)
        full = any(within.issuperset(ring) for cell in region for ring in grid.rings_at[cell])
        if isinstance(grid, SquareGrid):
            return "covers a 2\N{MULTIPLICATION SIGN}2 block" * full
        return "surrounds a corner point" * full

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        for _, edges in paced(inner_corners(part.grid)):
            unknowns.model.add([unknowns.holds(BORDERED, edge) for edge in edges])
