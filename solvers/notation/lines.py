"""Answers on edges: lines through centres, loops along the grid lines, and borders of regions."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from solvers.answer import State
from solvers.clues.cells import Cells, blocked, nowhere
from solvers.clues.regions import INNER_BORDERS
from solvers.grids.grid import Grid
from solvers.marks import Marks, Triple, Value
from solvers.notation.layer import Pen, Reading
from solvers.notation.notated import Notation, OnEdges, binary, marked
from solvers.notation.pens import BORDER, EDGE, LINE, SHADE, line_pen, shade_pen
from solvers.notation.shading import across
from solvers.puzzle import Puzzle

LINES, EDGES, BORDERS = "lines", "edges", "borders"

LINKED = State(LINES, (1,), "line", "line")
UNLINKED = State(LINES, (0,), "bare")
FENCED = State(EDGES, (1,), "edge", "loop edge")
BORDERED = State(BORDERS, (1,), "border", "border")


def _reading(grid: Grid, values: dict[str, Value], illegible: Collection[str] = ()) -> Reading:
    touched = {cell for edge, value in values.items() if value for cell in grid.beside[edge]}
    return Reading(values, [cell for cell in grid.cells if cell not in touched], list(illegible))


@dataclass(frozen=True)
class Drawn(Notation):
    name: str
    layer: str
    most: int = 1

    def _edges(self, grid: Grid) -> Collection[str]:
        return grid.beside if self.layer == EDGE else grid.links.ends

    def pens(self, puzzle: Puzzle) -> list[Pen]:
        return [Pen(self.layer, frozenset(self._edges(puzzle.grid)), tuple(range(self.most + 1)))]

    def used(self, marks: Marks) -> bool:
        return bool(marked(marks, self.layer))

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        drawn, allowed = marks.on(self.layer), tuple(range(self.most + 1))
        values = {edge: drawn.get(edge, 0) for edge in self._edges(puzzle.grid)}
        odd = [edge for edge, value in values.items() if value not in allowed]
        return [_reading(puzzle.grid, values | dict.fromkeys(odd, 0), odd)]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple]:
        return [(self.layer, edge, value) for edge, value in values.items() if value]


class _ByShading(Notation):
    def pens(self, puzzle: Puzzle) -> list[Pen]:
        return [shade_pen(puzzle)]

    def used(self, marks: Marks) -> bool:
        return bool(marked(marks, SHADE))


class ShadedWay(_ByShading):
    """Only a line that never runs beside itself can be written so."""

    name = "the shaded cells, taken as those that the line visits"

    def _lines(self, grid: Grid, cells: Collection[str]) -> dict[str, Value]:
        return {edge: int(a in cells and b in cells) for edge, (a, b) in grid.links.ends.items()}

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        cells = set(marked(marks, SHADE))
        reading = _reading(puzzle.grid, self._lines(puzzle.grid, cells))
        reading.illegible.extend(cell for cell in reading.blank if cell in cells)
        return [reading]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple] | None:
        grid = puzzle.grid
        cells = dict.fromkeys(c for edge, v in values.items() if v for c in grid.beside[edge])
        return [(SHADE, cell, 1) for cell in cells] if self._lines(grid, cells) == values else None


class ShadedSide(_ByShading):
    name = "the shading of the loop's inside or outside"

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        grid, shaded = puzzle.grid, set(marked(marks, SHADE))
        return [
            _reading(grid, {e: sum(c in inside for c in by) % 2 for e, by in grid.beside.items()})
            for inside in (shaded, set(grid.cells) - shaded)
        ]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple] | None:
        within = enclosed(puzzle.grid, values)
        return [(SHADE, cell, 1) for cell in puzzle.grid.cells if within[cell]] or None


def enclosed(grid: Grid, edges: Mapping[str, Value]) -> dict[str, bool]:
    """Whether each cell is inside the loops on these edges, if loops they are."""
    drawn = {edge for edge, value in edges.items() if value}
    rim = {cells[0]: edge in drawn for edge, cells in grid.beside.items() if len(cells) == 1}
    return across(grid, drawn, rim)


def given_borders(puzzle: Puzzle) -> dict[str, int]:
    """Those that the setter drew, and the edges of black cells, which belong to no region."""
    round_holes = {edge: 1 for cell in blocked(puzzle) for edge in puzzle.grid.links.at[cell]}
    return {**puzzle.clues(INNER_BORDERS.key), **round_holes}


@dataclass(frozen=True)
class WithGivens(Drawn):
    """A line or a border that is given needs no mark."""

    given: Callable[[Puzzle], Mapping[str, Value]] = given_borders

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        [reading] = super().read(puzzle, marks)
        reading.values.update({e: value for e, value in self.given(puzzle).items() if value})
        return [reading]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple]:
        given = self.given(puzzle)
        return [mark for mark in super().write(puzzle, values) if not given.get(mark[1])]


class DrawnBorders(WithGivens):
    """With those that the setter drew, and the edges of black cells."""


class LinkedRegions(Notation):
    name = "the lines that link the cells of each region"

    def pens(self, puzzle: Puzzle) -> list[Pen]:
        return [line_pen(puzzle)]

    def used(self, marks: Marks) -> bool:
        return bool(marked(marks, LINE))

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        links, drawn = puzzle.grid.links, set(marked(marks, LINE))
        pieces = list(links.pieces((edge for edge in links.ends if edge in drawn), lone=True))
        region = {cell: number for number, cells in enumerate(pieces) for cell in cells}
        values: dict[str, Value] = {
            e: int(region[a] != region[b]) for e, (a, b) in links.ends.items()
        }
        given = given_borders(puzzle).keys()
        lone = (cells[0] for cells in pieces if len(cells) == 1 and cells[0] not in drawn)
        left = [cell for cell in lone if not given >= links.at[cell].keys()]
        complaint = "No line reaches {}. A region of one cell needs its own mark."
        return [Reading(values, left, left, complaint=complaint)]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple] | None:
        links = puzzle.grid.links
        lone = [cell for cell, ways in links.at.items() if all(values[edge] for edge in ways)]
        return [(LINE, place, 1) for place in [*(e for e in links.ends if not values[e]), *lone]]


def lines(text: str, *, avoiding: Cells = nowhere, most: int = 1, way: bool = True) -> OnEdges:
    """Lines through the centres of cells. A `way`, one loop or path, may also be shaded."""

    def closed(puzzle: Puzzle) -> Mapping[str, Value]:
        return {edge: 0 for cell in avoiding(puzzle) for edge in puzzle.grid.links.at[cell]}

    notations = (Drawn("the lines", LINE, most), *([ShadedWay()] if way else []))
    counts = tuple(range(most + 1))
    return OnEdges(LINES, text, notations, lambda _: counts, closed, (shade_pen,))


def fences(text: str) -> OnEdges:
    """A loop along the edges of cells."""
    notations = (Drawn("the lines on the edges", EDGE), ShadedSide())
    return OnEdges(EDGES, text, notations, binary, rim=True)


BORDER_NOTATIONS = (DrawnBorders("the borders", BORDER), LinkedRegions())


def borders(text: str) -> OnEdges:
    """A division into regions. Given borders, and the edges of black cells, need no mark."""
    return OnEdges(BORDERS, text, BORDER_NOTATIONS, binary, given_borders)
