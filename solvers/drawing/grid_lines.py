"""The grid's own lines and its frame."""

from collections.abc import Collection, Iterable

from solvers.grids.diagrams.diagram import Diagram
from solvers.grids.grid import Edge, Grid
from solvers.shapes import Colour, Point, Shape, circle, rounded, stroke, text


def grid_lines(
    grid: Grid, heavier: list[Shape], *, framed: bool, gaps: Collection[str] = ()
) -> list[Shape]:
    """A loop on the edges may run along the rim, which then has no frame to hide it."""
    if isinstance(grid, Diagram):
        return grid.art
    heavy = framed and not grid.twins  # on a glued side, a frame would pass for a border
    colour: Colour = "ink" if heavy else "faint"
    width = 0.08 if heavy else 0.03
    inner = _joined(edge for edge, cells in grid.edges.items() if len(cells) == 2)
    rims = ([rounded(start) for start, _ in _joined(outline)] for outline in grid.page.outlines)
    frame = [Shape(kind="path", points=r, closed=True, stroke=colour, width=width) for r in rims]
    if gaps:
        shut = (at for e, at in grid.segments.items() if not grid.beside[e][1:] and e not in gaps)
        frame = [stroke(*map(rounded, edge), colour=colour, width=width) for edge in _joined(shut)]
    return [
        *(
            Shape(kind="path", points=list(map(rounded, edge)), stroke="faint", width=0.03)
            for edge in inner
        ),
        *(stroke(*map(rounded, fold), width=0.045) for fold in grid.folds()),
        *heavier,
        *frame,
        *(circle(0.06, "ink", at=rounded(vertex)) for vertex in grid.vertices if not framed),
        *(_name_inside(grid, cell) for cell in grid.cells if grid.names_inside),
    ]


def _name_inside(grid: Grid, cell: str) -> Shape:
    x, y = grid.centre(cell)
    return text(cell, 0.15, "faint", rounded((x, y + 0.31)))


def _joined(edges: Iterable[Edge]) -> list[Edge]:
    """Edges that continue one another as one line each, so that a page has few shapes to draw."""
    lines: list[Edge] = []
    tips: dict[tuple[Point, Point], int] = {}  # a line's end and direction -> its index
    for start, end in edges:
        ahead = rounded((end[0] - start[0], end[1] - start[1]))
        if (index := tips.pop((start, ahead), None)) is not None:
            lines[index] = (lines[index][0], end)
        elif (index := tips.pop((end, (-ahead[0], -ahead[1])), None)) is not None:
            lines[index] = (start, lines[index][1])
        else:
            index = len(lines)
            lines.append((start, end))
        tips[lines[index][1], ahead] = tips[lines[index][0], (-ahead[0], -ahead[1])] = index
    return lines
