"""A puzzle laid out as a scene."""

from collections.abc import Iterable

from solvers.drawing.clues import drawn
from solvers.drawing.scene import Box, Cell, Drawing, Lane, Point, Scene, Shape
from solvers.drawing.tools import kit_of
from solvers.grids.grid import Edge, Grid
from solvers.grids.square import SquareGrid
from solvers.notation.validation import SPARE
from solvers.puzzle import Puzzle

_PADDING = 0.15


def scene_of(puzzle: Puzzle) -> Scene:
    grid = puzzle.grid
    cells = [
        Cell(
            place=cell,
            centre=_rounded(grid.centre(cell)),
            points=[_rounded(corner) for corner in grid.corners(cell)],
        )
        for cell in grid.cells
    ]
    shapes = _grid_lines(grid)
    lanes: list[Lane] = []
    for kind in puzzle.genre.clues:
        more_shapes, more_lanes = drawn(kind, grid, puzzle.clues(kind.key))
        shapes += more_shapes
        lanes += more_lanes
    kits = [kit_of(layer) for layer in puzzle.genre.answer]
    frame = _box((start for outline in grid.outlines for start, _ in outline), 0)
    labels = [_box([lane["centre"]], 0.3) for lane in lanes]
    corners = (corner for box in [frame, *labels] for corner in (box[:2], box[2:]))
    drawing = Drawing(
        bounds=_box(corners, _PADDING),
        frame=frame,
        cells=cells,
        table=[list(row) for row in grid.table] if isinstance(grid, SquareGrid) else None,
        blank="blank",
        shapes=shapes,
        lanes=lanes,
        looks=[look for _, looks in kits for look in looks],
        spare=[list(row) for row in SPARE],
    )
    return Scene(drawing=drawing, tools=[tool for tools, _ in kits for tool in tools])


def _grid_lines(grid: Grid) -> list[Shape]:
    inner = _joined(edge for edge, cells in grid.edges.items() if len(cells) == 2)
    rims = ([_rounded(start) for start, _ in _joined(outline)] for outline in grid.outlines)
    return [
        *(
            Shape(kind="path", points=list(map(_rounded, edge)), stroke="faint", width=0.03)
            for edge in inner
        ),
        *(
            Shape(kind="path", points=list(edge), stroke="ink", width=0.06)
            for edge in grid.guides()
        ),
        *(Shape(kind="path", points=rim, closed=True, stroke="ink", width=0.08) for rim in rims),
    ]


def _joined(edges: Iterable[Edge]) -> list[Edge]:
    """Edges that continue one another as one line each, so that a page has few shapes to draw."""
    lines: list[Edge] = []
    tips: dict[tuple[Point, Point], int] = {}  # a line's end and direction -> its index
    for start, end in edges:
        ahead = _rounded((end[0] - start[0], end[1] - start[1]))
        if (index := tips.pop((start, ahead), None)) is not None:
            lines[index] = (lines[index][0], end)
        elif (index := tips.pop((end, (-ahead[0], -ahead[1])), None)) is not None:
            lines[index] = (start, lines[index][1])
        else:
            index = len(lines)
            lines.append((start, end))
        tips[lines[index][1], ahead] = tips[lines[index][0], (-ahead[0], -ahead[1])] = index
    return lines


def _rounded(point: Point) -> Point:
    return round(point[0], 3), round(point[1], 3)


def _box(points: Iterable[Point], margin: float) -> Box:
    xs, ys = zip(*points, strict=True)
    low, high = (min(xs) - margin, min(ys) - margin), (max(xs) + margin, max(ys) + margin)
    return (*_rounded(low), *_rounded(high))
