"""Regions of some kind of shape: Pentominous, FiveCells, Sashigane and Double Choco."""

from solvers.catalog.divisions.answers import HOLES, REGIONS
from solvers.catalog.divisions.forms import ARROW, GREY, RING
from solvers.catalog.divisions.pentominoes import LEGEND, LETTERS, SHAPE_LETTER, letter_of
from solvers.clues.cells import showing
from solvers.clues.forms import BLOCK, NUMBER, Clue
from solvers.clues.inside import in_cells
from solvers.clues.legends import WithLegend
from solvers.clues.regions import INNER_BORDERS
from solvers.notation.areas import ShapeLetters, borders_or_labels
from solvers.puzzle import Genre
from solvers.rules.border_counts import BordersRoundCell
from solvers.rules.counts import POSITIVE_UNKNOWN
from solvers.rules.division import WholeBorders
from solvers.rules.elbows import ElbowClues, Elbows
from solvers.rules.halves import HalfAreas, TwinHalves
from solvers.rules.tiles import DistinctShapes, RegionsOfArea, TileClues

PENTOMINOUS = Genre(
    "pentominous",
    "Pentominous",
    answer=(
        borders_or_labels(
            "Divide the grid into regions: draw their borders, "
            "or write in every cell the letter of its region's shape.",
            ShapeLetters(LETTERS, letter_of),
        ),
    ),
    clues=(
        WithLegend("cells", lambda grid: grid.table, (SHAPE_LETTER, BLOCK), HOLES, LEGEND),
        INNER_BORDERS,
    ),
    rules=(
        WholeBorders(),
        RegionsOfArea(5),
        DistinctShapes(),
        TileClues(
            "A letter names the shape of its region, as shown below the grid; "
            "a region may have several letters, or none.",
            lambda grid, region: Clue(letter) if (letter := letter_of(grid, region)) else None,
        ),
    ),
)
FIVECELLS = Genre(
    "fivecells",
    "FiveCells",
    answer=(REGIONS,),
    clues=(in_cells(NUMBER, BLOCK, text=f"{POSITIVE_UNKNOWN} {HOLES}"),),
    rules=(WholeBorders(), RegionsOfArea(5), BordersRoundCell()),
)
SASHIGANE = Genre(
    "sashigane",
    "Sashigane",
    answer=(REGIONS,),
    clues=(in_cells(RING, ARROW, text="A region may have several clues, or none."),),
    rules=(WholeBorders(), Elbows(), ElbowClues()),
)
_GREY_CELLS = showing(GREY)
DOUBLE_CHOCO = Genre(
    "double-choco",
    "Double Choco",
    answer=(REGIONS,),
    clues=(in_cells(NUMBER, GREY, text=POSITIVE_UNKNOWN),),
    rules=(WholeBorders(), TwinHalves(_GREY_CELLS), HalfAreas(_GREY_CELLS)),
)

GENRES = (PENTOMINOUS, FIVECELLS, SASHIGANE, DOUBLE_CHOCO)
