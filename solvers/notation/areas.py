"""A division that may also be written as a label in each cell: its region's area, or its letter."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from solvers.clues.cells import blocked, unblocked
from solvers.grids.grid import Grid
from solvers.marks import Marks, Triple, Value
from solvers.notation.characters import Written, centre_pen, character, corner_pen
from solvers.notation.layer import Pen, Reading
from solvers.notation.lines import BORDER_NOTATIONS, BORDERS, given_borders
from solvers.notation.notated import Notation, OnEdges, binary, marked
from solvers.notation.pens import BORDER, LETTER, NUMBER
from solvers.puzzle import Puzzle


class Labelled(Notation):
    """For a genre in which regions that share an edge never have the same label."""

    layer: ClassVar[str]
    meaning: ClassVar[str]

    @abstractmethod
    def label(self, grid: Grid, region: Sequence[str]) -> Value | None: ...

    @abstractmethod
    def given(self, puzzle: Puzzle) -> Mapping[str, Value]: ...

    def used(self, marks: Marks) -> bool:
        return bool(marks.on(self.layer))

    def _labels(
        self, puzzle: Puzzle, borders: Mapping[str, Value]
    ) -> Iterator[tuple[str, Value | None]]:
        links, cells = puzzle.grid.links, set(unblocked(puzzle))
        for group in links.pieces((edge for edge in links.ends if not borders[edge]), lone=True):
            label = self.label(puzzle.grid, group)
            yield from ((cell, label) for cell in group if cell in cells)

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        cells, marked_ = list(unblocked(puzzle)), marks.on(self.layer)
        entries = ((cell, marked_[cell]) for cell in cells if cell in marked_)
        written = {cell: character(v) if isinstance(v, str) else v for cell, v in entries}
        labels = {**written, **self.given(puzzle)}
        blank = [cell for cell in cells if cell not in labels]
        values: dict[str, Value] = {
            edge: int(labels.get(one) != labels.get(other))
            for edge, (one, other) in puzzle.grid.links.ends.items()
        }
        values |= {edge: 1 for cell in blocked(puzzle) for edge in puzzle.grid.links.at[cell]}
        if blank:
            complaint = f"No {self.layer} is written in {{}}."
            return [Reading(values, blank, blank, complaint=complaint)]
        wrong = [c for c, label in self._labels(puzzle, values) if written.get(c, label) != label]
        complaint = f"The {self.layer}s in {{}} are not the {self.meaning} of their regions."
        return [Reading(values, [], wrong, complaint=complaint, revealing=True)]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple] | None:
        given = self.given(puzzle)
        labels = [pair for pair in self._labels(puzzle, values) if pair[0] not in given]
        marks = [(self.layer, cell, label) for cell, label in labels if label is not None]
        return marks if marks and len(marks) == len(labels) else None


class Areas(Labelled):
    name, layer, meaning = "the numbers", NUMBER, "areas"

    def pens(self, puzzle: Puzzle) -> list[Pen]:
        cells = puzzle.grid.cells
        taken = range(10 ** len(str(max(99, len(cells)))))
        return [Pen(NUMBER, frozenset(unblocked(puzzle)), taken, keypad=tuple(range(1, 10)))]

    def label(self, grid: Grid, region: Sequence[str]) -> int:
        return len(region)

    def given(self, puzzle: Puzzle) -> Mapping[str, Value]:
        clues = puzzle.clues("cells").items()
        return {cell: clue.number for cell, clue in clues if clue.number is not None}


@dataclass(frozen=True)
class ShapeLetters(Labelled):
    letters: str
    letter_of: Callable[[Grid, Sequence[str]], str | None]

    name, layer, meaning = "the letters", LETTER, "shapes"

    def pens(self, puzzle: Puzzle) -> list[Pen]:
        [pen] = Written(self.name, (LETTER,), lambda _: self.letters).pens(puzzle)
        return [replace(pen, places=frozenset(unblocked(puzzle)))]

    def label(self, grid: Grid, region: Sequence[str]) -> str | None:
        return self.letter_of(grid, region)

    def given(self, puzzle: Puzzle) -> Mapping[str, Value]:
        return {
            c: clue.symbol for c, clue in puzzle.clues("cells").items() if clue.symbol.isupper()
        }


@dataclass(frozen=True)
class BordersOrLabels(OnEdges):
    """Labels in every cell may finish the borders that are drawn, but never overrule one."""

    def finishing(self, puzzle: Puzzle, marks: Marks) -> Notation | None:
        labels = self.notations[-1]
        if not labels.used(marks):
            return None
        [labelled] = labels.read(puzzle, marks)
        implied = {edge for edge, value in labelled.values.items() if value}
        drawn = {*marked(marks, BORDER), *given_borders(puzzle)}
        return labels if not labelled.blank and drawn < implied else None


def borders_or_labels(text: str, labels: Labelled) -> BordersOrLabels:
    notations, notes = (*BORDER_NOTATIONS, labels), (corner_pen, centre_pen)
    return BordersOrLabels(BORDERS, text, notations, binary, given_borders, notes)
