"""Puzzles whose clues give the sizes of areas."""

from dataclasses import replace

from solvers.catalog.areas.circles import CIRCLES
from solvers.clues.forms import NUMBER
from solvers.clues.inside import clued, in_cells
from solvers.grids.hexagonal import HexGrid
from solvers.notation.shading import SHADED, UNSHADED, shading
from solvers.puzzle import Genre
from solvers.rules.connection import Connected
from solvers.rules.contact import NoFullVertex
from solvers.rules.sizes import AreasBeside, Islands

NURIKABE = Genre(
    "nurikabe",
    "Nurikabe",
    answer=(shading("Shade some empty cells.", unshaded=clued),),
    clues=(in_cells(NUMBER),),
    rules=(Connected(SHADED), NoFullVertex(SHADED), Islands(UNSHADED)),
)
NURIKABE_HEXAGONAL = replace(
    NURIKABE, slug="nurikabe-hexagonal", name="Nurikabe (Hexagonal)", tiling=HexGrid
)
KUROTTO = Genre(
    "kurotto",
    "Kurotto",
    answer=(shading("Shade some cells that have no circle.", unshaded=clued),),
    clues=(CIRCLES,),
    rules=(AreasBeside(SHADED),),
)
