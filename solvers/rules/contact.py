"""Rules against cells of one kind being close together."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, combinations, groupby
from operator import neg

from solvers.answer import Answer, State
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation, WholeGrid
from solvers.rules.wording import listed
from solvers.sat.unknowns import Unknowns

Cluster = tuple[str, ...]


@dataclass(frozen=True)
class NeverAll(Rule[tuple[Cluster, ...]]):
    """The base of rules about clusters of cells that may not all be in the state.

    The clusters are so many and so small that they make one part.
    """

    state: State

    needs = ()

    @property
    def name(self) -> str:
        return "cluster"

    @abstractmethod
    def clusters(self, puzzle: Puzzle) -> Iterable[Cluster]: ...

    def parts(self, puzzle: Puzzle) -> list[tuple[Cluster, ...]]:
        return [tuple(paced(self.clusters(puzzle)))]

    def check(self, part: tuple[Cluster, ...], answer: Answer) -> Iterator[Violation]:
        for cluster in filter(self.state.places(answer).issuperset, paced(part)):
            yield Violation(self.name, f"{self.text} See {listed(cluster)}.", cluster)

    def encode(self, part: tuple[Cluster, ...], unknowns: Unknowns) -> None:
        add, inside = unknowns.model.add, unknowns.where(self.state)
        for size, clusters in groupby(part, len):
            negated = map(neg, map(inside.__getitem__, chain.from_iterable(clusters)))
            for clause in zip(*[negated] * size, strict=True):
                add(clause)


@dataclass(frozen=True)
class Apart(NeverAll):
    diagonally: bool = False

    @property
    def slug(self) -> str:
        return super().slug.replace("-apart", "-not-touching") if self.diagonally else super().slug

    @property
    def name(self) -> str:
        return "touching" if self.diagonally else "adjacent"

    @property
    def text(self) -> str:
        how = "touch, not even at a corner" if self.diagonally else "share an edge"
        return f"No two {self.state.noun}s {how}."

    def clusters(self, puzzle: Puzzle) -> Iterator[Cluster]:
        near = puzzle.grid.touching if self.diagonally else puzzle.grid.neighbours
        return ((cell, other) for cell, others in near.items() for other in others if cell < other)


@dataclass(frozen=True)
class NoFullVertex(NeverAll):
    wording: str = ""  # for one tiling

    naming = "no-{state}-2x2"

    @property
    def name(self) -> str:
        return "full-vertex"

    @property
    def text(self) -> str:
        return self.wording or (
            f"The cells round an inner corner point are never all {self.state.name}; "
            "on a square grid, that rules out any 2x2 block."
        )

    def clusters(self, puzzle: Puzzle) -> Iterator[Cluster]:
        grid = puzzle.grid
        rim = {start for outline in grid.outlines for start, _ in outline}
        return (cells for vertex, cells in grid.vertices.items() if vertex not in rim)


@dataclass(frozen=True)
class NoRun(NeverAll):
    length: int

    naming = "no-{length}-{state}-in-a-row"

    @property
    def name(self) -> str:
        return f"{self.state.name}-run"

    @property
    def text(self) -> str:
        return f"A row or column never has {self.length} {self.state.noun}s one after another."

    def clusters(self, puzzle: Puzzle) -> Iterator[Cluster]:
        return chain.from_iterable(
            zip(*[lane.cells[start:] for start in range(self.length)], strict=False)
            for lane in puzzle.grid.lanes
            if lane.forwards
        )


@dataclass(frozen=True)
class Paired(WholeGrid):
    state: State

    naming = "{state}-in-pairs"
    needs = ()

    @property
    def text(self) -> str:
        return f"Each {self.state.noun} shares an edge with exactly one other, so they form pairs."

    def check(self, part: Grid, answer: Answer) -> Iterator[Violation]:
        inside = self.state.places(answer)
        for cell in filter(inside.__contains__, paced(part.cells)):
            partners = [other for other in part.neighbours[cell] if other in inside]
            if len(partners) != 1:
                message = (
                    f"The {self.state.noun} at {cell} must share an edge with exactly one other, "
                    f"but does with {len(partners) or 'none'}."
                )
                yield Violation("pairs", message, (cell, *partners))

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        add, inside = unknowns.model.add, unknowns.where(self.state)
        for cell, others in part.neighbours.items():
            outside, partners = -inside[cell], [inside[other] for other in others]
            add((outside, *partners))
            for one, other in combinations(partners, 2):
                add((outside, -one, -other))
