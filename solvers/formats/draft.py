"""A foreign puzzle part-way into our terms: the keys of our own file, and where each came from."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from solvers.clues.outside import OUTSIDE
from solvers.clues.regions import REGIONS
from solvers.errors import Key, PuzzleError, quoted
from solvers.formats.toml import puzzle_of
from solvers.grids.square import SquareGrid
from solvers.limits import MAX_CLUES_IN_LANE, MAX_SIDE
from solvers.marks import Marks, Triple, Value
from solvers.pictures import as_picture
from solvers.puzzle import Genre, Puzzle

_LONGEST_CLUE = 8 * MAX_CLUES_IN_LANE  # characters


class LaneClue(NamedTuple):
    """The numbers beside a row or column, from the left or the top. None at all means empty."""

    words: Sequence[str]
    line: int | None = None


@dataclass
class Draft:
    genre: Genre
    grid: SquareGrid
    document: dict[str, Any] = field(default_factory=dict)
    lines: dict[Key, int | None] = field(default_factory=dict)
    # It may be lazy: most callers want the puzzle alone, and a board has up to 262,144 cells.
    answer: Iterable[Triple] | None = None

    def put(self, place: str, word: str, key: str = "cells") -> None:
        """A clue on the grid, as our own file writes it."""
        self.document.setdefault(key, {})[place] = word

    def mark(self, layer: str, place: str, value: Value) -> None:
        if not isinstance(self.answer, list):
            self.answer = []
        self.answer.append((layer, place, value))

    def choose(self, option: str) -> None:
        self.document.setdefault("options", []).append(option)

    def set_regions(self, labels: Mapping[str, object]) -> None:
        words = {cell: str(label) for cell, label in labels.items()}
        self.document[REGIONS.key] = as_picture(self.grid.table, words)

    def set_outside(self, side: str, clues: Iterable[LaneClue], blank: str = "0") -> None:
        # Other formats leave an empty line without numbers. Ours would take that for no clue.
        entries = self.document.setdefault(OUTSIDE.key, {})[side] = []
        for index, clue in enumerate(clues):
            entry = " ".join(clue.words) or blank
            if len(entry) > _LONGEST_CLUE:
                cause = f"This clue is too long: the limit is {MAX_CLUES_IN_LANE} numbers."
                raise PuzzleError(cause, clue.line)
            entries.append(entry)
            self.lines[OUTSIDE.key, side, index] = clue.line

    def puzzle(self) -> Puzzle:
        try:
            return puzzle_of({**self.grid.write(), **self.document}, self.genre)
        except PuzzleError as error:
            raise PuzzleError(error.cause, self.lines.get(error.key)) from None

    def marks(self, lacking: str) -> Marks:
        """The saved answer. `lacking` says why there is none, should that be so."""
        self.puzzle()  # a source with faulty clues is refused, whichever part is asked for
        if self.answer is None:
            raise PuzzleError(f"There is no saved answer: {lacking}.")
        return Marks(self.answer)


def extent(word: str, of: str, line: int | None = None) -> int:
    """The number `of` rows or columns, checked before anything of that size is made."""
    if not re.fullmatch("[0-9]+", word):
        raise PuzzleError(f"The number of {of} must be a whole number, not {quoted(word)}.", line)
    if len(word) > 20 or not 1 <= int(word) <= MAX_SIDE:
        shown = word if len(word) <= 20 else quoted(word)
        raise PuzzleError(f"A grid has 1 to {MAX_SIDE} {of}, not {shown}.", line)
    return int(word)
