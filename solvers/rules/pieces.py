"""Rules about given pieces that are placed in the grid, such as ships."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from solvers.answer import Answer, State
from solvers.deadline import paced
from solvers.grids.figures import (
    Figure,
    Silhouette,
    figure_of,
    placements,
    silhouette,
)
from solvers.grids.grid import Grid
from solvers.puzzle import Puzzle
from solvers.rules.connection import areas_of
from solvers.rules.rule import Rule, Violation, Worded
from solvers.rules.wording import counted, listed
from solvers.sat.areas import covering
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns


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
        picks, ways = list[int](), list[tuple[str, ...]]()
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
class RoundedCorners(Worded, Rule[Segment]):
    """A given part of a piece is rounded just where the piece goes on past neither side."""

    state: State
    wording: str
    rounded: Mapping[str, frozenset[int]]  # by a clue's symbol: the headings of those corners

    naming = "given-parts"
    needs = ()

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
