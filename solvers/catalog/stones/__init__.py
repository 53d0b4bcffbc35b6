"""Shading puzzles with one group of cells in a region, which keeps clear of those next door."""

from dataclasses import replace

from solvers.catalog.areas.circles import AROUND_TWO_CIRCLES, TWO_CIRCLES
from solvers.catalog.areas.variants import NO_POOL
from solvers.catalog.rooms import NUMBERED_ROOMS, ROOM_COUNTS
from solvers.clues.cells import showing
from solvers.clues.forms import BLACK_CIRCLE, WHITE_CIRCLE
from solvers.clues.inside import in_cells
from solvers.clues.regions import INNER_BORDERS, ROOMS
from solvers.combining import Part, hybrid
from solvers.notation.shading import SHADED, UNSHADED, shading
from solvers.puzzle import Genre
from solvers.rules.area_clues import CluesInArea
from solvers.rules.cohesion import ConnectedInEachRegion, DiagonallyConnected
from solvers.rules.counts import CountInEach
from solvers.rules.gravity import FillsLowerHalf
from solvers.rules.reach import each_region
from solvers.rules.rooms import NeighboursDifferInCount, NotAcrossBorders

_PERHAPS_NONE = "Shade some cells; a region may have none."
_UP_TO_ONE = (ConnectedInEachRegion(SHADED), NotAcrossBorders(SHADED))
_EXACTLY_ONE = (
    CountInEach(SHADED, "Each region has at least one.", each_region, 1, or_more=True),
    *_UP_TO_ONE,
)

SHIMAGUNI = Genre(
    "shimaguni",
    "Shimaguni",
    answer=(shading(),),
    clues=NUMBERED_ROOMS,
    rules=(*_EXACTLY_ONE, NeighboursDifferInCount(SHADED), ROOM_COUNTS),
)
STOSTONE = Genre(
    "stostone",
    "Stostone",
    answer=(shading(),),
    clues=NUMBERED_ROOMS,
    rules=(*_EXACTLY_ONE, FillsLowerHalf(SHADED), ROOM_COUNTS),
)
COCKTAIL_LAMP = Genre(
    "cocktail-lamp",
    "Cocktail Lamp",
    answer=(shading(_PERHAPS_NONE),),
    clues=NUMBERED_ROOMS,
    rules=(*_UP_TO_ONE, DiagonallyConnected(SHADED), NO_POOL, ROOM_COUNTS),
)
MARTINI = Genre(
    "martini",
    "Martini",
    answer=(replace(AROUND_TWO_CIRCLES, wording=f"{_PERHAPS_NONE} {TWO_CIRCLES}"),),
    clues=(ROOMS, INNER_BORDERS, in_cells(BLACK_CIRCLE, WHITE_CIRCLE.numbered(optional=True))),
    rules=(
        *_UP_TO_ONE,
        DiagonallyConnected(SHADED),
        CluesInArea(
            UNSHADED,
            "A number says how many white circles its area of unshaded cells holds, "
            "its own included. Such an area may cross borders.",
            showing(WHITE_CIRCLE),
            "white circle",
        ),
    ),
)
HYBRID = hybrid(
    "hybrid-cocktail-lamp",
    Part(COCKTAIL_LAMP, called="bare numbers"),
    Part(
        MARTINI,
        called="circles",
        note=TWO_CIRCLES,
    ),
    Part(SHIMAGUNI),
    Part(STOSTONE),
    answer=(shading(),),
    shared=(*_EXACTLY_ONE, DiagonallyConnected(SHADED)),
)

GENRES = (SHIMAGUNI, STOSTONE, COCKTAIL_LAMP, MARTINI, HYBRID)
