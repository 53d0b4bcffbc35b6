"""Puzzles whose clues count the cells that they see."""

from solvers.catalog.areas.answers import ROUND_CIRCLES
from solvers.catalog.areas.circles import CIRCLES
from solvers.catalog.areas.variants import NO_PLAIN_BLOCK, NO_POOL
from solvers.catalog.options import SOME_SHADED
from solvers.clues.cells import clued, unclued
from solvers.clues.forms import NUMBER
from solvers.clues.inside import in_cells
from solvers.notation.lines import FENCED, fences
from solvers.notation.shading import SHADED, UNSHADED
from solvers.puzzle import Genre
from solvers.rules.connection import Connected, Solid
from solvers.rules.contact import Apart
from solvers.rules.counts import All
from solvers.rules.derived import INSIDE, Enclosure
from solvers.rules.loops import SingleLoop
from solvers.rules.sight import Sight
from solvers.rules.snakes import DeadEnds

_OPEN_VIEW = Sight(
    UNSHADED,
    "A number says how many unshaded cells its circle sees in straight lines, its own included. "
    "A shaded cell blocks the view.",
)

KURODOKO = Genre(
    "kurodoko",
    "Kurodoko",
    answer=(ROUND_CIRCLES,),
    clues=(CIRCLES,),
    rules=(Apart(SHADED), Connected(UNSHADED), _OPEN_VIEW),
    options=SOME_SHADED,
)
CANAL_VIEW = Genre(
    "canal-view",
    "Canal View",
    answer=(ROUND_CIRCLES,),
    clues=(CIRCLES,),
    rules=(
        Connected(SHADED),
        NO_POOL,
        Sight(
            SHADED,
            "A number says how many shaded cells its circle sees in straight lines. "
            "An unshaded cell blocks the view. A ? stands for any number but 0.",
        ),
    ),
)
NURIMISAKI = Genre(
    "nurimisaki",
    "Nurimisaki",
    answer=(ROUND_CIRCLES,),
    clues=(CIRCLES,),
    rules=(
        Connected(UNSHADED),
        *NO_PLAIN_BLOCK,
        DeadEnds(
            UNSHADED,
            "Each circle is a dead end: it shares an edge with exactly one unshaded cell. "
            "No other unshaded cell is a dead end.",
            ends=clued,
            others=unclued,
        ),
        _OPEN_VIEW,
    ),
)
CAVE = Genre(
    "cave",
    "Cave",
    answer=(fences("Draw one loop along the edges of cells."),),
    derived=(Enclosure(),),
    clues=(in_cells(NUMBER),),
    rules=(
        SingleLoop(FENCED),
        Solid(INSIDE),
        All(INSIDE, "Every number is inside the loop.", clued),
        Sight(
            INSIDE,
            "A number says how many cells it sees in straight lines, its own included. "
            "The loop blocks the view.",
        ),
    ),
)
