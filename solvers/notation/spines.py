"""Shading that is two cells wide, and may be drawn as the path down its middle."""

from collections.abc import Mapping
from dataclasses import replace

from solvers.clues.cells import Cells
from solvers.grids.grid import Grid
from solvers.marks import Marks, Triple, Value
from solvers.notation.layer import Pen, Reading
from solvers.notation.notated import Notated, Notation, marked
from solvers.notation.pens import EDGE
from solvers.notation.shading import Filled, shading
from solvers.puzzle import Puzzle


def _round(grid: Grid, edge: str) -> list[str]:
    return [cell for end in grid.fences.ends[edge] for cell in grid.around[end]]


def _inner(grid: Grid) -> list[str]:
    """The edges that do not touch the rim."""
    return [edge for edge in grid.links.ends if len(_round(grid, edge)) == 8]


def _buried(grid: Grid, values: Mapping[str, Value]) -> list[str]:
    return [edge for edge in _inner(grid) if all(values[cell] for cell in _round(grid, edge))]


class MiddlePath(Notation):
    name = "the path down the middle"

    def pens(self, puzzle: Puzzle) -> list[Pen]:
        return [Pen(EDGE, frozenset(_inner(puzzle.grid)), (0, 1))]

    def used(self, marks: Marks) -> bool:
        return bool(marked(marks, EDGE))

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        grid = puzzle.grid
        drawn = set(marked(marks, EDGE)).intersection(_inner(grid))
        cells = {cell for edge in drawn for cell in _round(grid, edge)}
        values: dict[str, Value] = {cell: int(cell in cells) for cell in grid.cells}
        gaps = [edge for edge in _buried(grid, values) if edge not in drawn]
        complaint = "The path has a gap, comes too close to itself or misses a circle at {}."
        return [Reading(values, [], gaps, complaint=complaint, revealing=True)]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple] | None:
        path = _buried(puzzle.grid, values)
        cells = {cell for edge in path for cell in _round(puzzle.grid, edge)}
        whole = path and all(cell in cells for cell, value in values.items() if value)
        return [(EDGE, edge, 1) for edge in path] if whole else None


def wide_shading(text: str, shaded: Cells) -> Notated:
    layer = shading(text, shaded=shaded)
    main, *others = (each for each in layer.notations if isinstance(each, Filled))
    return replace(layer, notations=(main, MiddlePath(), *others))
