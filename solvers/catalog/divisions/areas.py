"""Numbers are the areas of regions, which need no clue: Fillomino and its kin."""

from dataclasses import replace

from solvers.catalog.divisions.answers import HOLES, REGIONS, REGIONS_OR_AREAS
from solvers.catalog.divisions.forms import GREY, RING, SUM
from solvers.catalog.options import adding
from solvers.clues.forms import BLOCK, NUMBER
from solvers.clues.inside import in_cells, on_edges
from solvers.clues.regions import INNER_BORDERS
from solvers.combining import Part, hybrid
from solvers.puzzle import Genre
from solvers.rules.counts import POSITIVE_UNKNOWN
from solvers.rules.division import LargestRegion, WholeBorders
from solvers.rules.nesting import NoNesting
from solvers.rules.region_areas import DistinctAreas
from solvers.rules.region_numbers import AreaNumbers, AreaSums
from solvers.rules.region_snakes import SnakeEnds, SnakeRegions
from solvers.rules.region_symmetry import SymmetricRegions

_WHOLE = WholeBorders()
_NUMBERS = AreaNumbers(
    "A number in a cell is the area of its region; a region may have several numbers, or none."
)
_OR_HOLES = f"{POSITIVE_UNKNOWN} {HOLES}"
_IN_CELLS = in_cells(NUMBER, BLOCK, text=_OR_HOLES)

FILLOMINO = Genre(
    "fillomino",
    "Fillomino",
    answer=(REGIONS_OR_AREAS,),
    clues=(in_cells(NUMBER, text=POSITIVE_UNKNOWN), INNER_BORDERS),
    rules=(_WHOLE, DistinctAreas(), _NUMBERS),
    options={"up-to-three": adding(LargestRegion(3))},
)
SYMMETRY_AREA = replace(
    FILLOMINO,
    slug="symmetry-area",
    name="Symmetry Area",
    clues=(_IN_CELLS, INNER_BORDERS),
    rules=(*FILLOMINO.rules, SymmetricRegions()),
)
SNAKE_PIT = replace(
    FILLOMINO,
    slug="snake-pit",
    name="Snake Pit",
    clues=(in_cells(NUMBER, RING, GREY, BLOCK, text=_OR_HOLES), INNER_BORDERS),
    rules=(*FILLOMINO.rules, SnakeRegions(), SnakeEnds(RING.symbol, GREY.symbol)),
)
WAFUSUMA = replace(
    FILLOMINO,
    slug="wafusuma",
    name="Wafusuma",
    clues=(on_edges(SUM), _IN_CELLS, INNER_BORDERS),
    rules=(*FILLOMINO.rules, AreaSums()),
)
SUBOMINO = Genre(
    "subomino",
    "Subomino",
    answer=(REGIONS,),
    clues=(_IN_CELLS,),
    rules=(_WHOLE, NoNesting(), _NUMBERS),
)
HYBRID_SYMMETRY_AREA = hybrid(
    "hybrid-symmetry-area",
    Part(SYMMETRY_AREA),
    Part(SNAKE_PIT, called="circles and grey cells"),
    Part(WAFUSUMA, called="numbers on edges"),
    Part(SUBOMINO),
    answer=(REGIONS_OR_AREAS,),
    shared=FILLOMINO.rules,
)

GENRES = (FILLOMINO, SYMMETRY_AREA, SNAKE_PIT, WAFUSUMA, SUBOMINO, HYBRID_SYMMETRY_AREA)
