"""Half-shaded square cells, and the white areas that they leave."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from solvers.answer import Answer
from solvers.clues.inside import Cells
from solvers.deadline import paced
from solvers.grids.grid import Grid, Point, heading_of
from solvers.marks import Value
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns

Board = tuple[Grid, frozenset[str]]  # with its black cells


@dataclass(frozen=True, eq=False)
class WhiteRectangles(Rule[Board]):
    layer: str
    triangles: Mapping[Value, int]  # the corner that each fills, counted as in `Grid.corners`
    black: Cells

    text = "Every white area that is left is a rectangle or a square, upright or at 45 degrees."

    def parts(self, puzzle: Puzzle) -> list[Board]:
        return [(puzzle.grid, frozenset(self.black(puzzle)))]

    def check(self, part: Board, answer: Answer) -> Iterator[Violation]:
        """An area is a rectangle if it fills its upright box, or its slanted one."""
        (grid, black), values = part, answer[self.layer]
        outlines: dict[str, list[Point]] = {}
        shut = {edge for cell in black for edge in grid.walls[cell].values()}
        for cell in paced(cell for cell in grid.cells if cell not in black):
            outlines[cell] = list(grid.corners(cell))
            if (corner := self.triangles.get(values[cell])) is not None:
                walls = list(grid.walls[cell].values())
                shut.update((walls[corner - 1], walls[corner]))
                del outlines[cell][corner]
        for cells in grid.links.pieces((e for e in grid.links.ends if e not in shut), lone=True):
            if cells[0] not in black:
                points = [point for cell in cells for point in outlines[cell]]
                halves = len(points) - 2 * len(cells)
                if halves not in (2 * _box(points), _box([(x + y, x - y) for x, y in points])):
                    message = f"The white area at {cells[0]} is not a rectangle."
                    yield Violation("rectangles", message, tuple(cells))

    def encode(self, part: Board, unknowns: Unknowns) -> None:
        """Round each vertex, every white angle is 90, 180 or 360 degrees."""
        (grid, black), model = part, unknowns.model
        value_at = {corner: value for value, corner in self.triangles.items()}
        rings = {vertex: [FALSE] * 8 for vertex in paced(grid.vertices)}  # eighths that are white
        for cell in paced(cell for cell in grid.cells if cell not in black):
            filled = [unknowns.equals(self.layer, cell, value_at[corner]) for corner in range(4)]
            clear = [model.all_of([-filled[wall], -filled[wall - 3]]) for wall in range(4)]
            centre = grid.centre(cell)
            for corner, vertex in enumerate(grid.corners(cell)):
                eighth = heading_of(vertex, centre) // 45
                rings[vertex][eighth - 1 : eighth + 1] = clear[corner], clear[corner - 1]
        for ring in paced(rings.values()):
            for start in range(8):
                before, a, b, c, d, e = (ring + ring)[start : start + 6]
                if a != FALSE:
                    model.add([before, -a, b])
                    model.add([before, -a, -c, d])
                    model.add([before, -a, -c, -e])


def _box(points: list[Point]) -> float:
    xs, ys = zip(*points, strict=True)
    return (max(xs) - min(xs)) * (max(ys) - min(ys))
