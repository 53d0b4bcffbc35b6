"""Answers with an arrow from each given number, as long as that number."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from solvers.clues.bearings import arrow_signs
from solvers.errors import PuzzleError
from solvers.marks import Marks, Triple, Value
from solvers.notation.characters import VACANT
from solvers.notation.layer import Pen, Reading
from solvers.notation.notated import Notated, Notation
from solvers.notation.pens import ARROW, shade_pen
from solvers.puzzle import Puzzle

FLIGHTS = "arrows"


def lengths_of(puzzle: Puzzle) -> dict[str, int]:
    clues = puzzle.clues("cells").items()
    return {cell: clue.number for cell, clue in clues if clue.number is not None}


def _values(puzzle: Puzzle) -> Sequence[Value]:
    return (VACANT, *arrow_signs(puzzle.grid))


class _Pointed(Notation):
    name = "the arrows"

    def pens(self, puzzle: Puzzle) -> Iterator[Pen]:
        longest = max(len(lane.cells) for lane in puzzle.grid.lanes)
        lengths = {cell: min(length, longest) for cell, length in lengths_of(puzzle).items()}
        yield Pen(ARROW, lengths.keys(), tuple(arrow_signs(puzzle.grid)), lengths=lengths)

    def used(self, marks: Marks) -> bool:
        return bool(marks.on(ARROW))

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        drawn = {cell: marks.on(ARROW).get(cell, VACANT) for cell in lengths_of(puzzle)}
        odd = [cell for cell, way in drawn.items() if way not in _values(puzzle)]
        return [Reading(drawn | dict.fromkeys(odd, VACANT), [], odd)]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple]:
        return [(ARROW, cell, way) for cell, way in values.items() if way != VACANT]


class Flights(Notated):
    fillable = False

    def places_in(self, puzzle: Puzzle) -> Sequence[str]:
        return tuple(lengths_of(puzzle))

    def parse(self, puzzle: Puzzle, text: str) -> dict[str, Value]:
        values, starts = super().parse(puzzle, text), lengths_of(puzzle)
        if stray := [cell for cell, way in values.items() if way != VACANT and cell not in starts]:
            raise PuzzleError(f"The solution has an arrow at {stray[0]}, where there is no number.")
        return {cell: values[cell] for cell in starts}


def flights(text: str) -> Flights:
    layer = Flights(FLIGHTS, text, (_Pointed(),), _values, empty=VACANT)
    return replace(layer, notes=(shade_pen,))
