"""Areas that fall like stones. For square grids."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise

from solvers.answer import Answer, State
from solvers.deadline import checkpoint, paced
from solvers.grids.grid import DOWN, Grid
from solvers.rules.connection import areas_of
from solvers.rules.rule import Violation, WholeGrid
from solvers.rules.wording import listed
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns


@dataclass(frozen=True)
class FillsLowerHalf(WholeGrid):
    state: State

    naming = "fills-lower-half"
    needs = ()

    @property
    def text(self) -> str:
        return (
            f"If the areas of {self.state.name} cells all fell straight down, each keeping its "
            "shape, they would fill the lower half of the grid and nothing else."
        )

    def _landings(self, grid: Grid, answer: Answer) -> dict[str, str]:
        """Where each cell comes to rest. A stone drops no further than those under it allow."""
        stones = list(areas_of(grid, self.state, answer))
        stone = {cell: index for index, cells in enumerate(stones) for cell in cells}
        drops, rests = [len(grid.table)] * len(stones), []
        for column in zip(*reversed(grid.table), strict=True):
            stack = [(stone[cell], height) for height, cell in enumerate(column) if cell in stone]
            for lowest, height in stack[:1]:
                drops[lowest] = min(drops[lowest], height)
            rests += [(b, a, high - low - 1) for (a, low), (b, high) in pairwise(stack)]
        before = None
        while before != drops:
            checkpoint()
            before = list(drops)
            for upper, lower, gap in rests:
                drops[upper] = min(drops[upper], drops[lower] + gap)
        return {c: (c, *grid.ray(c, DOWN))[drops[index]] for c, index in paced(stone.items())}

    def check(self, part: Grid, answer: Answer) -> Iterator[Violation]:
        half, odd = divmod(len(part.table), 2)
        if odd:
            message = "A grid with an odd number of rows has no lower half. That is a fault in it."
            yield Violation("fall", message, part.table[half])
            return
        landings = self._landings(part, answer)
        lower = dict.fromkeys(cell for row in part.table[half:] for cell in row)
        if high := [cell for cell, landing in landings.items() if landing not in lower]:
            message = f"After the fall, {listed(high)} would still be in the upper half."
            yield Violation("fall", message, tuple(high))
        filled = set(landings.values())
        if empty := [cell for cell in lower if cell not in filled]:
            message = f"After the fall, {listed(empty)} would be empty."
            yield Violation("fall", message, tuple(empty))

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        """With no gap left, cells that fall side by side have as many under them."""
        model, (half, odd) = unknowns.model, divmod(len(part.table), 2)
        columns = []
        for cells in zip(*reversed(part.table), strict=True):
            inside = [unknowns.holds(self.state, cell) for cell in cells]
            under = list(accumulate(inside, model.count_on, initial=[TRUE] + [FALSE] * (half + 1)))
            model.add([FALSE if odd else under[-1][half]])
            model.add([-under[-1][half + 1]])
            columns.append(list(zip(inside, under, strict=False)))
        for left, right in pairwise(columns):
            for (one, ours), (other, theirs) in zip(left, right, strict=True):
                for here, there in zip(ours[1:half], theirs[1:half], strict=True):
                    model.add([-one, -other, -here, there])
                    model.add([-one, -other, here, -there])
