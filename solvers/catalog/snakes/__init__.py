"""Snakes of other kinds: many short ones, one of half cells, and one that is two cells wide."""

from solvers.catalog.areas.answers import OVER_CIRCLES
from solvers.catalog.shadings.themes import COUNTS, LINE_COUNTS
from solvers.clues.banks import Amount
from solvers.clues.cells import clued, nowhere, showing
from solvers.clues.forms import BLACK_CIRCLE, WHITE_CIRCLE
from solvers.clues.inside import in_cells
from solvers.clues.strips import STRIPS
from solvers.notation.halves import half_shading
from solvers.notation.shading import SHADED, UNSHADED
from solvers.notation.spines import wide_shading
from solvers.puzzle import Genre
from solvers.rules.cohesion import ReachRim
from solvers.rules.girth import NoCornerContact, Unforked
from solvers.rules.half_cells import HalfCellSnake, HalvesReachRim, NoBuriedPoint, StripsAsShown
from solvers.rules.island_sizes import EqualIslands
from solvers.rules.snakes import DeadEnds
from solvers.rules.wide_snakes import SPINE, OneSpine, Spine, WideEnds, WideSnake

LENGTH = Amount("length", "Length: {}", range(2, 1001))
WIDE_ENDS = WideEnds(showing(BLACK_CIRCLE), showing(WHITE_CIRCLE))

WORMS = Genre(
    "worms",
    "Worms",
    answer=(OVER_CIRCLES,),
    clues=(LENGTH, in_cells(BLACK_CIRCLE)),
    rules=(
        EqualIslands(
            SHADED,
            noun="circle",
            size=LENGTH,
            wording="Each area of shaded cells is a worm, with exactly one circle and as many "
            "cells as the given length.",
        ),
        Unforked(SHADED, "A worm is one cell wide and has no branch."),
        DeadEnds(SHADED, "Each circle is an end of its worm.", ends=clued, others=nowhere),
        NoCornerContact(
            SHADED,
            "A worm touches no other, not even at a corner, nor itself except where it turns.",
        ),
    ),
)
TRIANGLE_SNAKE = Genre(
    "triangle-snake",
    "Triangle Snake",
    answer=(half_shading("Shade some cells, and of some others a half, as a triangle."),),
    clues=(STRIPS,),
    rules=(HalfCellSnake(), NoBuriedPoint(), HalvesReachRim(), StripsAsShown()),
)
SNAKE_WIDE = Genre(
    "snake-wide",
    "Snake (Wide)",
    answer=(wide_shading("Shade some cells, those with circles among them.", clued),),
    derived=(Spine(),),
    clues=(in_cells(BLACK_CIRCLE, WHITE_CIRCLE), COUNTS),
    rules=(OneSpine(SPINE), WideSnake(), ReachRim(UNSHADED), WIDE_ENDS, LINE_COUNTS),
)

GENRES = (WORMS, TRIANGLE_SNAKE, SNAKE_WIDE)
