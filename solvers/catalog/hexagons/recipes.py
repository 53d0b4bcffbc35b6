"""How puzzles on hexagonal cells are generated."""

from functools import partial

from solvers.catalog import hexagons
from solvers.catalog.areas.recipes import kurotto, numbers_in_gaps
from solvers.catalog.figures.recipes import scattered, thinned_from_few
from solvers.catalog.hexagons.number_recipes import kakuro, straight_cross
from solvers.catalog.rooms.recipes import lits
from solvers.clues.arrows import SIX_WAY_ARROW_SETS
from solvers.clues.forms import Clue
from solvers.generation import Draft, Job, Recipe, require
from solvers.generation.outlines import outlined
from solvers.notation.shading import SHADED, UNSHADED

_PENTAHEXES = 8  # in the bank of a large board


def pentopia(job: Job) -> Draft:
    bank = hexagons.SHAPES
    pieces = bank.parse(["tetrahexes"])
    if len(job.grid.cells) > 80:
        pieces = tuple(job.random.sample(bank.parse(["pentahexes"]), _PENTAHEXES))
    draft = scattered(job, bank, pieces, job.grid.neighbours)
    require(draft.share(SHADED) >= 0.25, "too few shapes have room")
    return thinned_from_few(
        job, draft.measured(draft.cells(UNSHADED), Clue(SIX_WAY_ARROW_SETS[0].symbol)), 0.3
    )


_shading = partial(Recipe, size=11)

RECIPES = {
    hexagons.CANAL_VIEW_HEXAGONAL: _shading(outlined(numbers_in_gaps(0.55))),
    hexagons.CAVE_HEXAGONAL: _shading(outlined(numbers_in_gaps(0.42))),
    hexagons.KUROTTO_HEXAGONAL: _shading(outlined(kurotto)),
    hexagons.MINESWEEPER_HEXAGONAL: _shading(outlined(numbers_in_gaps(0.35))),
    hexagons.PENTOPIA_HEXAGONAL: Recipe(outlined(pentopia), size=11, sizes=range(6, 13)),
    hexagons.SLICY: _shading(outlined(lits), sizes=range(6, 13)),
    hexagons.KAKURO_HEXAGONAL: Recipe(outlined(kakuro), size=11, sizes=range(7, 13)),
    # Even the fewest givens leave it shallow, so more tries would bring no hard one.
    hexagons.STRAIGHT_CROSS_HEXAGONAL: Recipe(outlined(straight_cross), size=11, choices=1),
}
