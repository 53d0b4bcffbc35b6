"""Regions of which no neighbour fits inside another."""

from solvers.answer import Answer
from solvers.clues.cells import unblocked
from solvers.deadline import paced
from solvers.grids.figures import groups_within
from solvers.grids.grid import Grid
from solvers.grids.motions import offsets, shift
from solvers.puzzle import Puzzle
from solvers.rules.division import Region, division, opened
from solvers.rules.regionwise import Clauses, Neighbours, borders_between, otherwise
from solvers.sat.unknowns import Unknowns

# A shape of so few cells is dealt with all over the grid: from the start, or once it turns up.
_AT_ONCE, _WHEN_MET = 3, 6


def _slides_into(grid: Grid, small: Region, large: Region) -> bool:
    within = set(large)
    return any(within.issuperset(map(shift(grid, small[0], to), small)) for to in paced(large))


class NoNesting(Neighbours):
    name = "fits-inside"
    text = (
        "Of two regions that share an edge, neither can be slid so as to lie wholly within the "
        "other, without being turned or flipped. So they are never exactly alike."
    )

    def clash(self, grid: Grid, one: Region, other: Region) -> str:
        small, large = sorted((one, other), key=len)
        return f"the one at {small[0]} fits inside the other" * _slides_into(grid, small, large)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        unknowns.helpers[self] = set()
        for size in range(1, _AT_ONCE + 1):
            for shape in paced(groups_within(part.grid, part.grid.cells, size)):
                self._keep_apart(part, shape, unknowns)

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Clauses:
        for _, _, pair in self.faults(part, division(part, answer)):
            if len(small := min(pair, key=len)) <= _WHEN_MET:
                self._keep_apart(part, small, unknowns)
            yield otherwise(part.grid, pair, unknowns, answer)

    def _keep_apart(self, puzzle: Puzzle, shape: Region, unknowns: Unknowns) -> None:
        """No region of this shape lies beside one that has room for it."""
        grid, model, done = puzzle.grid, unknowns.model, unknowns.helpers[self]
        if (key := offsets(grid, shape)) in done:
            return
        done.add(key)
        border, near = borders_between(grid, unknowns), grid.neighbours
        inner = [(a, b) for a in shape for b in near[a] if b in shape and a < b]
        being, holding = ({c: model.variable() for c in paced(grid.cells)} for _ in range(2))
        regions = set(unblocked(puzzle))
        for first in paced(grid.cells):
            image = dict(zip(shape, map(shift(grid, shape[0], first), shape), strict=True))
            if regions.issuperset(image.values()):
                broken = [border[image[a], image[b]] for a, b in inner]
                model.add([*broken, holding[first]])
                model.add([*broken, *opened(grid, list(image.values()), unknowns), being[first]])
        for (one, other), parting in paced(border.items()):
            model.add([parting, -being[one], being[other]])
            model.add([parting, -holding[one], holding[other]])
            model.add([-parting, -being[one], -holding[other]])
