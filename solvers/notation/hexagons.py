"""Hexagons in their placeholders, written as their numbers or as the colours of their triangles."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from solvers.errors import PuzzleError
from solvers.grids.diagrams.diagram import of
from solvers.grids.diagrams.honeycomb import Honeycomb, triangle
from solvers.grids.diagrams.mosaics import COLOURS
from solvers.grids.diagrams.seams import hexagon_seams, turned
from solvers.grids.grid import Grid, Table
from solvers.marks import Marks, Triple, Value
from solvers.notation.characters import VACANT, WrittenInSome, centre_pen
from solvers.notation.entries import CELLS
from solvers.notation.layer import Pen, Reading
from solvers.notation.notated import Notated, Notation
from solvers.notation.pens import NUMBER, SYMBOL
from solvers.pictures import words_in
from solvers.puzzle import Puzzle
from solvers.shapes import Glyph, placed

_SIGNS: dict[Value, str] = {paint.name: sign for sign, paint in COLOURS.items()}
_GLYPHS: dict[Value, Glyph] = {
    name: Glyph(name, tuple(placed(shape, (0, 0), scale=0.8) for shape in symbol), fill)
    for name, fill, symbol in COLOURS.values()
}


def numbers(puzzle: Puzzle) -> tuple[int, ...]:
    return tuple(of(puzzle.grid, Honeycomb).hexagons)


def slots(grid: Grid) -> tuple[str, ...]:
    return tuple(of(grid, Honeycomb).slots.values())


def _triangles(grid: Grid) -> list[str]:
    return [triangle(cell, side) for cell in slots(grid) for side in range(6)]


class _Colours(Notation):
    name = "the colours of the triangles"

    def pens(self, puzzle: Puzzle) -> list[Pen]:
        return [Pen(SYMBOL, frozenset(_triangles(puzzle.grid)), tuple(_GLYPHS), _GLYPHS)]

    def used(self, marks: Marks) -> bool:
        return bool(marks.on(SYMBOL))

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        comb, painted = of(puzzle.grid, Honeycomb), marks.on(SYMBOL)
        shown = {
            cell: "".join(_SIGNS.get(painted.get(triangle(cell, n), ""), "?") for n in range(6))
            for cell in slots(comb)
        }
        values: dict[str, Value] = {}
        for cell, colours in shown.items():
            alike = [n for n, each in comb.hexagons.items() if colours in turned(each)]
            unused = [n for n in alike if n not in values.values()]
            values[cell] = (unused or alike)[0] if alike else VACANT
        blank = [cell for cell, colours in shown.items() if "?" in colours]
        # The numbers may fit when turned some other way, but these colours are what was written.
        clashes = hexagon_seams(comb).clashes({c: s for c, s in shown.items() if c not in blank})
        complaint = "The colours differ across an edge of {}."
        return [Reading(values, blank, clashes, complaint=complaint, revealing=True)]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple] | None:
        comb = of(puzzle.grid, Honeycomb)
        ways = {cell: turned(comb.hexagons[int(number)]) for cell, number in values.items()}
        laid, stuck = hexagon_seams(comb).fitted(ways)
        marks: list[Triple] = [
            (SYMBOL, triangle(cell, side), COLOURS[sign].name)
            for cell, colours in laid.items()
            for side, sign in enumerate(colours)
        ]
        return None if stuck else marks


@dataclass(frozen=True)
class Arrangement(Notated):
    def places(self, grid: Grid) -> Sequence[str]:
        return slots(grid)

    def finishing(self, puzzle: Puzzle, marks: Marks) -> Notation | None:
        numbered = marks.on(NUMBER).keys() >= set(slots(puzzle.grid))
        coloured = marks.on(SYMBOL).keys() >= set(_triangles(puzzle.grid))
        return self.notations[1] if coloured and not numbered else None

    def _table(self, grid: Grid) -> Table:
        return tuple(row[::7] for row in grid.table)

    def parse(self, puzzle: Puzzle, text: str) -> dict[str, Value]:
        known: dict[str, Value] = {str(number): number for number in numbers(puzzle)}
        words = words_in(text, self._table(puzzle.grid), "The solution")
        for cell in slots(puzzle.grid):
            if words.get(cell) not in known:
                raise PuzzleError(f"The solution needs the number of a hexagon at {cell}.")
        return {cell: known[word] for cell, word in words.items()}


def arrangement(text: str) -> Arrangement:
    notations = WrittenInSome("the numbers", (NUMBER,), numbers, places=slots), _Colours()
    return Arrangement(CELLS, text, notations, numbers, notes=(centre_pen,), empty=VACANT)
