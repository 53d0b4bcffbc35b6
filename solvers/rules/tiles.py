"""Regions that can have so few shapes that every one that fits the grid is listed."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeVar

from solvers.answer import Answer
from solvers.clues.cells import unblocked
from solvers.clues.forms import Clue
from solvers.deadline import checkpoint, paced
from solvers.grids import tiled
from solvers.grids.angles import likeness
from solvers.grids.figures import Silhouette, figure_of, groups_within, silhouette
from solvers.grids.grid import Grid
from solvers.notation.lines import BORDERED
from solvers.puzzle import Puzzle
from solvers.rules.covers import Covers, cells_in, lay
from solvers.rules.division import Region, division
from solvers.rules.rectangles import sides_of
from solvers.rules.regionwise import Clauses, EachRegion, Neighbours, RegionClues, borders_between
from solvers.rules.rule import Worded
from solvers.rules.wording import counted
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns

T = TypeVar("T", bound=Hashable)


def kinds_at(
    grid: Grid, cell: str, kind: Callable[[Grid, Region], T], unknowns: Unknowns
) -> Mapping[T, int]:
    """For each kind of tile that a `Tiled` rule can put on a cell, a literal that says so."""
    model = unknowns.model

    def build() -> dict[T, int]:
        found: dict[T, list[int]] = {}
        known: dict[int, T] = model.once(kind, dict)
        for tile, chosen in paced(unknowns.helpers[Tiled].get(cell, ())):
            if chosen not in known:
                known[chosen] = kind(grid, tile)
            found.setdefault(known[chosen], []).append(chosen)
        return {each: model.any_of(chosen) for each, chosen in found.items()}

    return model.once((kind, cell), build)


def shape_of(grid: Grid, region: Region) -> Silhouette:
    if isinstance(grid, tiled.Tiled):
        return likeness(grid, region)
    return silhouette(figure_of(grid, region))


class Tiled(EachRegion):
    """It comes before the rules about its tiles, which have only their cuts without it."""

    @abstractmethod
    def tiles(self, puzzle: Puzzle) -> Iterable[Region]: ...

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        unknowns.helpers[Tiled] = lay(part, self.tiles(part), unknowns)


@dataclass(frozen=True)
class RegionsOfArea(Tiled):
    area: int

    name = "region-size"

    @property
    def text(self) -> str:
        return f"Each region has exactly {counted(self.area, 'cell')}."

    def fault(self, puzzle: Puzzle, region: Region) -> str:
        return f"needs {self.area} cells, but has {len(region)}" * (len(region) != self.area)

    def tiles(self, puzzle: Puzzle) -> Iterable[Region]:
        return groups_within(puzzle.grid, list(unblocked(puzzle)), self.area)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        if len(list(unblocked(part))) % self.area:  # which a search would take ages to see
            unknowns.model.add([])
        if self.area == 2:
            unknowns.helpers[Tiled] = _pair_off(part, unknowns)
        else:
            super().encode(part, unknowns)


def _pair_off(puzzle: Puzzle, unknowns: Unknowns) -> Covers:
    """A tile of two cells needs no literal but that of the edge between them."""
    covers: Covers = {cell: [] for cell in unblocked(puzzle)}
    border = borders_between(puzzle.grid, unknowns)
    for (one, other), parting in border.items():
        if one < other and one in covers and other in covers:
            covers[one].append(laid := ((one, other), -parting))
            covers[other].append(laid)
    for tiles in paced(covers.values()):
        unknowns.model.exactly(1, [joined for _, joined in tiles])
    return covers


@dataclass(frozen=True)
class RectanglesOf(Worded, Tiled):
    wording: str
    allowed: Callable[[int, int], bool]  # of a width and a height

    name = "region-shape"

    def fault(self, puzzle: Puzzle, region: Region) -> str:
        if (sides := sides_of(puzzle.grid, region)) is None:
            return "is no rectangle"
        return "" if self.allowed(*sides) else "cannot be {} wide and {} high".format(*sides)

    def tiles(self, puzzle: Puzzle) -> Iterator[Region]:
        table, free = puzzle.grid.table, set(unblocked(puzzle))
        for height in range(1, len(table) + 1):
            for width in (n for n in range(1, len(table[0]) + 1) if self.allowed(n, height)):
                for top in range(len(table) - height + 1):
                    for left in range(len(table[0]) - width + 1):
                        checkpoint()
                        tile = cells_in(puzzle.grid, (top, top + height, left, left + width))
                        if free.issuperset(tile):
                            yield tile


@dataclass(frozen=True)
class TileClues(Worded, RegionClues):
    """A clue is what `measure` gives for its region. That is None for one that is no tile."""

    wording: str
    measure: Callable[[Grid, Region], Clue | None]

    needs = (Tiled,)
    name = "region-clue"

    def reads(self, clue: Clue) -> bool:
        return clue.number is not None or clue.symbol.isupper()

    def fault(self, puzzle: Puzzle, place: str, clue: Clue, home: Mapping[str, Region]) -> str:
        found = self.measure(puzzle.grid, home[place])
        return "" if found in (None, clue) else f"is {clue}, but its region calls for {found}"

    def demands(self, puzzle: Puzzle, place: str, clue: Clue, unknowns: Unknowns) -> Clauses:
        if Tiled in unknowns.helpers:
            for found, literal in kinds_at(puzzle.grid, place, self.measure, unknowns).items():
                if found != clue:
                    yield [-literal]

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        region = key == self.key and division(puzzle, answer).of.get(place)
        return self.measure(puzzle.grid, region) if region else None


class DistinctShapes(Neighbours):
    name = "same-shape"
    text = (
        "Regions that share an edge have different shapes; "
        "turning or flipping a region does not change its shape."
    )

    def clash(self, grid: Grid, one: Region, other: Region) -> str:
        alike = len(one) == len(other) and shape_of(grid, one) == shape_of(grid, other)
        return "have the same shape" * alike

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        grid, add = part.grid, unknowns.model.add
        for edge, cells in paced(grid.links.ends.items() if Tiled in unknowns.helpers else ()):
            border = unknowns.holds(BORDERED, edge)
            ours, theirs = (kinds_at(grid, cell, shape_of, unknowns) for cell in cells)
            for shape in {**ours, **theirs}:
                here, there = ours.get(shape, FALSE), theirs.get(shape, FALSE)
                add([-border, -here, -there])
                add([border, -here, there])
                add([border, here, -there])


@dataclass(frozen=True)
class DotsBetweenTiles(Worded, RegionClues):
    """A dot lies on a border, and is what `compare` gives for the sides of the two rectangles."""

    wording: str
    compare: Callable[[tuple[int, int], tuple[int, int]], Clue]

    needs = (Tiled,)
    name = "dot"
    key = "edges"

    def reads(self, clue: Clue) -> bool:
        return True

    def _between(self, grid: Grid, edge: str, home: Mapping[str, Region]) -> Clue | None:
        one, other = (sides_of(grid, home[cell]) for cell in grid.beside[edge])
        return self.compare(one, other) if one and other else None

    def fault(self, puzzle: Puzzle, place: str, clue: Clue, home: Mapping[str, Region]) -> str:
        one, other = map(home.get, puzzle.grid.beside[place])
        if not one or not other or one is other:
            return "does not lie between two regions"
        wrong = self._between(puzzle.grid, place, home) not in (None, clue)
        return "has the wrong colour for the regions beside it" * wrong

    def demands(self, puzzle: Puzzle, place: str, clue: Clue, unknowns: Unknowns) -> Clauses:
        yield [unknowns.holds(BORDERED, place)]
        if Tiled in unknowns.helpers:
            grid = puzzle.grid
            kinds = [kinds_at(grid, cell, sides_of, unknowns) for cell in grid.beside[place]]
            for ours, theirs in (kinds, kinds[::-1]):
                for one, here in ours.items():
                    fit = (o for o in theirs if not (one and o) or self.compare(one, o) == clue)
                    yield [-here, *(theirs[other] for other in fit)]

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        home = division(puzzle, answer).of
        return self._between(puzzle.grid, place, home) if key == self.key else None
