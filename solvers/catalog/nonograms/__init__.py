"""Nonograms and their variants."""

from dataclasses import replace

from solvers.clues.outside import OUTSIDE
from solvers.notation.entries import CELLS, MIRROR, SHADED, UNSHADED, Amounts, Shading
from solvers.puzzle import Genre
from solvers.rules.connection import both_connected
from solvers.rules.counts import CountInEach
from solvers.rules.mirrors import MirroredRuns
from solvers.rules.reach import each_line
from solvers.rules.runs import Runs
from solvers.rules.sums import RunSums

NONOGRAM = Genre(
    "nonogram",
    "Nonogram",
    answer=(Shading(),),
    clues=(OUTSIDE,),
    rules=(Runs(SHADED),),
)
REVERSE = replace(
    NONOGRAM,
    slug="nonogram-reverse",
    name="Nonogram (Reverse Clues)",
    rules=(Runs(SHADED, "row"), Runs(UNSHADED, "column")),
)
MULTICELL = replace(
    NONOGRAM,
    slug="nonogram-multicell",
    name="Nonogram (Multi-cells)",
    answer=(Amounts(),),
    rules=(RunSums(CELLS),),
)
CONNECTED = replace(
    NONOGRAM,
    slug="nonogram-connected",
    name="Nonogram (Connected)",
    rules=(Runs(SHADED), *both_connected(SHADED, UNSHADED)),
)
MIRRORS = replace(
    NONOGRAM,
    slug="nonogram-mirrors",
    name="Nonogram (Mirrors)",
    answer=(Shading(mirrors=True),),
    rules=(
        CountInEach(MIRROR, "Every row and every column has exactly 1 mirror.", each_line, 1),
        MirroredRuns(SHADED),
    ),
)

GENRES = (NONOGRAM, REVERSE, MULTICELL, CONNECTED, MIRRORS)
