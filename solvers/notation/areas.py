"""A division that may also be written as the area of each cell's region."""

from collections.abc import Mapping
from dataclasses import dataclass

from solvers.marks import Marks, Triple, Value
from solvers.notation.characters import centre_pen, corner_pen, given_characters
from solvers.notation.layer import Pen, Reading
from solvers.notation.lines import BORDER_NOTATIONS, BORDERS, given_borders
from solvers.notation.notated import Notation, OnEdges, marked
from solvers.notation.pens import BORDER, NUMBER
from solvers.puzzle import Puzzle

_given_numbers = given_characters()


class Areas(Notation):
    name = "the numbers"

    def pens(self, puzzle: Puzzle) -> list[Pen]:
        cells = puzzle.grid.cells
        taken = range(10 ** len(str(max(99, len(cells)))))
        return [Pen(NUMBER, frozenset(cells), taken, keypad=tuple(range(1, 10)))]

    def used(self, marks: Marks) -> bool:
        return bool(marks.on(NUMBER))

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        grid, written = puzzle.grid, marks.on(NUMBER)
        numbers = {**written, **_given_numbers(puzzle)}
        blank = [cell for cell in grid.cells if cell not in numbers]
        values: dict[str, Value] = {
            edge: int(numbers.get(one) != numbers.get(other))
            for edge, (one, other) in grid.links.ends.items()
        }
        if blank:
            return [Reading(values, blank, blank, complaint="No number is written in {}.")]
        groups = grid.links.pieces((edge for edge in values if not values[edge]), lone=True)
        wrong = [
            cell
            for group in groups
            for cell in group
            if written.get(cell, len(group)) != len(group)
        ]
        complaint = "The numbers in {} are not the areas of their regions."
        return [Reading(values, [], wrong, complaint=complaint, revealing=True)]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple] | None:
        links, given = puzzle.grid.links, _given_numbers(puzzle)
        groups = links.pieces((edge for edge in links.ends if not values[edge]), lone=True)
        areas = ((cell, len(group)) for group in groups for cell in group if cell not in given)
        return [(NUMBER, cell, area) for cell, area in areas] or None


_AREAS = Areas()


@dataclass(frozen=True)
class BordersOrAreas(OnEdges):
    """Numbers in every cell may finish the borders that are drawn, but never overrule one."""

    def finishing(self, puzzle: Puzzle, marks: Marks) -> Notation | None:
        if not _AREAS.used(marks):
            return None
        [numbered] = _AREAS.read(puzzle, marks)
        implied = {edge for edge, value in numbered.values.items() if value}
        drawn = {*marked(marks, BORDER), *given_borders(puzzle)}
        return _AREAS if not numbered.blank and drawn < implied else None


def borders_or_areas(text: str) -> BordersOrAreas:
    notations, notes = (*BORDER_NOTATIONS, _AREAS), (corner_pen, centre_pen)
    return BordersOrAreas(BORDERS, text, notations, lambda _: (0, 1), given_borders, notes)
