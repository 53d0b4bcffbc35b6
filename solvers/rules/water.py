"""Cells that are water, which finds its level. For square grids."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from solvers.answer import Answer, State
from solvers.clues.regions import bordered
from solvers.deadline import paced
from solvers.grids.graph import groups_of
from solvers.grids.grid import DOWN, Grid
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation, WholeBoard
from solvers.rules.wording import listed
from solvers.sat.unknowns import Unknowns


def _openings(puzzle: Puzzle) -> dict[str, list[str]]:
    """The neighbours of each cell that no border parts it from."""
    closed, at = bordered(puzzle), puzzle.grid.links.at
    return {c: [to for e, to in ways.items() if e not in closed] for c, ways in paced(at.items())}


@dataclass(frozen=True)
class WaterAtRest(WholeBoard):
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
                    if other == grid.steps[cell].get(DOWN):
                        model.add([-wet[cell], wet[other]])
                    small, large = sorted((basin[cell], basin[other]), key=len)
                    if small is not large:
                        large += small
                        basin |= dict.fromkeys(small, large)
            firsts: dict[str, str] = {}
            for cell in row:
                first = firsts.setdefault(basin[cell][0], cell)
                model.tie(wet[cell], wet[first])


@dataclass(frozen=True)
class SurfacesLevel(WholeBoard):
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
