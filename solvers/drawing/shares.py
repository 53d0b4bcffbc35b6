"""The parts in which a linked puzzle is marked, drawn over its board."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist
from statistics import fmean

from solvers.drawing.scene import Cell
from solvers.shapes import Point

Side = tuple[Point, Point]

TICK = ((-0.11, 0.0), (-0.03, 0.09), (0.12, -0.09))
CROSS = ((-0.09, -0.09), (0.09, 0.09), (0.0, 0.0), (-0.09, 0.09), (0.09, -0.09))


def outline(cells: Sequence[Cell]) -> Iterator[Side]:
    """The sides that only one of the cells has."""
    sides = Counter(
        (min(side), max(side)) for cell in cells for side in pairwise(_corners(cell, closed=True))
    )
    return (side for side, count in sides.items() if count == 1)


def spot(cells: Sequence[Cell]) -> Point:
    """For a badge: a corner inside the part, where marks seldom are, or else a cell's centre."""
    centres = [cell["centre"] for cell in cells]
    middle = fmean(x for x, _ in centres), fmean(y for _, y in centres)
    rim = {corner for side in outline(cells) for corner in side}
    inner = [corner for cell in cells for corner in _corners(cell) if corner not in rim]
    return min(inner or centres, key=lambda point: dist(point, middle))


def _corners(cell: Cell, *, closed: bool = False) -> list[Point]:
    corners = [(round(x, 2), round(y, 2)) for x, y in cell["points"]]
    return corners + corners[:closed]
