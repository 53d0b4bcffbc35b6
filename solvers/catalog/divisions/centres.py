"""Regions that grow from their clues: Spiral Galaxies, Araf, Compass, Lohkous and NIKOJI."""

from solvers.catalog.divisions.answers import HOLES, REGIONS
from solvers.catalog.divisions.forms import COMPASS as CROSS
from solvers.catalog.divisions.forms import DOT, LENGTHS
from solvers.clues.characters import KNOWN_NUMBER
from solvers.clues.forms import BLOCK, CIRCLED_NUMBER, LETTER
from solvers.clues.inside import anywhere, in_cells
from solvers.puzzle import Genre
from solvers.rules.between import AreaBetween
from solvers.rules.compasses import Compasses
from solvers.rules.counts import POSITIVE_UNKNOWN
from solvers.rules.division import CluesInEachRegion, WholeBorders
from solvers.rules.galaxies import SymmetricAboutDots
from solvers.rules.lookalikes import OtherLetterOtherShape, SameLetterSameRegion
from solvers.rules.stretches import RunLengths

SPIRAL_GALAXIES = Genre(
    "spiral-galaxies",
    "Spiral Galaxies",
    answer=(REGIONS,),
    clues=(anywhere(DOT), in_cells(BLOCK, text=HOLES)),
    rules=(WholeBorders(), CluesInEachRegion(1, "dot", "dots"), SymmetricAboutDots()),
)
ARAF = Genre(
    "araf",
    "Araf",
    answer=(REGIONS,),
    clues=(in_cells(CIRCLED_NUMBER, text=POSITIVE_UNKNOWN),),
    rules=(WholeBorders(), CluesInEachRegion(2, "number"), AreaBetween()),
)
COMPASS = Genre(
    "compass",
    "Compass",
    answer=(REGIONS,),
    clues=(in_cells(CROSS, BLOCK, text=HOLES),),
    rules=(WholeBorders(), CluesInEachRegion(1, "compass"), Compasses()),
)
LOHKOUS = Genre(
    "lohkous",
    "Lohkous",
    answer=(REGIONS,),
    clues=(in_cells(LENGTHS),),
    rules=(WholeBorders(), CluesInEachRegion(1, "clue"), RunLengths()),
)
NIKOJI = Genre(
    "nikoji",
    "NIKOJI",
    answer=(REGIONS,),
    clues=(in_cells(LETTER, KNOWN_NUMBER, text="Any numbers are just further letters."),),
    rules=(
        WholeBorders(),
        CluesInEachRegion(1, "letter"),
        SameLetterSameRegion(),
        OtherLetterOtherShape(),
    ),
)

GENRES = (SPIRAL_GALAXIES, ARAF, COMPASS, LOHKOUS, NIKOJI)
