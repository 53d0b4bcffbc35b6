"""For grids in which some cells are out of play, and each of the others needs an entry."""

from dataclasses import dataclass

from solvers.clues.cells import Cells
from solvers.rules.counts import All
from solvers.rules.filling import FILLED


@dataclass(frozen=True)
class _NoBlanks(All):
    naming = "no-blanks"
    essential = True


def no_blanks(cells: Cells) -> All:
    """For a genre that derives `Occupancy`, and whose answer's text says which cells to fill."""
    return _NoBlanks(FILLED, "", cells)
