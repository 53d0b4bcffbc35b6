"""Rules on how borders run and meet: Heavy Dots, KaitoRamma and Slash Pack."""

from dataclasses import replace

from solvers.catalog.divisions.answers import RECTANGLES, REGIONS
from solvers.catalog.divisions.forms import FOUR_WAYS, THREE_WAYS
from solvers.catalog.paths import SLANTS
from solvers.clues.cells import clued
from solvers.clues.forms import BLACK_CIRCLE, NUMBER, WHITE_CIRCLE
from solvers.clues.inside import in_cells, on_vertices
from solvers.notation.characters import VACANT, symbols
from solvers.notation.pens import DIAGONAL
from solvers.puzzle import Genre
from solvers.rules.border_counts import JunctionDots, NarrowRegions
from solvers.rules.counts import POSITIVE_UNKNOWN
from solvers.rules.division import CluesInEachRegion, WholeBorders
from solvers.rules.region_numbers import AreaNumbers
from solvers.rules.slashes import EachNumberOnce, WholeDiagonals
from solvers.rules.slices import OneColourInRegion, StraightBorders

HEAVY_DOTS = Genre(
    "heavy-dots",
    "Heavy Dots",
    answer=(REGIONS,),
    clues=(in_cells(NUMBER, text=POSITIVE_UNKNOWN), on_vertices(THREE_WAYS, FOUR_WAYS)),
    rules=(
        WholeBorders(),
        NarrowRegions(),
        CluesInEachRegion(1, "number", bound="at most"),
        AreaNumbers("A number in a cell is the area of its region."),
        JunctionDots(
            "Exactly three borders meet at a black dot and four at a white one, the grid's outline "
            "included. At a point that has no dot but is one edge from a dot, at most two meet.",
            ((THREE_WAYS.symbol, 3), (FOUR_WAYS.symbol, 4)),
        ),
    ),
)
KAITORAMMA = Genre(
    "kaitoramma",
    "KaitoRamma",
    answer=(RECTANGLES,),
    clues=(in_cells(WHITE_CIRCLE, BLACK_CIRCLE),),
    rules=(
        StraightBorders(),
        CluesInEachRegion(1, "circle", bound="at least"),
        OneColourInRegion(),
    ),
)
_FROM_ONE = EachNumberOnce(
    "Each region has every number from 1 to the largest in the grid exactly once.", max
)
SLASH_PACK = Genre(
    "slash-pack",
    "Slash Pack",
    answer=(
        symbols(
            "Divide the grid into regions, by drawing one diagonal in some of the empty cells.",
            SLANTS,
            on=DIAGONAL,
            given=lambda puzzle: dict.fromkeys(clued(puzzle), VACANT),
            sparse=True,
        ),
    ),
    clues=(in_cells(NUMBER, text="A ? stands for one of those numbers."),),
    rules=(
        WholeDiagonals(),
        EachNumberOnce("Each region has every number that occurs in the grid exactly once.", len),
    ),
    options={"from-one": lambda genre: replace(genre, rules=(*genre.rules[:-1], _FROM_ONE))},
)

GENRES = (HEAVY_DOTS, KAITORAMMA, SLASH_PACK)
