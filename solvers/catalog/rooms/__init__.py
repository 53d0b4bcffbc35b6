"""Shading puzzles on a grid of outlined regions."""

from solvers.catalog.options import SOME_SHADED, adding
from solvers.catalog.rooms.fillings import AQUARIUM, NURIMAZE
from solvers.clues.forms import CORNER_NUMBER
from solvers.clues.inside import in_cells
from solvers.clues.regions import INNER_BORDERS, ROOMS
from solvers.notation.shading import SHADED, UNSHADED, shading
from solvers.puzzle import Genre
from solvers.rules.connection import Connected
from solvers.rules.contact import Apart, NoFullVertex, NoRun, Paired
from solvers.rules.counts import POSITIVE_UNKNOWN, ClueCounts, CountInEach
from solvers.rules.reach import each_region, own_region
from solvers.rules.region_pieces import NoTwinsAcrossBorders, PieceInEachRegion
from solvers.rules.rooms import NoRunOverTwoBorders, NotAcrossBorders

NUMBERED_ROOMS = (ROOMS, INNER_BORDERS, in_cells(CORNER_NUMBER, text=POSITIVE_UNKNOWN))
ROOM_COUNTS = ClueCounts(
    SHADED,
    "A number counts the shaded cells of its region, and its own cell may be one of them.",
    own_region,
)


AQRE = Genre(
    "aqre",
    "Aqre",
    answer=(shading(),),
    clues=NUMBERED_ROOMS,
    rules=(Connected(SHADED), NoRun(SHADED, 4), NoRun(UNSHADED, 4), ROOM_COUNTS),
    options={
        "colours-change-at-borders": adding(NotAcrossBorders(SHADED), NotAcrossBorders(UNSHADED))
    },
)
HEYAWAKE = Genre(
    "heyawake",
    "Heyawake",
    answer=(shading(),),
    clues=NUMBERED_ROOMS,
    rules=(Apart(SHADED), Connected(UNSHADED), NoRunOverTwoBorders(UNSHADED), ROOM_COUNTS),
    options=SOME_SHADED,
)
LITS = Genre(
    "lits",
    "LITS",
    answer=(shading(),),
    clues=(ROOMS,),
    rules=(
        PieceInEachRegion(SHADED, 4),
        NoTwinsAcrossBorders(SHADED, 4),
        Connected(SHADED),
        NoFullVertex(SHADED),
    ),
)
NORINORI = Genre(
    "norinori",
    "Norinori",
    answer=(shading(),),
    clues=(ROOMS,),
    rules=(
        Paired(SHADED),
        CountInEach(
            SHADED,
            "Each region has exactly two shaded cells, but a pair may lie across a border.",
            each_region,
            2,
        ),
    ),
)

GENRES = (AQRE, HEYAWAKE, LITS, NORINORI, AQUARIUM, NURIMAZE)
