"""What the generator needs to know of each genre, beyond its rules."""

from dataclasses import dataclass

from solvers.catalog import nonograms
from solvers.generation.sketches import (
    Patches,
    PatchesWithMirrors,
    Sketcher,
    SmallAmounts,
    TwoAreas,
)
from solvers.puzzle import Genre


@dataclass(frozen=True)
class Recipe:
    sketcher: Sketcher
    size: int  # by default
    sizes: range  # beyond these, puzzles are too slow to make or too small to be interesting
    pace: float = 1  # how many sweeps this genre takes for one of a plain nonogram
    square: bool = False  # whether the rules need as many rows as columns
    base: Genre | None = None  # whose rules must not be enough to solve the puzzle


RECIPES = {
    nonograms.NONOGRAM: Recipe(Patches(), 10, range(4, 31)),
    nonograms.REVERSE: Recipe(Patches(), 10, range(4, 31), base=nonograms.NONOGRAM),
    nonograms.MULTICELL: Recipe(SmallAmounts(), 6, range(4, 9), pace=1.6, base=nonograms.NONOGRAM),
    nonograms.CONNECTED: Recipe(TwoAreas(), 10, range(4, 16), base=nonograms.NONOGRAM),
    nonograms.MIRRORS: Recipe(PatchesWithMirrors(), 6, range(4, 9), pace=1.3, square=True),
}
