"""Rules about shading that hold within each part of a split grid, and not across the split."""

from collections.abc import Iterator
from dataclasses import dataclass

from solvers.answer import Answer, State
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.notation.walls import ON_SPLIT
from solvers.puzzle import Puzzle
from solvers.rules.division import inner_corners
from solvers.rules.region_pieces import NoTwinsAcrossBorders
from solvers.rules.regionwise import Clauses
from solvers.rules.rooms import Frontier
from solvers.rules.rule import Rule, Violation, WholeGrid
from solvers.rules.splits import Joined, far_side, parts_of
from solvers.rules.wording import listed
from solvers.sat.unknowns import Unknowns


@dataclass(frozen=True)
class ConnectedInEachPart(WholeGrid):
    state: State

    naming = "{state}-connected-in-each-part"
    needs = ()

    @property
    def text(self) -> str:
        return f"Within each part, the {self.state.noun}s form one area, joined along edges."

    def check(self, part: Grid, answer: Answer) -> Iterator[Violation]:
        for cells in parts_of(part, ON_SPLIT, answer):
            areas = sorted(part.groups(c for c in cells if self.state.holds(answer, c)), key=len)
            if stray := tuple(cell for area in areas[:-1] for cell in area):
                message = (
                    f"The {self.state.noun}s of a part must form one area. "
                    f"Cut off from the rest: {listed(stray)}."
                )
                yield Violation("connected", message, stray)

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        far, all_of = far_side(part, ON_SPLIT, unknowns), unknowns.model.all_of
        sides = (
            {c: all_of([unknowns.holds(self.state, c), sign * far[c]]) for c in paced(part.cells)}
            for sign in (1, -1)
        )
        unknowns.helpers[self] = [Joined(part.neighbours, side, unknowns) for side in sides]

    def cuts(self, part: Grid, unknowns: Unknowns, answer: Answer) -> Clauses:
        return [cut for side in unknowns.helpers[self] for cut in side.cuts()]


Block = tuple[tuple[str, ...], tuple[str, ...]]  # the cells round a vertex, and the edges at it


@dataclass(frozen=True)
class NoBlockInAPart(Rule[Block]):
    state: State

    naming = "no-{state}-block-in-a-part"
    needs = ()

    @property
    def text(self) -> str:
        return (
            f"No 2\N{MULTIPLICATION SIGN}2 block of cells is all {self.state.name}, "
            "unless the split runs through it."
        )

    def parts(self, puzzle: Puzzle) -> Iterator[Block]:
        return ((puzzle.grid.around[at], edges) for at, edges in inner_corners(puzzle.grid))

    def check(self, part: Block, answer: Answer) -> Iterator[Violation]:
        cells, edges = part
        full = all(self.state.holds(answer, cell) for cell in cells)
        if full and not any(ON_SPLIT.holds(answer, edge) for edge in edges):
            message = f"{listed(cells)} are all {self.state.name}, and lie in one part."
            yield Violation("two-by-two", message, cells)

    def encode(self, part: Block, unknowns: Unknowns) -> None:
        gaps = (-unknowns.holds(self.state, cell) for cell in part[0])
        unknowns.model.add([*gaps, *(unknowns.holds(ON_SPLIT, edge) for edge in part[1])])


@dataclass(frozen=True)
class NoTwinsInAPart(NoTwinsAcrossBorders):
    naming = "neighbouring-pieces-differ-in-a-part"
    text = (
        "Two pieces that share an edge have different shapes, unless the split parts them; "
        "turning or flipping a piece does not change its shape."
    )

    def check(self, part: tuple[Grid, Frontier], answer: Answer) -> Iterator[Violation]:
        grid, frontier = part
        edges = grid.links.between
        open_ = tuple(pair for pair in frontier.facing if not ON_SPLIT.holds(answer, edges[pair]))
        return super().check((grid, frontier._replace(facing=open_)), answer)

    def encode(self, part: tuple[Grid, Frontier], unknowns: Unknowns) -> None:
        grid, (one, other, facing) = part
        here, there = self._shapes(grid, one, unknowns), self._shapes(grid, other, unknowns)
        for pair in facing:
            split = unknowns.holds(ON_SPLIT, grid.links.between[pair])
            apart = [split, *(-unknowns.holds(self.state, cell) for cell in pair)]
            for shape in (shape for shape in here if shape in there):
                unknowns.model.add([*apart, -here[shape], -there[shape]])
