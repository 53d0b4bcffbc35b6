"""Clues with one straight way out of the grid."""

from collections.abc import Iterator
from dataclasses import dataclass

from solvers.answer import Answer, State
from solvers.clues.cells import Cells
from solvers.grids.grid import Grid
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation, Worded
from solvers.sat.unknowns import Unknowns


@dataclass(frozen=True)
class OneWayOut(Worded, Rule[tuple[Grid, str]]):
    """In just one direction, all the cells beyond a clue are in the state."""

    state: State
    wording: str
    cells: Cells

    naming = "one-way-out"
    needs = ()

    def parts(self, puzzle: Puzzle) -> Iterator[tuple[Grid, str]]:
        return ((puzzle.grid, cell) for cell in self.cells(puzzle))

    def ways_out(self, grid: Grid, cell: str, answer: Answer) -> int:
        rays = (grid.ray(cell, heading) for heading in grid.walls[cell])
        return sum(all(self.state.holds(answer, other) for other in ray) for ray in rays)

    def check(self, part: tuple[Grid, str], answer: Answer) -> Iterator[Violation]:
        if (ways := self.ways_out(*part, answer)) != 1:
            message = f"{part[1]} needs one straight way out of the grid, but has {ways or 'none'}."
            yield Violation("way-out", message, part[1:])

    def encode(self, part: tuple[Grid, str], unknowns: Unknowns) -> None:
        (grid, cell), model = part, unknowns.model
        clear = [
            model.all_of(unknowns.holds(self.state, other) for other in grid.ray(cell, heading))
            for heading in grid.walls[cell]
        ]
        model.exactly(1, clear)
