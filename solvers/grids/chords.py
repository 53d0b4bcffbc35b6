"""Straight lines between some corner points, at any angle."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from math import atan2, dist

from solvers.deadline import paced
from solvers.grids.graph import Graph
from solvers.grids.grid import Grid
from solvers.shapes import Point

_TINY = 1e-6


def chords(grid: Grid, vertices: Iterable[str]) -> Graph:
    """Each pair with none of the others between them, named as in `r1c1@top-left~r2c3@…`."""
    return _chords(grid, frozenset(vertices))


@lru_cache(maxsize=64)
def _chords(grid: Grid, vertices: frozenset[str]) -> Graph:
    points, ends = grid.points, dict[str, tuple[str, str]]()
    nodes = sorted(vertices, key=lambda vertex: points[vertex][::-1])
    for index, one in enumerate(paced(nodes)):
        (x, y), nearest = points[one], dict[float, str]()
        for other in sorted(nodes[index + 1 :], key=lambda each: dist((x, y), points[each])):
            nearest.setdefault(round(atan2(points[other][1] - y, points[other][0] - x), 7), other)
        ends |= {f"{one}~{other}": (one, other) for other in nearest.values()}
    return Graph(nodes, ends)


def chords_along(grid: Grid, graph: Graph, start: Point, end: Point) -> list[str]:
    """Those that make up a straight line; none unless both its ends are nodes."""
    points, length = grid.points, dist(start, end)
    on = [n for n in graph.nodes if dist(start, points[n]) + dist(points[n], end) < length + _TINY]
    if not on[1:] or dist(points[on[0]], points[on[-1]]) < length - _TINY:
        return []
    return [graph.between[pair] for pair in pairwise(on) if pair in graph.between]


def side(start: Point, end: Point, point: Point) -> int:
    """1 or -1 for the two sides of a line, and 0 on it."""
    area = (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])
    return (area > _TINY) - (area < -_TINY)


def intersect(a: Point, b: Point, c: Point, d: Point) -> bool:
    """Whether the line from a to b and that from c to d cross away from their ends."""
    return side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0
