"""Answers in which some places are picked."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from solvers.marks import Marks, Triple, Value
from solvers.notation.entries import CELLS
from solvers.notation.layer import Pen, Reading
from solvers.notation.notated import Notated, Notation, binary
from solvers.notation.pens import CHOICE, choice_pen
from solvers.puzzle import Puzzle
from solvers.shapes import Glyph


@dataclass(frozen=True)
class _Picked(Notation):
    glyph: Glyph | None

    name = "the picked places"

    def pens(self, puzzle: Puzzle) -> list[Pen]:
        return [replace(choice_pen(puzzle), glyphs={1: self.glyph} if self.glyph else {})]

    def used(self, marks: Marks) -> bool:
        return bool(marks.on(CHOICE))

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        cells, picked = puzzle.grid.cells, marks.on(CHOICE)
        values: dict[str, Value] = {cell: int(picked.get(cell) == 1) for cell in cells}
        blank = [cell for cell in cells if cell not in picked]
        return [Reading(values, blank, [cell for cell in cells if picked.get(cell, 1) != 1])]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple]:
        return [(CHOICE, cell, 1) for cell, value in values.items() if value]


class _Picks(Notated):
    fillable = False


def picks(text: str, glyph: Glyph | None = None) -> Notated:
    """A picked place is ringed, unless there is a `glyph` for it."""
    return _Picks(CELLS, text, (_Picked(glyph),), binary)
