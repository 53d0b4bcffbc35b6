"""Clues about where a line starts, may pass and ends, and about what it meets on its way."""

import re
import unicodedata
from collections.abc import Sequence

from solvers.clues.banks import Bank, Item, caption
from solvers.clues.courses import EDGE_ARROWS
from solvers.clues.forms import Clue, Form
from solvers.clues.inside import Inside
from solvers.errors import PuzzleError, quoted
from solvers.grids.grid import Grid, Table, heading_of
from solvers.limits import MAX_SIDE
from solvers.puzzle import Puzzle
from solvers.shapes import Glyph, circle

GAP = Form("o", Glyph("gap", (circle(0.16, "white", "faint"),)))


def inward_heading(grid: Grid, door: str) -> int:
    return heading_of(grid.points[door], grid.points[grid.beside[door][0]])


class Doors(Inside):
    """On the edges of the rim: arrows that point in, and gaps."""

    def read(self, grid: Grid, written: object) -> dict[str, Clue]:
        clues = super().read(grid, written)
        for door, clue in clues.items():
            if clue.heading not in (None, inward_heading(grid, door)):
                cause = f"The arrow at {door} must point into the grid."
                raise PuzzleError(cause, key=(self.key, door))
        return clues

    def entrances(self, puzzle: Puzzle) -> list[str]:
        """The cell behind each arrow."""
        clues = puzzle.clues(self.key).items()
        return [puzzle.grid.beside[door][0] for door, clue in clues if clue.heading is not None]

    def exits(self, puzzle: Puzzle) -> list[str]:
        """The cell behind each gap."""
        clues = puzzle.clues(self.key).items()
        return [puzzle.grid.beside[door][0] for door, clue in clues if clue.heading is None]


def _rim(grid: Grid) -> Table:
    return grid.in_lines(edge for edge, cells in grid.beside.items() if not cells[1:])


DOORS = Doors("doors", _rim, (*EDGE_ARROWS.forms, GAP))


class Hubs(Inside):
    """Circles, with a dashed line from each to those in the cells that touch its own."""


class Terminals(Inside):
    """Clues in cells, with a ring round the first cell of the grid and round the last."""


class Password(Bank[str]):
    key = "password"

    def parse(self, written: object) -> str:
        word = quoted(written) if type(written) is int else written
        if isinstance(word, str) and len(word) <= MAX_SIDE:
            word = unicodedata.normalize("NFKC", word).strip().upper()
            if re.fullmatch(f"[A-Z0-9]{{1,{MAX_SIDE}}}", word):
                return word
        raise PuzzleError(
            f"`{self.key}` takes 1 to {MAX_SIDE} digits or letters from A to Z, "
            f"not {quoted(written)}."
        )

    def spell(self, value: str) -> str:
        return value

    def items(self, value: str) -> Sequence[Item]:
        return [caption(f"Password: {value}")]


PASSWORD = Password()
