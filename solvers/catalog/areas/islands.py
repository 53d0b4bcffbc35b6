"""Puzzles whose clues give the sizes of areas."""

from solvers.catalog.areas.answers import EMPTY_CELLS, ROUND_CIRCLES
from solvers.catalog.areas.circles import AROUND_TWO_CIRCLES, CIRCLES
from solvers.catalog.areas.variants import NO_POOL, hexagonal
from solvers.catalog.options import SOME_SHADED
from solvers.clues.cells import showing
from solvers.clues.forms import BLACK_CIRCLE, NUMBER, WHITE_CIRCLE
from solvers.clues.inside import in_cells
from solvers.notation.shading import SHADED, UNSHADED
from solvers.puzzle import Genre
from solvers.rules.connection import Connected
from solvers.rules.sizes import AreasBeside, Islands

NURIKABE = Genre(
    "nurikabe",
    "Nurikabe",
    answer=(EMPTY_CELLS,),
    clues=(in_cells(NUMBER),),
    rules=(Connected(SHADED), NO_POOL, Islands(UNSHADED)),
)
NURIKABE_HEXAGONAL = hexagonal(NURIKABE)
KUROTTO = Genre(
    "kurotto",
    "Kurotto",
    answer=(ROUND_CIRCLES,),
    clues=(CIRCLES,),
    rules=(AreasBeside(SHADED),),
    options=SOME_SHADED,
)
LIGHT_AND_SHADOW = Genre(
    "light-and-shadow",
    "Light and Shadow",
    answer=(AROUND_TWO_CIRCLES,),
    clues=(
        in_cells(
            *(form.numbered(optional=True) for form in (BLACK_CIRCLE, WHITE_CIRCLE)),
            text="An empty circle may stand for any number too.",
        ),
    ),
    rules=(
        Islands(SHADED, showing(BLACK_CIRCLE), "black circle"),
        Islands(UNSHADED, showing(WHITE_CIRCLE), "white circle"),
    ),
)
