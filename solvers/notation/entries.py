"""Layers with one entry in each cell: shading, numbers, and symbols among them."""

import re
from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from solvers.answer import State
from solvers.deadline import paced
from solvers.errors import PuzzleError, quoted
from solvers.limits import MAX_NUMBER
from solvers.marks import Marks, Triple, Value
from solvers.notation.layer import Layer, Pen, Reading
from solvers.puzzle import Puzzle

CELLS = "cells"
MIRRORS = ("/", "\\")

SHADED = State(CELLS, (1,), "black")
UNSHADED = State(CELLS, (0,), "white")
MIRROR = State(CELLS, MIRRORS, "mirror", "mirror")

NONZERO_NOTE = "nonzero"
MIRROR_NOTE = "mirror-note"

Values = range | tuple[Value, ...]


class Entries(Layer):
    """A value in every cell, 0 where it is blank."""

    name = CELLS
    main: str  # the layer of marks on which a solution's numbers are written

    @property
    @abstractmethod
    def spellings(self) -> Mapping[str, Values]:
        """Layers of marks that say the same thing. Where a cell has several, the first is read."""

    @property
    @abstractmethod
    def notes(self) -> Mapping[str, Values]:
        """Layers of marks that are never read."""

    def pens(self, puzzle: Puzzle) -> Iterator[Pen]:
        cells = frozenset(puzzle.grid.cells)
        for layer, values in {**self.spellings, **self.notes}.items():
            yield Pen(layer, cells, values)

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        grid = puzzle.grid
        found: dict[str, Value | None] = {}
        for layer, values in reversed(list(self.spellings.items())):
            pen = Pen(layer, (), values)
            # Beside the main notation, what makes no sense in another one is a note.
            strict = layer == self.main or not marks.on(self.main)
            for place, value in marks.on(layer).items():
                if pen.takes(value):
                    found[place] = value
                elif strict:
                    found[place] = None
        reading = Reading(
            values={cell: found.get(cell) or 0 for cell in grid.cells},
            blank=[cell for cell in grid.cells if cell not in found],
            illegible=[cell for cell in grid.cells if found.get(cell, 0) is None],
        )
        return [reading]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> Iterator[Triple]:
        for cell, value in paced(values.items()):
            yield "symbol" if isinstance(value, str) else self.main, cell, value

    def parse(self, puzzle: Puzzle, text: str) -> dict[str, Value]:
        grid = puzzle.grid
        pens = [Pen(layer, (), values) for layer, values in self.spellings.items()]
        lines = [line.split() for line in text.splitlines() if line.strip()]
        if len(lines) != len(grid.table):
            raise PuzzleError(f"The solution needs {len(grid.table)} rows, but has {len(lines)}.")
        values: dict[str, Value] = {}
        for number, (cells, words) in enumerate(zip(grid.table, lines, strict=True), 1):
            if len(words) != len(cells):
                raise PuzzleError(
                    f"Row {number} of the solution needs {len(cells)} entries with spaces "
                    f"between them, but has {len(words)}."
                )
            for cell, word in zip(cells, words, strict=True):
                values[cell] = int(word) if re.fullmatch("[0-9]{1,20}", word) else word
                if not any(pen.takes(values[cell]) for pen in pens):
                    raise PuzzleError(f"The solution cannot have {quoted(word)} at {cell}.")
        return values


@dataclass(frozen=True)
class Shading(Entries):
    """Each cell is 0 or 1, or, with `mirrors`, either mirror."""

    mirrors: bool = False

    main = "shade"

    @property
    def text(self) -> str:
        if self.mirrors:
            return "Put 1 (black), 0 (white) or a mirror (/ or \\) in every cell."
        return "Put 1 (black) or 0 (white) in every cell."

    @property
    def spellings(self) -> Mapping[str, Values]:
        symbols = {"symbol": MIRRORS} if self.mirrors else {}
        return {**symbols, "shade": (0, 1), "number": (0, 1)}

    @property
    def notes(self) -> Mapping[str, Values]:
        return {NONZERO_NOTE: (1,), **({MIRROR_NOTE: (0, 1)} if self.mirrors else {})}

    def values(self, puzzle: Puzzle) -> Sequence[Value]:
        return (0, 1, *MIRRORS) if self.mirrors else (0, 1)


@dataclass(frozen=True)
class Amounts(Entries):
    """Each cell is 0 or any positive number, for rules that add cells up to make a clue."""

    main = "number"
    text = "Put a whole number in every cell: 0 is white, and any larger number is black."
    spellings = {"number": range(MAX_NUMBER + 1), "shade": (0, 1)}
    notes = {NONZERO_NOTE: (1,)}

    def values(self, puzzle: Puzzle) -> range:
        # This bound changes no status. A cell above every clue counts towards none, so the
        # same answer with 1 there, and with 2, are two solutions within the bound.
        largest = (kind.largest(puzzle.clues(kind.key)) for kind in puzzle.genre.clues)
        return range(2 ** max([2, *largest]).bit_length())
