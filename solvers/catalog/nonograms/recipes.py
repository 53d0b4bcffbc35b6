"""How nonograms are generated."""

from solvers.catalog.nonograms import CONNECTED, MIRRORS, MULTICELL, NONOGRAM, REVERSE
from solvers.catalog.nonograms.setting import Setter
from solvers.catalog.nonograms.sketches import Patches, PatchesWithMirrors, SmallAmounts, TwoAreas
from solvers.generation import Recipe

_ATTEMPTS = 2000

RECIPES = {
    NONOGRAM: Recipe(Setter(Patches()), 10, range(4, 31), attempts=_ATTEMPTS),
    REVERSE: Recipe(Setter(Patches(), base=NONOGRAM), 10, range(4, 31), attempts=_ATTEMPTS),
    MULTICELL: Recipe(Setter(SmallAmounts(), 1.6, NONOGRAM), 6, range(4, 9), attempts=_ATTEMPTS),
    CONNECTED: Recipe(Setter(TwoAreas(), base=NONOGRAM), 10, range(4, 16), attempts=_ATTEMPTS),
    MIRRORS: Recipe(
        Setter(PatchesWithMirrors(), 1.3), 6, range(4, 9), square=True, attempts=_ATTEMPTS
    ),
}
