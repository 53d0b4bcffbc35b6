"""Shading puzzles whose shaded areas are rectangles."""

from solvers.catalog.areas.answers import ANY_CELLS, EMPTY_CELLS, OVER_CIRCLES
from solvers.catalog.areas.circles import EMPTY_CIRCLE
from solvers.catalog.options import SOME_SHADED, adding
from solvers.clues.forms import CIRCLED_NUMBER, NUMBER
from solvers.clues.inside import in_cells
from solvers.notation.shading import SHADED, UNSHADED
from solvers.puzzle import Genre
from solvers.rules.area_clues import AreaSize, CluesApart
from solvers.rules.cohesion import DiagonallyConnected
from solvers.rules.counts import POSITIVE_UNKNOWN, ClueCounts
from solvers.rules.oblongs import (
    Bars,
    LinkedRectangles,
    NoRectangles,
    Rectangles,
    RectangleSize,
    Squares,
)
from solvers.rules.reach import with_neighbours
from solvers.rules.sizes import Islands
from solvers.rules.twins import NoTwinsInSight, NoTwinsTouch

CHOCO_BANANA = Genre(
    "choco-banana",
    "Choco Banana",
    answer=(ANY_CELLS,),
    clues=(in_cells(NUMBER, text="An area may have several numbers, or none."),),
    rules=(
        Rectangles(SHADED),
        NoRectangles(UNSHADED),
        RectangleSize(SHADED),
        AreaSize(UNSHADED, "A number in an unshaded cell says how many cells its area has."),
    ),
)
LOOK_AIR = Genre(
    "look-air",
    "Look-Air",
    answer=(ANY_CELLS,),
    clues=(in_cells(NUMBER, text=POSITIVE_UNKNOWN),),
    rules=(
        Squares(SHADED),
        NoTwinsInSight(SHADED),
        ClueCounts(
            SHADED,
            "A number counts the shaded cells among its own and those that share an edge with it.",
            with_neighbours,
        ),
    ),
    options=SOME_SHADED,
)
NURIBOU = Genre(
    "nuribou",
    "Nuribou",
    answer=(EMPTY_CELLS,),
    clues=(in_cells(NUMBER),),
    rules=(Bars(SHADED), NoTwinsTouch(SHADED), Islands(UNSHADED)),
)
SCRIN = Genre(
    "scrin",
    "Scrin",
    answer=(OVER_CIRCLES,),
    clues=(in_cells(CIRCLED_NUMBER, EMPTY_CIRCLE),),
    rules=(
        LinkedRectangles(SHADED),
        DiagonallyConnected(SHADED),
        CluesApart(SHADED, "circle"),
        RectangleSize(SHADED),
    ),
    options={"no-enclosed-rectangle": adding(NoRectangles(UNSHADED, enclosed=True))},
)

GENRES = (CHOCO_BANANA, LOOK_AIR, NURIBOU, SCRIN)
