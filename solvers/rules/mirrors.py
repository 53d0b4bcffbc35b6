"""Runs along a line of sight that mirrors bend."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from solvers.answer import Answer, State
from solvers.deadline import checkpoint
from solvers.grids.grid import Grid, Lane
from solvers.marks import Value
from solvers.rules.lanes import CluedLane, LaneRule
from solvers.rules.runs import describe_runs, run_lengths
from solvers.sat.blocks import encode_blocks
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns

_SLOPES: dict[Value, int] = {"/": 135, "\\": 45}  # as headings


def _reflected(heading: int, mirror: Value) -> int:
    return 2 * _SLOPES[mirror] - heading


@dataclass(frozen=True)
class MirroredRuns(LaneRule):
    """For genres with exactly one mirror in each line: the encoding has every sight bend once."""

    state: State

    name = "sight"
    from_both_ends = True

    @property
    def text(self) -> str:
        return (
            "A clue looks into the grid, and its line of sight turns a right angle at the mirror. "
            f"It gives the lengths of the groups of consecutive {self.state.name} cells that it "
            "sees, in order. A mirror is skipped: it neither adds to a group nor ends one."
        )

    def seen(self, grid: Grid, lane: Lane, answer: Answer) -> list[str]:
        values = answer[self.state.layer]
        path: list[str] = []
        heading, ahead = lane.heading, iter(lane.cells)
        # Light can be traced backwards, so a ray that came from outside cannot be in a loop.
        while (cell := next(ahead, None)) is not None:
            path.append(cell)
            if values[cell] in _SLOPES:
                heading = _reflected(heading, values[cell])
                ahead = iter(grid.ray(cell, heading))
        return path

    def measure(self, cells: Sequence[str], answer: Answer) -> tuple[int, ...]:
        values = (answer[self.state.layer][cell] for cell in cells)
        return run_lengths(value in self.state.values for value in values if value not in _SLOPES)

    def describe(self, groups: tuple[int, ...]) -> str:
        return f"it sees {describe_runs(groups, self.state)}"

    def encode(self, part: CluedLane, unknowns: Unknowns) -> None:
        model, lane, layer = unknowns.model, part.lane, self.state.layer
        mirrors = State(layer, tuple(_SLOPES), "mirror")
        sights: dict[int, tuple[str, ...]] = {}  # by the literal of the mirror that gives each
        for index, cell in enumerate(lane.cells):
            checkpoint()
            for mirror in _SLOPES:
                onward = part.grid.ray(cell, _reflected(lane.heading, mirror))
                if (taken := unknowns.equals(layer, cell, mirror)) != FALSE:
                    sights[taken] = lane.cells[:index] + onward
                    for other in onward:
                        model.add([-taken, -unknowns.holds(mirrors, other)])
        model.exactly(1, list(sights))
        # One row of variables stands for whichever sight is taken. White pads the shorter ones.
        view = [model.variable() for _ in range(max(map(len, sights.values()), default=0))]
        for taken, cells in sights.items():
            inside = [unknowns.holds(self.state, cell) for cell in cells]
            for shown, actual in zip_longest(view, inside, fillvalue=FALSE):
                model.add([-taken, -shown, actual])
                model.add([-taken, shown, -actual])
        encode_blocks(model, view, part.clue)
