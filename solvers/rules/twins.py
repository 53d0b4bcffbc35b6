"""Rules that keep areas of one size away from each other. For square grids."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar

from solvers.answer import Answer, State
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.rules.connection import areas_of
from solvers.rules.patches import Patch, Sheet
from solvers.rules.rule import Violation, WholeGrid
from solvers.rules.wording import counted
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns

Meeting = tuple[str, str, Sequence[str]]  # two cells, and those between them


@dataclass(frozen=True)
class _NoTwins(WholeGrid):
    """The likeliest shapes have clauses from the start, and `cuts` deals with any other."""

    state: State

    verb: ClassVar[str]
    likely: ClassVar[tuple[tuple[tuple[int, int], ...], ...]]  # sides, for each of some sizes
    needs = ()

    @abstractmethod
    def meetings(self, grid: Grid, answer: Answer) -> Iterator[Meeting]: ...

    @abstractmethod
    def keep_apart(self, grid: Grid, sized: dict[str, int], unknowns: Unknowns) -> None:
        """`sized` is true of the cells of rectangles of one size."""

    def _twins(self, grid: Grid, answer: Answer) -> Iterator[tuple[Patch, Patch, Sequence[str]]]:
        area = {c: cells for cells in areas_of(grid, self.state, answer) for c in cells}
        seen = set()
        for one, other, between in self.meetings(grid, answer):
            here, there = area[one], area[other]
            if here is not there and len(here) == len(there) and (here[0], there[0]) not in seen:
                seen.add((here[0], there[0]))
                yield Patch.of(grid, here), Patch.of(grid, there), between

    def check(self, part: Grid, answer: Answer) -> Iterator[Violation]:
        for (one, _), (other, _), _ in self._twins(part, answer):
            message = (
                f"The {self.state.name} areas at {one[0]} and {other[0]} {self.verb} each other, "
                f"and both have {counted(len(one), 'cell')}."
            )
            yield Violation("equal-areas", message, one + other)

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        model, inside = unknowns.model, Sheet(part, unknowns.where(self.state))
        for shapes in self.likely:
            sized = dict(zip(part.cells, model.variables(len(part.cells)), strict=True))
            for sides in shapes:
                blocks = Sheet(part, sized).blocks(*sides)
                for spoilers, block in zip(inside.spoilers(*sides), blocks, strict=True):
                    whole = model.variable()
                    model.add((whole, *spoilers))
                    for literal in block:
                        model.add((-whole, literal))
            self.keep_apart(part, sized, unknowns)

    def cuts(self, part: Grid, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        for one, other, between in self._twins(part, answer):
            blocked = (unknowns.holds(self.state, cell) for cell in between)
            yield [*one.spoilt(self.state, unknowns), *other.spoilt(self.state, unknowns), *blocked]


@dataclass(frozen=True)
class NoTwinsTouch(_NoTwins):
    verb = "touch"
    likely = (((1, 1),), *(((1, length), (length, 1)) for length in (2, 3, 4)))
    naming = "no-{state}-twins-touch"

    @property
    def text(self) -> str:
        return f"Two {self.state.name} areas that touch at a corner differ in size."

    def meetings(self, grid: Grid, answer: Answer) -> Iterator[Meeting]:
        inside = self.state.places(answer)
        cells = filter(inside.__contains__, grid.cells)
        return ((a, b, ()) for a in cells for b in grid.touching[a] if b in inside and a < b)

    def keep_apart(self, grid: Grid, sized: dict[str, int], unknowns: Unknowns) -> None:
        """The likely shapes are bars, so cells that touch at a corner are in different ones."""
        for a, b, c, d in Sheet(grid, sized).blocks(2, 2):
            unknowns.model.add((-a, -d))
            unknowns.model.add((-b, -c))


@dataclass(frozen=True)
class NoTwinsInSight(_NoTwins):
    verb = "see"
    likely = tuple(((side, side),) for side in (1, 2, 3))
    naming = "no-{state}-twins-in-sight"

    @property
    def text(self) -> str:
        return (
            f"Two {self.state.name} areas of the same size never see each other along a row or "
            "column. Another area between them blocks the view."
        )

    def meetings(self, grid: Grid, answer: Answer) -> Iterator[Meeting]:
        inside = self.state.places(answer)
        for cells in (lane.cells for lane in grid.lanes if lane.forwards):
            stops = [at for at, cell in enumerate(cells) if cell in inside]
            yield from ((cells[a], cells[b], cells[a + 1 : b]) for a, b in pairwise(stops))

    def keep_apart(self, grid: Grid, sized: dict[str, int], unknowns: Unknowns) -> None:
        model, where = unknowns.model, unknowns.where(self.state)
        for lane in paced([lane for lane in grid.lanes if lane.forwards]):
            seeing = FALSE  # the cell is clear, and the nearest area before it is of the size
            for before, cell in pairwise(lane.cells):
                model.add([-seeing, -sized[cell]])
                inside, earlier, seeing = where[cell], seeing, model.variable()
                model.add([-earlier, inside, seeing])
                model.add([-sized[before], inside, seeing])
