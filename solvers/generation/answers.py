"""Whole answers, from the places that they mark."""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise

from solvers.answer import Answer
from solvers.grids.graph import Graph
from solvers.grids.grid import Grid
from solvers.notation.entries import CELLS
from solvers.notation.lines import LINES


def shading_of(grid: Grid, shaded: Collection[str]) -> Answer:
    return {CELLS: {cell: int(cell in shaded) for cell in grid.cells}}


def lines_on(graph: Graph, edges: Iterable[str]) -> Answer:
    drawn = set(edges)
    return {LINES: {edge: int(edge in drawn) for edge in graph.ends}}


def lines_along(graph: Graph, paths: Iterable[Sequence[str]]) -> Answer:
    return lines_on(graph, (graph.between[step] for path in paths for step in pairwise(path)))
