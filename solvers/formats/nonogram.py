"""What the formats of nonograms have in common, beyond their syntax."""

from collections.abc import Iterable, Iterator, Sequence

from solvers.catalog.nonograms import NONOGRAM
from solvers.clues.outside import OUTSIDE
from solvers.errors import PuzzleError, quoted
from solvers.formats.draft import Draft, LaneClue
from solvers.grids.square import SquareGrid
from solvers.marks import Triple
from solvers.notation.entries import SHADED
from solvers.puzzle import Genre
from solvers.rules.runs import Runs


def draft_of(rows: Sequence[LaneClue], columns: Sequence[LaneClue], asked: Genre | None) -> Draft:
    """These files name no genre, so the caller may name any that has a nonogram's clues."""
    genre = asked or NONOGRAM
    if OUTSIDE not in genre.clues or genre.tiling is not SquareGrid:
        raise PuzzleError(f"This file holds a nonogram, which cannot be read as a {genre.slug}.")
    draft = Draft(genre, SquareGrid(len(rows), len(columns)))
    draft.set_outside("left", rows)
    draft.set_outside("top", columns)
    return draft


def totals_agree(draft: Draft) -> bool | None:
    """Whether rows and columns count as many black cells, or None if that cannot be told.

    Where a format writes an empty line as nothing, this is what tells it from a lost one.
    """
    if Runs(SHADED) not in draft.genre.rules:
        return None
    balance = 0
    for place, groups in draft.puzzle().clues(OUTSIDE.key).items():
        if None in groups:
            return None
        balance += sum(groups) if place.startswith("left") else -sum(groups)
    return balance == 0


def shading(grid: SquareGrid, shades: Iterable[int | None]) -> Iterator[Triple]:
    """Marks from a value for each cell, row by row. None leaves a cell blank."""
    for cell, shade in zip(grid.cells, shades, strict=True):
        if shade is not None:
            yield "shade", cell, shade


class Ink:
    """The colour of a puzzle's groups. Any one colour will do for black, but not a second."""

    def __init__(self) -> None:
        self._colour: str | None = None

    def use(self, colour: str, line: int) -> None:
        if self._colour is None:
            self._colour = colour
        elif colour != self._colour:
            raise PuzzleError(
                f"This is a colour nonogram: it uses both {quoted(self._colour)} and "
                f"{quoted(colour)}. Only black-and-white nonograms can be read.",
                line,
            )
