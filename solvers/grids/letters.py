"""For puzzles that have no grid: one box for each letter, which is also the name of its place."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import Self

from solvers.errors import PuzzleError, quoted
from solvers.grids.grid import Grid, Table
from solvers.shapes import Point

_MOST_IN_LINE = 10
_PITCH = 1.75  # from line to line, with room for the labels


@dataclass(frozen=True)
class LetterBoxes(Grid):
    letters: str

    keys = ("letters",)

    @classmethod
    def read(cls, document: Mapping[str, object]) -> Self:
        """Left out, the letters are those of the puzzle's words."""
        words = document.get("words")
        key = "letters" if "letters" in document else "words"
        written = document.get("letters", "".join(words) if isinstance(words, Mapping) else "")
        text = unicodedata.normalize("NFKC", written).upper() if isinstance(written, str) else ""
        if not re.fullmatch("[A-Z]+", letters := re.sub("[ ,]", "", text)):
            raise PuzzleError(
                f"`{key}` needs some letters from A to Z, and nothing else; "
                f"not {quoted(document.get(key, ''))}.",
                key=(key,),
            )
        return cls("".join(sorted(set(letters))))

    def write(self) -> dict[str, object]:
        return {"letters": self.letters}

    @cached_property
    def table(self) -> Table:
        count = len(self.letters)
        width = ceil(count / ceil(count / _MOST_IN_LINE))
        return tuple(tuple(self.letters[start : start + width]) for start in range(0, count, width))

    def name_tags(self) -> Mapping[str, Point]:
        return {cell: (x + 0.5, y - 0.36) for cell in self.cells for x, y in self.corners(cell)[:1]}

    def corners(self, cell: str) -> tuple[Point, ...]:
        line, x = divmod(self.letters.index(cell), len(self.table[0]))
        y = line * _PITCH
        return (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)
