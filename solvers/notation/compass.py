"""Answers of lines between the centres of touching squares, in the eight compass directions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from solvers.clues.cells import Cells, nowhere
from solvers.deadline import paced
from solvers.grids.graph import Graph
from solvers.grids.grid import Grid, heading_of
from solvers.grids.memory import per_grid
from solvers.marks import Marks, Triple, Value
from solvers.notation.layer import Pen, Reading
from solvers.notation.lines import LINES
from solvers.notation.notated import Notation, OnEdges, binary, marked
from solvers.notation.pens import LINE, shade_pen
from solvers.puzzle import Puzzle

_POINTS = {270: "N", 315: "Ne", 0: "E", 45: "Se", 90: "S", 135: "Sw", 180: "W", 225: "Nw"}
_POINTS |= {300: "Ne", 60: "Se", 120: "Sw", 240: "Nw"}  # on hexagons


@per_grid
def crosses(grid: Grid) -> list[tuple[str, str]]:
    """The two diagonal steps over each inner vertex, named as in `r1c1-r2c2` and `r1c2-r2c1`."""
    rings = (cells for cells in paced(grid.around.values()) if len(cells) == 4)
    return [(f"{a}-{c}", f"{b}-{d}") for a, b, c, d in rings]


@per_grid
def king_moves(grid: Grid) -> Graph:
    """The cells, joined across edges and over corners."""
    steps = (step.partition("-") for pair in crosses(grid) for step in pair)
    return Graph(grid.cells, {**grid.links.ends, **{f"{a}-{b}": (a, b) for a, _, b in steps}})


def compass_pen(puzzle: Puzzle) -> Pen:
    ends, plain = king_moves(puzzle.grid).ends, puzzle.grid.links.ends
    diagonal = {step: cells for step, cells in ends.items() if step not in plain}
    return Pen(LINE, ends.keys(), (0, 1), links=diagonal)


@dataclass(frozen=True)
class _Drawn(Notation):
    pale: bool = False

    name = "the lines"

    def pens(self, puzzle: Puzzle) -> list[Pen]:
        return [replace(compass_pen(puzzle), pale=self.pale)]

    def used(self, marks: Marks) -> bool:
        return bool(marked(marks, LINE))

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        drawn, ends = marks.on(LINE), king_moves(puzzle.grid).ends
        values: dict[str, Value] = {step: int(drawn.get(step) == 1) for step in ends}
        return [Reading(values, [], [step for step in ends if drawn.get(step, 0) not in (0, 1)])]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple]:
        return [(LINE, step, 1) for step, value in values.items() if value]


class CompassLines(OnEdges):
    """A saved solution lists in each cell where its lines lead: N, Ne, E, Se and so on."""

    def places(self, grid: Grid) -> Sequence[str]:
        return tuple(king_moves(grid).ends)

    def _in(self, notation: Notation, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        """A diagonal step is no place of the grid, so a fault is shown at its cells."""
        [reading] = super()._in(notation, puzzle, marks)
        cells = (cell for step in reading.illegible for cell in step.split("-"))
        reading.illegible[:] = dict.fromkeys(cells)
        return [reading]

    def _sides(self, grid: Grid, cell: str) -> dict[str, str]:
        ways = king_moves(grid).at[cell].items()
        steps = {heading_of(grid.points[cell], grid.points[to]): step for step, to in ways}
        return {point: steps[heading] for heading, point in _POINTS.items() if heading in steps}


def compass_lines(text: str, *, avoiding: Cells = nowhere, pale: bool = False) -> CompassLines:
    def closed(puzzle: Puzzle) -> Mapping[str, Value]:
        return {step: 0 for cell in avoiding(puzzle) for step in king_moves(puzzle.grid).at[cell]}

    return CompassLines(LINES, text, (_Drawn(pale),), binary, closed, (shade_pen,))
