"""Puzzles that divide the grid into regions."""

from dataclasses import replace

from solvers.catalog.divisions.forms import BARS, BLACK_NUMBER, DOT, bar_for
from solvers.clues.forms import BLOCK, CIRCLED_NUMBER, NUMBER, Clue
from solvers.clues.inside import anywhere, in_cells
from solvers.clues.regions import INNER_BORDERS
from solvers.notation.areas import borders_or_areas
from solvers.notation.lines import borders
from solvers.puzzle import Genre
from solvers.rules.between import AreaBetween
from solvers.rules.counts import POSITIVE_UNKNOWN
from solvers.rules.division import CluesInEachRegion, LargestRegion, WholeBorders
from solvers.rules.galaxies import SymmetricAboutDots
from solvers.rules.rectangles import NoFourCorners, RectangleClues, Rectangular
from solvers.rules.region_areas import DistinctAreas

_INTO_RECTANGLES = borders("Divide the grid into rectangular regions, along the edges of cells.")
_INTO_REGIONS = "Divide the grid into regions, along the edges of cells."

SHIKAKU = Genre(
    "shikaku",
    "Shikaku",
    answer=(_INTO_RECTANGLES,),
    clues=(in_cells(BLACK_NUMBER, text=POSITIVE_UNKNOWN),),
    rules=(
        Rectangular(),
        CluesInEachRegion(1, "number"),
        RectangleClues(
            "That number is the area of the rectangle.",
            lambda width, height: Clue(numbers=(width * height,)),
        ),
    ),
)
TATAMIBARI = Genre(
    "tatamibari",
    "Tatamibari",
    answer=(_INTO_RECTANGLES,),
    clues=(in_cells(*BARS, text="A ? stands for any of the three."),),
    rules=(
        Rectangular(),
        CluesInEachRegion(1, "symbol"),
        RectangleClues(
            "A plus sign lies in a square, a level bar in a rectangle that is wider than it is "
            "high, and an upright bar in one that is higher than it is wide.",
            bar_for,
        ),
        NoFourCorners(),
    ),
)
SPIRAL_GALAXIES = Genre(
    "spiral-galaxies",
    "Spiral Galaxies",
    answer=(borders(_INTO_REGIONS),),
    clues=(anywhere(DOT), in_cells(BLOCK, text="Any black cells belong to no region.")),
    rules=(WholeBorders(), CluesInEachRegion(1, "dot", "dots"), SymmetricAboutDots()),
)
ARAF = Genre(
    "araf",
    "Araf",
    answer=(borders(_INTO_REGIONS),),
    clues=(in_cells(CIRCLED_NUMBER, text=POSITIVE_UNKNOWN),),
    rules=(WholeBorders(), CluesInEachRegion(2, "number"), AreaBetween()),
)
FILLOMINO = Genre(
    "fillomino",
    "Fillomino",
    answer=(
        borders_or_areas(
            "Divide the grid into regions: draw their borders, "
            "or write in every cell the area of its region."
        ),
    ),
    clues=(in_cells(NUMBER, text=POSITIVE_UNKNOWN), INNER_BORDERS),
    rules=(WholeBorders(), DistinctAreas()),
    options={"up-to-three": lambda genre: replace(genre, rules=(*genre.rules, LargestRegion(3)))},
)

GENRES = (SHIKAKU, TATAMIBARI, SPIRAL_GALAXIES, ARAF, FILLOMINO)
