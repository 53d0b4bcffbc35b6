"""Puzzles in which circles give the colours of some cells."""

from solvers.catalog.areas.answers import OVER_CIRCLES
from solvers.catalog.areas.circles import AROUND_TWO_CIRCLES
from solvers.catalog.areas.variants import NO_PLAIN_BLOCK
from solvers.clues.forms import BLACK_CIRCLE, WHITE_CIRCLE
from solvers.clues.inside import in_cells
from solvers.clues.regions import REGIONS
from solvers.notation.shading import SHADED, UNSHADED
from solvers.puzzle import Genre
from solvers.rules.balance import DistinctLines, HalfOfEachLine, NoLoneMiddle
from solvers.rules.cohesion import ReachRim
from solvers.rules.connection import Connected
from solvers.rules.contact import NoRun
from solvers.rules.counts import CountInEach
from solvers.rules.girth import NoChequer
from solvers.rules.liberties import Liberties
from solvers.rules.reach import each_region

_HALF = HalfOfEachLine(SHADED, "Exactly half the cells of each row and column are shaded.")

BINAIRO = Genre(
    "binairo",
    "Binairo",
    answer=(AROUND_TWO_CIRCLES,),
    clues=(in_cells(BLACK_CIRCLE, WHITE_CIRCLE),),
    rules=(NoRun(SHADED, 3), NoRun(UNSHADED, 3), _HALF, DistinctLines(SHADED)),
)
NOT_ALONE = Genre(
    "not-alone",
    "Not Alone",
    answer=(AROUND_TWO_CIRCLES,),
    clues=(in_cells(BLACK_CIRCLE, WHITE_CIRCLE),),
    rules=(NoLoneMiddle(SHADED), _HALF),
)
GO = Genre(
    "go",
    "Go",
    answer=(AROUND_TWO_CIRCLES,),
    clues=(in_cells(*(form.numbered(optional=True) for form in (BLACK_CIRCLE, WHITE_CIRCLE))),),
    rules=(Liberties(SHADED, BLACK_CIRCLE.symbol), Liberties(UNSHADED, WHITE_CIRCLE.symbol)),
)
WINDOWS = Genre(
    "windows",
    "Windows",
    answer=(OVER_CIRCLES,),
    clues=(REGIONS, in_cells(BLACK_CIRCLE)),
    rules=(
        CountInEach(SHADED, "Each outlined window has exactly two shaded cells.", each_region, 2),
        Connected(SHADED),
        ReachRim(UNSHADED),
        *NO_PLAIN_BLOCK,
        NoChequer(SHADED),
    ),
)
