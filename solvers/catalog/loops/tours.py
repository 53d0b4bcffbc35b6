"""Loops that tour outlined regions."""

from dataclasses import replace

from solvers.catalog.loops.circles import LOOP
from solvers.catalog.loops.glyphs import CORNER_NUMBERS, MOON, SUN
from solvers.catalog.loops.options import EVERY_CELL
from solvers.catalog.loops.plain import SIMPLE_LOOP
from solvers.catalog.options import exchanging
from solvers.clues.cells import showing
from solvers.clues.forms import BLACK_CIRCLE, BLOCK, CORNER_NUMBER, WHITE_CIRCLE
from solvers.clues.inside import in_cells
from solvers.clues.regions import INNER_BORDERS, REGIONS, ROOMS
from solvers.notation.lines import LINKED, lines
from solvers.puzzle import Genre
from solvers.rules.bends import TurnsAlike
from solvers.rules.counts import POSITIVE_UNKNOWN, All, ClueCounts
from solvers.rules.derived import TURNING, UNVISITED, VISITED, Turns, Visits
from solvers.rules.loops import SingleLoop
from solvers.rules.reach import own_region
from solvers.rules.rooms import WholeRegions
from solvers.rules.segments import SegmentsInRegion
from solvers.rules.tours import (
    BordersPatrolled,
    KindsAlternate,
    MissedRegionsApart,
    OneKindPerRegion,
    VisitsEachRegion,
)
from solvers.rules.visits import LongestVisit

_ONCE = VisitsEachRegion(1)


COUNTRY_ROAD = Genre(
    "country-road",
    "Country Road",
    answer=(LOOP,),
    derived=(Visits(),),
    clues=(ROOMS, INNER_BORDERS, in_cells(CORNER_NUMBER, text=POSITIVE_UNKNOWN)),
    rules=(
        SingleLoop(LINKED),
        _ONCE,
        BordersPatrolled(),
        ClueCounts(VISITED, "A number counts the cells that it visits in the region.", own_region),
    ),
    options={"skip-regions": exchanging(_ONCE, VisitsEachRegion(1, or_fewer=True))},
)
DETOUR = Genre(
    "detour",
    "Detour",
    answer=(lines("Draw one loop through the centres of cells."),),
    derived=(Visits(), Turns()),
    clues=(ROOMS, in_cells(CORNER_NUMBER, text=POSITIVE_UNKNOWN)),
    rules=(
        SingleLoop(LINKED),
        EVERY_CELL,
        ClueCounts(
            TURNING,
            "A number counts the loop's turns in its region, over all its visits there.",
            own_region,
        ),
    ),
)
DOTCHI_LOOP = Genre(
    "dotchi-loop",
    "Dotchi Loop",
    answer=(LOOP,),
    derived=(Visits(), Turns()),
    clues=(ROOMS, in_cells(WHITE_CIRCLE, BLACK_CIRCLE)),
    rules=(
        SingleLoop(LINKED),
        All(VISITED, "It passes through every white circle.", showing(WHITE_CIRCLE)),
        All(UNVISITED, "It avoids every black circle.", showing(BLACK_CIRCLE)),
        TurnsAlike(
            "Within each outlined region, it either turns at all the white circles "
            "or goes straight through them all.",
            showing(WHITE_CIRCLE),
        ),
    ),
)
DOUBLE_BACK = replace(
    SIMPLE_LOOP,
    slug="double-back",
    name="Double Back",
    clues=(REGIONS, INNER_BORDERS, *SIMPLE_LOOP.clues),
    rules=(*SIMPLE_LOOP.rules, VisitsEachRegion(2)),
)
MOON_OR_SUN = Genre(
    "moon-or-sun",
    "Moon or Sun",
    answer=(LOOP,),
    derived=(Visits(),),
    clues=(ROOMS, INNER_BORDERS, in_cells(MOON, SUN)),
    rules=(
        SingleLoop(LINKED),
        _ONCE,
        OneKindPerRegion(
            "In each region it passes through all the moons and no sun, or all the suns and "
            "no moon, and through at least one symbol.",
            (MOON, SUN),
        ),
        KindsAlternate(
            "All the way round the loop, regions of moons and regions of suns alternate.",
            (MOON, SUN),
        ),
    ),
)
RAIL_POOL = replace(
    SIMPLE_LOOP,
    slug="rail-pool",
    name="Rail Pool",
    clues=(REGIONS, in_cells(CORNER_NUMBERS, BLOCK)),
    rules=(*SIMPLE_LOOP.rules, SegmentsInRegion()),
)
MAXI_LOOP = Genre(
    "maxi-loop",
    "Maxi Loop",
    answer=DETOUR.answer,
    derived=(Visits(),),
    clues=(ROOMS, INNER_BORDERS, in_cells(CORNER_NUMBER, text=POSITIVE_UNKNOWN)),
    rules=(SingleLoop(LINKED), EVERY_CELL, LongestVisit()),
)
ALL_OR_NOTHING = Genre(
    "all-or-nothing",
    "All or Nothing",
    answer=(LOOP,),
    derived=(Visits(),),
    clues=(ROOMS, INNER_BORDERS),
    rules=(
        SingleLoop(LINKED),
        VisitsEachRegion(1, or_fewer=True),
        WholeRegions(VISITED),
        MissedRegionsApart(),
    ),
)
