"""Numbers that count their filled neighbours, so that it is enough to mark where they are."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from solvers.clues.cells import blocked, clued, unclued
from solvers.grids.grid import Grid
from solvers.marks import Marks, Triple, Value
from solvers.notation.characters import VACANT, Characters, characters, given_characters
from solvers.notation.entries import CELLS
from solvers.notation.layer import Pen, Reading
from solvers.notation.notated import Notation
from solvers.notation.pens import NUMBER, SHADE, shade_pen
from solvers.puzzle import Puzzle

_GIVEN = given_characters(empty_in=blocked)


def _counts(grid: Grid, filled: Collection[str]) -> dict[str, Value]:
    return {
        cell: sum(other in filled for other in others) if cell in filled else VACANT
        for cell, others in grid.neighbours.items()
    }


def _numbered_clues(puzzle: Puzzle) -> set[str]:
    return set(clued(puzzle)).difference(blocked(puzzle))


@dataclass(frozen=True)
class _Marked(Notation):
    """The cells with `mark` on the layer `shade` are filled if it is 1, and empty if it is 0."""

    name: str
    mark: int
    with_numbers: bool = False
    accepted: bool = True

    def pens(self, puzzle: Puzzle) -> list[Pen]:
        return [shade_pen(puzzle)]

    def used(self, marks: Marks) -> bool:
        return self.mark in marks.on(SHADE).values()

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        grid, shades = puzzle.grid, marks.on(SHADE)
        numbers = marks.on(NUMBER) if self.with_numbers else {}
        cells = {cell for cell, value in shades.items() if value == self.mark}
        filled = cells if self.mark else set(grid.cells) - cells - set(blocked(puzzle))
        values = _counts(grid, {*filled, *numbers, *_numbered_clues(puzzle)})
        possible = _possible(puzzle)
        values |= {c: n for c, n in numbers.items() if c in values and n in possible}
        values |= {c: n for c, n in _GIVEN(puzzle).items() if n != VACANT and c not in numbers}
        blank = [cell for cell in grid.cells if cell not in shades and values[cell] == VACANT]
        odd = [
            cell for cell in grid.cells if values[cell] == 0 or numbers.get(cell, 1) not in possible
        ]
        return [Reading(values, blank, odd, revealing=True)]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple] | None:
        filled = {cell for cell, value in values.items() if value != VACANT}
        if self.with_numbers or values != _counts(puzzle.grid, filled):
            return None
        return [(SHADE, c, self.mark) for c in values if (c in filled) == self.mark] or None


_MIXED = _Marked("the numbers and the shaded cells together", 1, with_numbers=True, accepted=False)


class _Counted(Characters):
    def finishing(self, puzzle: Puzzle, marks: Marks) -> Notation | None:
        """Unfinished numbers are completed by shading that decides every cell, theirs too.

        Whether a number is the right count is left to the rules, or the choice would tell a solver.
        """
        numbers, shades, cells = marks.on(NUMBER), marks.on(SHADE), unclued(puzzle)
        decided = all(cell in shades for cell in cells)
        numbered = {cell for cell in cells if cell in numbers}
        shaded = {cell for cell in cells if shades.get(cell) == 1}
        return _MIXED if numbers and decided and numbered < shaded else None

    def _in(self, notation: Notation, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        """A question mark stands for its number, which need not be written."""
        (reading,) = super()._in(notation, puzzle, marks)
        unwritten = {cell for cell in _numbered_clues(puzzle) if reading.values[cell] == VACANT}
        if not unwritten:
            return [reading]
        filled = unwritten.union(cell for cell, value in reading.values.items() if value != VACANT)
        counts = _counts(puzzle.grid, filled)
        values = reading.values | {cell: counts[cell] or VACANT for cell in unwritten}
        return [
            replace(reading, values=values, blank=[c for c in reading.blank if c not in filled])
        ]

    def differences(
        self, grid: Grid, ours: Mapping[str, Value], theirs: Mapping[str, Value]
    ) -> list[str]:
        """A cell that is wrongly filled is one mistake, though it changes the numbers round it."""
        moved = {cell for cell in grid.cells if (ours[cell] == VACANT) != (theirs[cell] == VACANT)}
        return [
            cell
            for cell in grid.cells
            if cell in moved
            or (ours[cell] != theirs[cell] and moved.isdisjoint(grid.neighbours[cell]))
        ]


def _possible(puzzle: Puzzle) -> range:
    return range(1, len(puzzle.grid.corners(puzzle.grid.cells[0])) + 1)


def counted_numbers(text: str) -> Characters:
    plain = characters(text, _possible, sparse=True)
    notations = (
        *plain.notations,
        _Marked("the shaded cells, taken as those with numbers", 1),
        _Marked("the cells marked as empty", 0),
        _MIXED,
    )
    return _Counted(CELLS, text, notations, _possible, _GIVEN, plain.notes, VACANT, sparse=True)
