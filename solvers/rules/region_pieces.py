"""Rules about the one piece that each outlined region holds."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from solvers.answer import Answer, State
from solvers.deadline import paced
from solvers.grids.figures import (
    Silhouette,
    Silhouettes,
    figure_of,
    groups_within,
    silhouette,
)
from solvers.grids.grid import Grid
from solvers.puzzle import Puzzle
from solvers.rules.rooms import Frontier, frontiers
from solvers.rules.rule import Rule, Violation
from solvers.rules.wording import counted
from solvers.sat.areas import covering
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
