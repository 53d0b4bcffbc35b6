"""Half-shaded square cells, and the white areas that they leave."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise

from solvers.answer import Answer, State
from solvers.clues.cells import Cells
from solvers.deadline import paced
from solvers.grids.grid import Edge, Grid
from solvers.marks import Value
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns
from solvers.shapes import Point

Board = tuple[Grid, frozenset[str]]  # with its black cells
# Of a cell at a vertex, going round that: literals for the white's beginning in the cell, for its
# ending there, for the corner's being all white, and for a triangle in the far corner.
_Corner = tuple[int, int, int, int]
_BLACK = FALSE, FALSE, FALSE, FALSE


@dataclass(frozen=True, eq=False)
class WhiteRectangles(Rule[Board]):
    layer: str
    triangles: Mapping[Value, int]  # the corner that each fills, counted as in `Grid.corners`
    black: Cells

    needs = ()
    text = "Every white area that is left is a rectangle or a square, upright or at 45 degrees."

    def parts(self, puzzle: Puzzle) -> list[Board]:
        return [(puzzle.grid, frozenset(self.black(puzzle)))]

    def check(self, part: Board, answer: Answer) -> Iterator[Violation]:
        """An area is a rectangle if it fills its upright box, or its slanted one."""
        (grid, black), values = part, answer[self.layer]
        outlines: dict[str, list[Edge]] = {}
        for cell in paced(cell for cell in grid.cells if cell not in black):
            points = list(grid.corners(cell))
            if (corner := self.triangles.get(values[cell])) is not None:
                del points[corner]
            outlines[cell] = list(pairwise([points[-1], *points]))
        beyond = {(b, a): cell for cell, sides in paced(outlines.items()) for a, b in sides}
        for first in paced(list(outlines)):
            cells, sides = [first], outlines.pop(first, [])
            for side in sides:
                if (cell := beyond.get(side, first)) in outlines:
                    cells.append(cell)
                    sides += outlines.pop(cell)
            points, halves = [start for start, _ in sides], len(sides) - 2 * len(cells)
            if sides and halves not in (
                2 * _box(points),
                _box([(x + y, x - y) for x, y in points]),
            ):
                message = f"The white area at {first} is not a rectangle."
                yield Violation("rectangles", message, tuple(cells))

    def encode(self, part: Board, unknowns: Unknowns) -> None:
        """Round each vertex, every white angle is 90, 180 or 360 degrees.

        Unless one area lies within another, an angle of 270 degrees is always found in empty cells.
        """
        (grid, black), model = part, unknowns.model
        filling = sorted(self.triangles, key=self.triangles.__getitem__)
        others = tuple(v for v in unknowns.values(self.layer) if v not in self.triangles)
        filled = [unknowns.where(State(self.layer, (value,), "")) for value in filling]
        unfilled, hasty = unknowns.where(State(self.layer, others, "")), model.skimps()
        rings = defaultdict[Point, list[_Corner]](lambda: [_BLACK] * 4)
        for cell in paced(cell for cell in grid.cells if cell not in black):
            empty, halves = unfilled[cell], [each[cell] for each in filled]
            for corner, vertex in enumerate(grid.corners(cell)):
                far = halves[corner - 2]
                white = empty if hasty else model.either(empty, far)
                rings[vertex][corner] = halves[corner - 3], halves[corner - 1], white, far
        add = model.add
        for ring in paced(rings.values()):
            for at, (opens, closes, white, far) in enumerate(ring):
                after, across, before = ring[at - 3], ring[at - 2], ring[at - 1]
                if opens != FALSE:
                    # A slanted side turns at once, or goes straight on past a white corner.
                    add((-opens, after[1], across[1]))
                    add((-opens, after[1], after[2], after[3]))
                    add((-closes, before[0], across[0]))
                    add((-closes, before[0], before[2], before[3]))
                add((-after[2], -across[2], -before[2], white, far))


def _box(points: list[Point]) -> float:
    xs, ys = [x for x, _ in points], [y for _, y in points]
    return (max(xs) - min(xs)) * (max(ys) - min(ys))
