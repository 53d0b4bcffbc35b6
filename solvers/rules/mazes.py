"""Cells that form no loop, and the one way through them."""

from collections.abc import Iterator
from dataclasses import dataclass

from solvers.answer import Answer, State
from solvers.clues.cells import Cells
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.puzzle import Puzzle
from solvers.rules.connection import is_inland
from solvers.rules.rule import Violation, WholeBoard
from solvers.rules.wording import listed
from solvers.sat.unknowns import Unknowns


def _passages(grid: Grid, state: State, answer: Answer) -> dict[str, tuple[str, str]]:
    values, wanted = answer[state.layer], state.values
    ends = grid.links.ends.items()
    return {e: (a, b) for e, (a, b) in ends if values[a] in wanted and values[b] in wanted}


def way_between(grid: Grid, start: str, goal: str, state: State, answer: Answer) -> set[str]:
    """The cells of a shortest way over cells in the state; none if there is no way."""
    passages = _passages(grid, state, answer)
    return {c for e in grid.links.route(start, goal, passages.__contains__) for c in passages[e]}


@dataclass(frozen=True)
class NoLoop(WholeBoard):
    state: State

    naming = "no-{state}-loop"
    needs = ()

    @property
    def text(self) -> str:
        return f"The {self.state.name} cells form no loop."

    def _loops(self, grid: Grid, answer: Answer) -> Iterator[tuple[str, ...]]:
        passages = _passages(grid, self.state, answer)
        for edges in grid.links.cycles(passages):
            yield tuple(dict.fromkeys(cell for edge in edges for cell in passages[edge]))

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        if loop := next(self._loops(part.grid, answer), None):
            message = f"The {self.state.name} cells form a loop, through {listed(loop)}."
            yield Violation("loop", message, loop)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """Only against a loop round a single cell; `cuts` does the rest."""
        grid = part.grid
        for cell, ring in paced(grid.touching.items()):
            if is_inland(grid, cell):
                unknowns.model.add([-unknowns.holds(self.state, other) for other in ring])

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        for loop in self._loops(part.grid, answer):
            yield [-unknowns.holds(self.state, cell) for cell in loop]


@dataclass(frozen=True)
class Maze(NoLoop):
    """Without loops there is at most one way from start to goal, which clues can be about."""

    wording: str
    start: Cells
    goal: Cells
    on: Cells
    off: Cells

    naming = "maze"

    @property
    def text(self) -> str:
        return f"{super().text} {self.wording}"

    def _ends(self, puzzle: Puzzle) -> list[str]:
        """None at all, unless there is one start and one goal."""
        starts, goals = list(self.start(puzzle)), list(self.goal(puzzle))
        return starts + goals if len(starts) == len(goals) == 1 else []

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        if not (ends := self._ends(part)):
            message = "A maze needs one start and one goal. That is a fault in the puzzle."
            given = (*self.start(part), *self.goal(part))
            yield Violation("start-and-goal", message, given or part.grid.cells[:1])
        elif loops := list(super().check(part, answer)):
            yield from loops
        elif not (way := way_between(part.grid, ends[0], ends[1], self.state, answer)):
            yield Violation("way", f"No way leads from {ends[0]} to {ends[1]}.", tuple(ends))
        else:
            missed = [cell for cell in self.on(part) if cell not in way]
            met = [cell for cell in self.off(part) if cell in way]
            for cells, verb in ((missed, "pass"), (met, "avoid")):
                if cells:
                    message = f"The way from {ends[0]} to {ends[1]} must {verb} {listed(cells)}."
                    yield Violation("way", message, tuple(cells))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        super().encode(part, unknowns)
        model, near, ends = unknowns.model, part.grid.neighbours, self._ends(part)
        way = {cell: model.variable() for cell in paced(near)}
        for cell, passed in way.items():
            model.add([-passed, unknowns.holds(self.state, cell)])
            count = 1 if cell in ends else 2
            model.between(count, count, [way[other] for other in near[cell]], when=passed)
        for cell in (*ends, *self.on(part)):
            model.add([way[cell]])
        for cell in self.off(part):
            model.add([-way[cell]])
        if not ends:
            model.add([])
