"""Rules about the shapes that groups of cells make."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from solvers.answer import Answer, State
from solvers.deadline import paced
from solvers.grids.figures import (
    Figure,
    Silhouette,
    Silhouettes,
    figure_of,
    groups_within,
    placements,
    silhouette,
)
from solvers.grids.grid import Grid
from solvers.puzzle import Puzzle
from solvers.rules.connection import areas_of
from solvers.rules.rooms import Frontier, frontiers
from solvers.rules.rule import Rule, Violation
from solvers.rules.wording import counted, listed
from solvers.sat.areas import covering
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns

Cells = tuple[str, ...]


@dataclass(frozen=True)
class _InRegions:
    state: State
    size: int

    def _found(self, grid: Grid, region: Cells, answer: Answer) -> list[list[str]]:
        values, wanted = answer[self.state.layer], self.state.values
        return list(grid.groups(cell for cell in region if values[cell] in wanted))

    def _possible(self, grid: Grid, region: Cells, unknowns: Unknowns) -> Mapping[Cells, int]:
        """For each group that fits in the region, a literal for its being the region's piece.

        Both rules that ask for them take it that the region has nothing but one piece, or none.
        """

        def build() -> dict[Cells, int]:
            model, inside = unknowns.model, unknowns.where(self.state)
            groups = list(groups_within(grid, region, self.size))
            picks = model.variables(len(groups))
            model.at_most(1, picks)
            over = covering(picks, groups)
            for cell in region:
                model.exactly(1, [-inside[cell], *over[cell]])
            return dict(zip(groups, picks, strict=True))

        return unknowns.model.once((_InRegions, self.state, self.size, region), build)


@dataclass(frozen=True)
class PieceInEachRegion(_InRegions, Rule[tuple[Grid, Cells]]):
    naming = "piece-in-each-region"
    needs = ()

    @property
    def text(self) -> str:
        return (
            f"Each region has exactly {counted(self.size, self.state.noun)}, "
            "which are joined along edges into one piece."
        )

    def parts(self, puzzle: Puzzle) -> list[tuple[Grid, Cells]]:
        return [(puzzle.grid, region) for region in puzzle.regions]

    def check(self, part: tuple[Grid, Cells], answer: Answer) -> Iterator[Violation]:
        grid, region = part
        sizes = list(map(len, self._found(grid, region, answer)))
        if sizes != [self.size]:
            found = f"{len(sizes)} pieces" if sizes[1:] else sum(sizes) or "none"
            message = (
                f"The region at {region[0]} needs {counted(self.size, self.state.noun)} "
                f"in one piece, but has {found}."
            )
            yield Violation("piece", message, region)

    def encode(self, part: tuple[Grid, Cells], unknowns: Unknowns) -> None:
        unknowns.model.add(list(self._possible(*part, unknowns).values()))


@dataclass(frozen=True)
class NoTwinsAcrossBorders(_InRegions, Rule[tuple[Grid, Frontier]]):
    """For a genre in which each region has at most one piece, of this size."""

    naming = "neighbouring-pieces-differ"
    needs = (PieceInEachRegion,)
    text = (
        "Two pieces that share an edge have different shapes; "
        "turning or flipping a piece does not change its shape."
    )

    def parts(self, puzzle: Puzzle) -> Iterator[tuple[Grid, Frontier]]:
        return ((puzzle.grid, frontier) for frontier in frontiers(puzzle))

    def check(self, part: tuple[Grid, Frontier], answer: Answer) -> Iterator[Violation]:
        grid, (one, other, facing) = part
        holds = self.state.holds
        if not (met := [(a, b) for a, b in facing if holds(answer, a) and holds(answer, b)]):
            return
        here, there = (
            [piece for piece in self._found(grid, region, answer) if len(piece) == self.size]
            for region in (one, other)
        )
        for first, second in ((first, second) for first in here for second in there):
            a, b = next(((a, b) for a, b in met if a in first and b in second), ("", ""))
            if a and silhouette(figure_of(grid, first)) == silhouette(figure_of(grid, second)):
                message = f"The pieces at {a} and {b} share an edge, but have the same shape."
                yield Violation("same-shape", message, (*first, *second))

    def encode(self, part: tuple[Grid, Frontier], unknowns: Unknowns) -> None:
        grid, (one, other, facing) = part
        here, there = self._shapes(grid, one, unknowns), self._shapes(grid, other, unknowns)
        twins = [[-here[shape], -there[shape]] for shape in here if shape in there]
        model, inside = unknowns.model, unknowns.where(self.state)
        if twins:
            meeting = model.variable()
            for a, b in facing:
                model.add((-inside[a], -inside[b], meeting))
            for unlike in twins:
                model.add((-meeting, *unlike))

    def _shapes(self, grid: Grid, region: Cells, unknowns: Unknowns) -> Mapping[Silhouette, int]:
        def build() -> dict[Silhouette, int]:
            ways: dict[Silhouette, list[int]] = {}
            silhouettes = unknowns.model.once((Silhouettes, grid), partial(Silhouettes, grid))
            for cells, literal in paced(self._possible(grid, region, unknowns).items()):
                ways.setdefault(silhouettes.of(cells), []).append(literal)
            shapes = {shape: unknowns.model.variable() for shape in ways}
            for shape, literal in shapes.items():
                unknowns.model.exactly(1, [-literal, *ways[shape]])
            return shapes

        return unknowns.model.once((self, region), build)


class Stock(NamedTuple):
    grid: Grid
    figures: tuple[Figure, ...]


@dataclass(frozen=True)
class PiecesApart(Rule[Stock]):
    """The cells in the state are the given pieces, each once, and no two share an edge."""

    state: State
    noun: str
    figures: Callable[[Puzzle], Sequence[Figure]]
    optional: bool = False  # whether some may be left out
    at_corners: bool = False  # whether they may touch there

    naming = "pieces-apart"
    needs = ()
    essential = True

    @property
    def text(self) -> str:
        apart = "share an edge, but they may touch" if self.at_corners else "touch, not even"
        return (
            f"Each {self.noun} shown is used {'at most ' * self.optional}once, "
            f"and may be turned or flipped. No two {self.noun}s {apart} at a corner."
        )

    def parts(self, puzzle: Puzzle) -> list[Stock]:
        return [Stock(puzzle.grid, tuple(self.figures(puzzle)))]

    def check(self, part: Stock, answer: Answer) -> Iterator[Violation]:
        grid, noun = part.grid, self.noun
        groups = list(areas_of(grid, self.state, answer))
        owner = {cell: number for number, cells in enumerate(groups) for cell in cells}
        for cell, number in paced(() if self.at_corners else owner.items()):
            for other in grid.touching[cell]:
                if owner.get(other, -1) > number:
                    message = f"The {noun}s at {cell} and {other} touch at a corner."
                    yield Violation("touching", message, (cell, other))
        wanted = Counter(map(silhouette, part.figures))
        sizes, found = set(map(len, wanted)), dict[Silhouette, list[list[str]]]()
        for cells in groups:
            shape = silhouette(figure_of(grid, cells)) if len(cells) in sizes else ()
            if shape in wanted:
                found.setdefault(shape, []).append(cells)
            else:
                message = f"No {noun} has the shape that {listed(cells)} would give it."
                yield Violation("pieces", message, tuple(cells))
        for shape, count in wanted.items():
            placed = found.get(shape, [])
            if len(placed) > count or (len(placed) < count and not self.optional):
                alike = " and this shape" if sum(len(s) == len(shape) for s in wanted) > 1 else ""
                message = (
                    f"The grid {'may have' if self.optional else 'needs'} "
                    f"{counted(count, noun)} of {counted(len(shape), 'cell')}"
                    f"{alike if placed else ''}, but has {len(placed) or 'none of that shape'}."
                )
                places = tuple(cell for cells in placed for cell in cells)
                yield Violation("pieces", message, places or grid.cells)

    def encode(self, part: Stock, unknowns: Unknowns) -> None:
        """A literal for each way to place each kind of piece, and no clause for any one of them."""
        grid, model, inside = part.grid, unknowns.model, unknowns.where(self.state)
        room = {cell for cell in paced(grid.cells) if inside[cell] != FALSE}
        kinds = {silhouette(figure): figure for figure in part.figures}
        picks, ways = list[int](), list[Cells]()
        for shape, count in Counter(map(silhouette, part.figures)).items():
            found = list(filter(room.issuperset, placements(grid, kinds[shape])))
            own = model.variables(len(found))
            model.between(0 if self.optional else count, count, own)
            picks += own
            ways += found
        over = covering(picks, ways)
        for cell in paced(grid.cells):
            model.exactly(1, [-inside[cell], *over[cell]])
        around = grid.neighbours if self.at_corners else grid.touching
        for cell in paced(grid.cells):
            here = set(over[cell])
            for other in around[cell] if here else ():
                if here.isdisjoint(over[other]):
                    model.add((-inside[cell], -inside[other]))
                elif apart := here.difference(over[other]):  # these end short of the other cell
                    model.at_most(1, [inside[other], *apart])


class Segment(NamedTuple):
    cell: str
    sides: tuple[tuple[int, str | None], ...]  # headings, clockwise, and the neighbour there
    rounded: frozenset[int]


@dataclass(frozen=True, eq=False)
class RoundedCorners(Rule[Segment]):
    """A given part of a piece is rounded just where the piece goes on past neither side."""

    state: State
    wording: str
    rounded: Mapping[str, frozenset[int]]  # by a clue's symbol: the headings of those corners

    naming = "given-parts"
    needs = ()

    @property
    def text(self) -> str:
        return self.wording

    def parts(self, puzzle: Puzzle) -> Iterator[Segment]:
        grid = puzzle.grid
        for cell, clue in puzzle.clues("cells").items():
            if clue.symbol in self.rounded:
                sides = tuple((way, grid.steps[cell].get(way)) for way in grid.walls[cell])
                yield Segment(cell, sides, self.rounded[clue.symbol])

    def check(self, part: Segment, answer: Answer) -> Iterator[Violation]:
        onward = [way for way, cell in part.sides if cell and self.state.holds(answer, cell)]
        half = 180 // len(part.sides)
        square = {(way + turn) % 360 for way in onward for turn in (half, -half)}
        if {(way + half) % 360 for way, _ in part.sides} - square != part.rounded:
            message = f"The cells beside {part.cell} do not fit the shape that is given there."
            yield Violation("given-part", message, (part.cell, *(c for _, c in part.sides if c)))

    def encode(self, part: Segment, unknowns: Unknowns) -> None:
        taken = [unknowns.holds(self.state, cell) if cell else FALSE for _, cell in part.sides]
        for index, (way, _) in enumerate(part.sides):
            either = [taken[index - 1], taken[index]]
            if (way - 180 // len(taken)) % 360 in part.rounded:
                unknowns.model.at_most(0, either)
            else:
                unknowns.model.add(either)
