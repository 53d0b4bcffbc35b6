"""Cells that fall, as stones or as water. For square grids."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise

from solvers.answer import Answer, State
from solvers.clues.regions import bordered
from solvers.deadline import checkpoint, paced
from solvers.grids.graph import groups_of
from solvers.grids.grid import Grid
from solvers.puzzle import Puzzle
from solvers.rules.connection import areas_of
from solvers.rules.rule import Rule, Violation
from solvers.rules.wording import listed
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns

_DOWN = 90


@dataclass(frozen=True)
class FillsLowerHalf(Rule[Grid]):
    state: State

    naming = "fills-lower-half"
    needs = ()

    @property
    def text(self) -> str:
        return (
            f"If the areas of {self.state.name} cells all fell straight down, each keeping its "
            "shape, they would fill the lower half of the grid and nothing else."
        )

    def parts(self, puzzle: Puzzle) -> list[Grid]:
        return [puzzle.grid]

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
        return {c: (c, *grid.ray(c, _DOWN))[drops[index]] for c, index in paced(stone.items())}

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


def _openings(puzzle: Puzzle) -> dict[str, list[str]]:
    """The neighbours of each cell that no border parts it from."""
    closed, at = bordered(puzzle), puzzle.grid.links.at
    return {c: [to for e, to in ways.items() if e not in closed] for c, ways in paced(at.items())}


@dataclass(frozen=True)
class WaterAtRest(Rule[Puzzle]):
    state: State

    naming = "water-at-rest"
    needs = ()

    @property
    def text(self) -> str:
        return (
            f"The {self.state.name} cells are water, which only borders and the edge of the grid "
            "hold back: it fills any cell beside it or below it. Each body of water has one "
            "level, so none of it stands higher than any of its surfaces."
        )

    def parts(self, puzzle: Puzzle) -> list[Puzzle]:
        return [puzzle]

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        grid, near = part.grid, _openings(part)
        for body in groups_of((c for c in grid.cells if self.state.holds(answer, c)), near):
            level = min(grid.points[cell][1] for cell in body)
            dry = (o for cell in body for o in near[cell] if not self.state.holds(answer, o))
            if low := [cell for cell in dict.fromkeys(dry) if grid.points[cell][1] >= level]:
                message = f"The water at {body[0]} would flow into {listed(low)}."
                yield Violation("water", message, (*body, *low))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """Cells of a row are alike if they are joined through it and the rows below."""
        grid, near, model = part.grid, _openings(part), unknowns.model
        wet = {cell: unknowns.holds(self.state, cell) for cell in paced(grid.cells)}
        basin: dict[str, list[str]] = {}
        for row in reversed(grid.table):
            basin |= {cell: [cell] for cell in row}
            for cell in row:
                for other in (other for other in near[cell] if other in basin):
                    if other == grid.steps[cell].get(_DOWN):
                        model.add([-wet[cell], wet[other]])
                    small, large = sorted((basin[cell], basin[other]), key=len)
                    if small is not large:
                        large += small
                        basin |= dict.fromkeys(small, large)
            firsts: dict[str, str] = {}
            for cell in row:
                first = firsts.setdefault(basin[cell][0], cell)
                model.add([-wet[cell], wet[first]])
                model.add([wet[cell], -wet[first]])


@dataclass(frozen=True)
class SurfacesLevel(Rule[Puzzle]):
    """Water at rest as in a barometer: what touches no air above may stand at any height."""

    state: State

    naming = "surfaces-level"
    needs = ()

    @property
    def text(self) -> str:
        return (
            f"The {self.state.name} cells are water, which only borders and the edge of the grid "
            "hold back: it fills any cell beside it or below it. All surfaces of a body of water "
            "are at one height, but water that is trapped under a ceiling may stand higher."
        )

    def parts(self, puzzle: Puzzle) -> list[Puzzle]:
        return [puzzle]

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        grid, near = part.grid, _openings(part)
        for body in groups_of((c for c in grid.cells if self.state.holds(answer, c)), near):
            shores = [(c, o) for c in body for o in near[c] if not self.state.holds(answer, o)]
            highest = min((grid.points[cell][1] for cell, _ in shores), default=0)
            if low := [*dict.fromkeys(o for _, o in shores if grid.points[o][1] >= highest)]:
                message = f"The water at {body[0]} would flow into {listed(low)}."
                yield Violation("water", message, (*body, *low))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """Each height of a surface spreads through its body, which may have only one."""
        grid, near, model = part.grid, _openings(part), unknowns.model
        wet = {cell: unknowns.holds(self.state, cell) for cell in paced(grid.cells)}
        row = {cell: number for number, cells in enumerate(grid.table) for cell in cells}
        for room in groups_of(grid.cells, near):
            heights = sorted({row[cell] for cell in room})[1:]
            level = {cell: {height: model.variable() for height in heights} for cell in paced(room)}
            for cell in room:
                model.at_most(1, list(level[cell].values()))
                for other in near[cell]:
                    if row[other] < row[cell]:
                        model.add([-wet[cell], wet[other], level[cell][row[cell]]])
                    else:
                        model.add([-wet[cell], wet[other]])
                    for height, here in level[cell].items():
                        model.add([-wet[cell], -wet[other], -here, level[other][height]])


@dataclass(frozen=True)
class OneLevelInEachRegion(Rule[tuple[Grid, tuple[str, ...]]]):
    state: State

    text = "All the water in a region has one level, even in basins that are apart."
    naming = "one-level"
    needs = ()

    def parts(self, puzzle: Puzzle) -> Iterator[tuple[Grid, tuple[str, ...]]]:
        return ((puzzle.grid, cells) for cells in puzzle.regions)

    def check(self, part: tuple[Grid, tuple[str, ...]], answer: Answer) -> Iterator[Violation]:
        grid, cells = part
        if wet := [cell for cell in cells if self.state.holds(answer, cell)]:
            under = (cell for cell in cells if grid.points[cell][1] >= grid.points[wet[0]][1])
            if dry := [cell for cell in under if not self.state.holds(answer, cell)]:
                message = f"The water at {wet[0]} is no lower than {listed(dry)} in its region."
                yield Violation("level", message, (wet[0], *dry))

    def encode(self, part: tuple[Grid, tuple[str, ...]], unknowns: Unknowns) -> None:
        grid, cells = part
        for one, other in pairwise(cells):
            before, after = unknowns.holds(self.state, one), unknowns.holds(self.state, other)
            unknowns.model.add([-before, after])
            if grid.points[one][1] == grid.points[other][1]:
                unknowns.model.add([before, -after])
