"""Paths up a pyramid, which may be written as their top cells alone."""

from collections.abc import Collection, Mapping
from itertools import pairwise

from solvers.grids.grid import Grid
from solvers.marks import Marks, Triple, Value
from solvers.notation.layer import Pen, Reading
from solvers.notation.lines import LINES, Drawn
from solvers.notation.notated import Notation, OnEdges, binary, marked
from solvers.notation.pens import CHOICE, LINE, choice_pen, shade_pen
from solvers.puzzle import Puzzle


def climbs_to(grid: Grid, tops: Collection[str]) -> dict[str, Value]:
    """One path ends in each row. Those on its left go on up to the right, and the others left."""
    lines: dict[str, Value] = dict.fromkeys(grid.links.ends, 0)
    for above, row in pairwise(grid.table):
        if len(onward := [cell for cell in row if cell not in tops]) == len(above):
            lines |= {grid.links.between[pair]: 1 for pair in zip(above, onward, strict=True)}
    return lines


class Summits(Notation):
    """The apex ends a path in any case, so it needs no mark."""

    name = "the marks on the top cells of the paths"

    def pens(self, puzzle: Puzzle) -> list[Pen]:
        return [choice_pen(puzzle)]

    def used(self, marks: Marks) -> bool:
        return bool(marked(marks, CHOICE))

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        grid, tops = puzzle.grid, set(marked(marks, CHOICE))
        odd = [cell for row in grid.table[1:] if len(tops.intersection(row)) != 1 for cell in row]
        complaint = "Exactly one path ends in each row, which is not so in {}."
        return [Reading(climbs_to(grid, tops), odd, odd, complaint=complaint, revealing=True)]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple] | None:
        grid = puzzle.grid
        going_on = {lower for edge, (_, lower) in grid.links.ends.items() if values[edge]}
        tops = [cell for cell in grid.cells if cell not in going_on]
        whole = len(tops) == len(grid.table) and climbs_to(grid, tops) == values
        return [(CHOICE, cell, 1) for cell in tops] if whole else None


def _along_rows(puzzle: Puzzle) -> Mapping[str, Value]:
    between = puzzle.grid.links.between
    return {between[pair]: 0 for row in puzzle.grid.table for pair in pairwise(row)}


def climbs(text: str) -> OnEdges:
    notations = (Drawn("the lines", LINE), Summits())
    return OnEdges(LINES, text, notations, binary, _along_rows, (shade_pen,))
