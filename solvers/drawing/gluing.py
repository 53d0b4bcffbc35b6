"""What shows that a grid's sides are glued: a pale copy of each border cell beyond the far side."""

from collections.abc import Iterator
from itertools import product

from solvers.drawing.scene import Drawing, Edge
from solvers.grids.glued import Glued
from solvers.grids.grid import Grid
from solvers.shapes import Box, Colour, Point, Shape, placed, polygon, stroke

_PALE: dict[Colour, Colour] = {"ink": "faint", "black": "faint", "white": "blank"}


def surround(grid: Glued, drawing: Drawing) -> None:
    """The bank moves down to make room. Above and to the left, the coordinates have made it."""
    given = [*drawing["givens"]]
    drawing["shapes"] = [*_margin(grid), *drawing["shapes"], *_twinned(grid, drawing["shapes"])]
    drawing["givens"] = [*given, *_copies(grid, given), *_arrowheads(grid)]
    for item in drawing["bank"]:
        item["box"] = (*_moved(item["box"][:2], (0, 1)), *_moved(item["box"][2:], (0, 1)))
        item["shapes"] = [placed(shape, (0, 1)) for shape in item["shapes"]]
    drawing["frame"] = _grown(drawing["frame"])
    drawing["board"] = (*drawing["board"][:2], *_grown(drawing["board"])[2:])
    drawing["bounds"] = (*drawing["bounds"][:2], *_grown(drawing["bounds"])[2:])


def halves(grid: Grid) -> Iterator[Edge]:
    """Each glued edge twice, as it is seen from either of its cells."""
    for place, twin in grid.twins.items():
        for cell, ends in zip(grid.beside[place], (grid.segments[place], twin), strict=True):
            (x, y), ((ax, ay), (bx, by)) = grid.centre(cell), ends
            beyond = ax + bx - x, ay + by - y
            yield Edge(place=place, points=list(ends), cells=[cell], beyond=beyond)


def _moved(point: Point, by: Point) -> Point:
    return round(point[0] + by[0], 3), round(point[1] + by[1], 3)


def _grown(box: Box) -> Box:
    return (*_moved(box[:2], (-1, -1)), *_moved(box[2:], (1, 1)))


def _beyond(grid: Glued) -> Iterator[tuple[int, int]]:
    """The rows and columns of the copies."""
    yield from product(range(grid.rows), (-1, grid.columns))
    yield from product((-1, grid.rows), range(grid.columns))


def _margin(grid: Glued) -> Iterator[Shape]:
    for y, x in _beyond(grid):
        face = polygon((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), fill="blank")
        yield {**face, "stroke": "white", "width": 0.03}


def _twinned(grid: Glued, shapes: list[Shape]) -> Iterator[Shape]:
    """A border on a glued edge shows on both sides."""
    twins = {grid.segments[name]: twin for name, twin in grid.twins.items()}
    for shape in shapes:
        if twin := twins.get((shape["points"][0], shape["points"][-1])):
            yield {**shape, "points": list(twin)}


def _copies(grid: Glued, givens: list[Shape]) -> Iterator[Shape]:
    within: dict[Point, list[Shape]] = {}
    for shape in givens:
        x, y = (sum(axis) / len(axis) for axis in zip(*shape["points"], strict=True))
        if x % 1 and y % 1:  # a clue on an edge or a vertex belongs to no one cell
            within.setdefault((y // 1, x // 1), []).append(shape)
    for y, x in _beyond(grid):
        row, column = grid.position(grid.cell_at(y, x))
        for shape in within.get((row, column), ()):
            copy = placed(shape, (x - column, y - row))
            if "fill" in shape:
                copy["fill"] = _PALE.get(shape["fill"], shape["fill"])
            if "stroke" in shape:
                copy["stroke"] = _PALE.get(shape["stroke"], shape["stroke"])
            yield copy


def _arrowheads(grid: Glued) -> Iterator[Shape]:
    """Sides are glued so that their arrowheads agree: single with single, double with double."""
    x, y, turn = grid.columns // 2, grid.rows // 2, 180 * grid.reversing
    far_x, far_y = (grid.columns - x, grid.rows - y) if grid.reversing else (x, y)
    for at, heading, tips in (
        ((0, y), 90, (0.08,)),
        ((grid.columns, far_y), 90 + turn, (0.08,)),
        ((x, 0), 0, (0, 0.16)),
        ((far_x, grid.rows), turn, (0, 0.16)),
    ):
        for tip in tips:
            yield placed(stroke((tip - 0.16, -0.14), (tip, 0), (tip - 0.16, 0.14)), at, heading)
