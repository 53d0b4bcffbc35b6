"""An abacus's new state, written as its digits or by marking where beads leave and arrive."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from solvers.grids.diagrams.abacus import Abacus, beads_of, spots_of
from solvers.grids.diagrams.diagram import of, outlined, rectangle
from solvers.grids.grid import Grid, Table
from solvers.marks import Marks, Triple, Value
from solvers.notation.characters import VACANT, Characters, WrittenInSome, centre_pen, corner_pen
from solvers.notation.entries import CELLS
from solvers.notation.layer import Pen, Reading
from solvers.notation.notated import Notation
from solvers.notation.pens import CHOICE, NUMBER
from solvers.puzzle import Puzzle
from solvers.shapes import Glyph

_DIGITS = {beads_of(digit): digit for digit in range(10)}
_MOVED = Glyph(
    "bead taken off or put on",
    (outlined(rectangle(-0.44, -0.17, 0.88, 0.34), 0.07, "entry"),),
)


def _digits(puzzle: Puzzle) -> tuple[int, ...]:
    return tuple(range(10))


def _boxes(grid: Grid) -> Mapping[str, int]:
    return of(grid, Abacus).digits


def _in_boxes(pen: Pen, puzzle: Puzzle) -> Pen:
    return replace(pen, places=frozenset(_boxes(puzzle.grid)))


class _Moves(Notation):
    name = "the marked beads"

    def pens(self, puzzle: Puzzle) -> list[Pen]:
        spots = frozenset(spot for box in _boxes(puzzle.grid) for spot in spots_of(box))
        return [Pen(CHOICE, spots, (1,), {1: _MOVED})]

    def used(self, marks: Marks) -> bool:
        return bool(marks.on(CHOICE))

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        moved = marks.on(CHOICE)
        values: dict[str, Value] = {}
        for box, digit in _boxes(puzzle.grid).items():
            spots = zip(spots_of(box), beads_of(digit), strict=True)
            after = tuple(bead != (moved.get(spot) == 1) for spot, bead in spots)
            values[box] = _DIGITS.get(after, VACANT)
        gaps = [box for box, value in values.items() if value == VACANT]
        return [Reading(values, [], gaps, complaint="A gap is left between the beads over {}.")]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple] | None:
        marks: list[Triple] = [
            (CHOICE, spot, 1)
            for box, digit in _boxes(puzzle.grid).items()
            for spot, old, new in zip(
                spots_of(box), beads_of(digit), beads_of(int(values[box])), strict=True
            )
            if old != new
        ]
        return marks or None


@dataclass(frozen=True)
class _Reckoned(Characters):
    def places(self, grid: Grid) -> Sequence[str]:
        return tuple(_boxes(grid))

    def finishing(self, puzzle: Puzzle, marks: Marks) -> Notation | None:
        written, moves = marks.on(NUMBER), self.notations[1]
        if not moves.used(marks) or written.keys() >= _boxes(puzzle.grid).keys():
            return None
        [after] = moves.read(puzzle, marks)
        return moves if all(after.values.get(c, n) == n for c, n in written.items()) else None

    def _table(self, grid: Grid) -> Table:
        return tuple(equation.cells for equation in of(grid, Abacus).equations)


def moved_beads(text: str) -> Characters:
    notations = WrittenInSome("the numbers", (NUMBER,), _digits, places=_boxes), _Moves()
    notes = (
        lambda puzzle: _in_boxes(corner_pen(puzzle), puzzle),
        lambda puzzle: _in_boxes(centre_pen(puzzle), puzzle),
    )
    return _Reckoned(CELLS, text, notations, _digits, notes=notes, empty=VACANT)
