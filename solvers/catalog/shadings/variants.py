"""Classics with one rule changed or added."""

from dataclasses import replace

from solvers.catalog.areas.islands import NURIKABE
from solvers.catalog.areas.variants import NO_CLEARING, NO_PLAIN_BLOCK, NO_POOL
from solvers.catalog.areas.views import NURIMISAKI
from solvers.catalog.courses.networks import FISH
from solvers.catalog.streams import CORAL
from solvers.clues.cells import clued
from solvers.clues.inside import in_cells
from solvers.notation.shading import SHADED, UNSHADED, shading
from solvers.rules.connection import Connected
from solvers.rules.contact import Paired
from solvers.rules.escapes import OneWayOut
from solvers.rules.girth import NoChequer
from solvers.rules.island_sizes import IslandsBetween

FISH_ESCAPE = OneWayOut(
    UNSHADED,
    "Each fish has exactly one straight way out of the grid, along its row or column and over "
    "unshaded cells only. Other fish do not block it, and a fish at the rim has one there.",
    clued,
)

NURIKABE_ARAF = replace(
    NURIKABE,
    slug="nurikabe-araf",
    name="Nurikabe (Araf)",
    rules=(Connected(SHADED), NO_POOL, IslandsBetween(UNSHADED)),
)
NURIMISAKI_DOMINO = replace(
    NURIMISAKI,
    slug="nurimisaki-domino",
    name="Nurimisaki (Domino)",
    rules=(
        *(rule for rule in NURIMISAKI.rules if rule not in NO_PLAIN_BLOCK),
        NO_CLEARING,
        Paired(SHADED),
    ),
)
CORAL_FISH = replace(
    CORAL,
    slug="coral-fish",
    name="Coral (Fish)",
    answer=(shading("Shade some cells that have no fish.", unshaded=clued),),
    clues=(in_cells(FISH), *CORAL.clues),
    rules=(*CORAL.rules, FISH_ESCAPE, NoChequer(SHADED)),
)
