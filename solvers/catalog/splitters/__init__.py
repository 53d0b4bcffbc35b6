"""Puzzles whose solver also splits the grid into two parts, between which the rules change."""

from solvers.clues.forms import NUMBER
from solvers.clues.inside import in_cells
from solvers.clues.regions import DashedRooms
from solvers.notation.shading import SHADED
from solvers.notation.walls import (
    DOUBLE,
    ON_SPLIT,
    borders_and_split,
    shading_beside_borders,
    split_between_regions,
)
from solvers.puzzle import Genre
from solvers.rules.counts import POSITIVE_UNKNOWN
from solvers.rules.division import WholeBorders
from solvers.rules.region_numbers import AreaNumbers
from solvers.rules.region_pieces import PieceInEachRegion
from solvers.rules.split_areas import AreasMatchAcrossSplit, EitherBorder
from solvers.rules.split_shading import ConnectedInEachPart, NoBlockInAPart, NoTwinsInAPart
from solvers.rules.splits import TwoParts

LITS_SPLITTER = Genre(
    "lits-splitter",
    "LITS (Splitter)",
    answer=(
        shading_beside_borders("Shade some cells."),
        split_between_regions("Also draw a split along the dashed borders of regions."),
    ),
    clues=(DashedRooms(),),
    rules=(
        TwoParts(
            ON_SPLIT, "It cuts the grid into two connected parts, and runs only between them."
        ),
        PieceInEachRegion(SHADED, 4),
        NoTwinsInAPart(SHADED, 4),
        ConnectedInEachPart(SHADED),
        NoBlockInAPart(SHADED),
    ),
)
FILLOMINO_MATCHING_SPLITTER = Genre(
    "fillomino-matching-splitter",
    "Fillomino (Matching Splitter)",
    answer=(
        borders_and_split(
            "Divide the grid into regions, along the edges of cells, and draw some of their "
            "borders twice to make them double. Numbers that you write are only notes."
        ),
    ),
    derived=(EitherBorder(),),
    clues=(in_cells(NUMBER, text=POSITIVE_UNKNOWN),),
    rules=(
        TwoParts(
            DOUBLE,
            "The double borders split the grid into two connected parts, "
            "and run only between them.",
        ),
        WholeBorders(),
        AreasMatchAcrossSplit(),
        AreaNumbers(
            "A number in a cell is the area of its region; "
            "a region may have several numbers, or none."
        ),
    ),
)

GENRES = (LITS_SPLITTER, FILLOMINO_MATCHING_SPLITTER)
