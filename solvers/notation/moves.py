"""Answers that move given objects: a `line` leads from each to where it comes to rest."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from solvers.clues.cells import Cells, nowhere
from solvers.grids.grid import Grid
from solvers.marks import Triple, Value
from solvers.notation.directed import BACK, ONWARD, direction_pen
from solvers.notation.layer import Pen
from solvers.notation.lines import LINES, Drawn
from solvers.notation.notated import OnEdges, binary
from solvers.notation.pens import DIRECTION, LINE, SYMBOL, shade_pen
from solvers.puzzle import Puzzle
from solvers.shapes import Glyph, circle

Route = tuple[str, ...]  # every cell on the way; only its own for an object that stays

_RING = "o"
_RESTING = Glyph("resting place", ({**circle(0.44, "none", "entry"), "width": 0.08},))


def route_from(grid: Grid, drawn: Mapping[str, Value], start: str) -> Route:
    """As far as the line leads without a choice."""
    route, came = [start], ""
    while True:
        ways = [way for way in grid.links.at[route[-1]].items() if drawn[way[0]] and way[0] != came]
        if len(ways) != 1:
            return tuple(route)
        [(came, cell)] = ways
        route.append(cell)


def edges_of(grid: Grid, route: Route) -> list[str]:
    return [grid.links.between[step] for step in pairwise(route)]


@dataclass(frozen=True)
class Moved(Drawn):
    """Only the lines are read. An arrowhead and a ring show where each ends."""

    objects: Cells = nowhere

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple]:
        grid, marks = puzzle.grid, super().write(puzzle, values)
        for start in self.objects(puzzle):
            route = route_from(grid, values, start)
            marks.append((SYMBOL, route[-1], _RING))
            for edge in edges_of(grid, route[-2:]):
                marks.append(
                    (DIRECTION, edge, ONWARD if grid.beside[edge][1] == route[-1] else BACK)
                )
        return marks


def _ring_pen(puzzle: Puzzle) -> Pen:
    return Pen(SYMBOL, frozenset(puzzle.grid.cells), (_RING,), {_RING: _RESTING})


def moves(text: str, objects: Cells) -> OnEdges:
    notation = Moved("the lines", LINE, objects=objects)
    notes = (direction_pen, _ring_pen, shade_pen)
    return OnEdges(LINES, text, (notation,), binary, notes=notes)
