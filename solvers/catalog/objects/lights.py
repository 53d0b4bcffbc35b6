"""Bulbs and stars."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from solvers.catalog.placements import glyphs
from solvers.catalog.placements.black_cells import AKARI, BULB
from solvers.catalog.placements.scattered import STAR, STAR_BATTLE
from solvers.clues.banks import Amount
from solvers.clues.cells import blocked
from solvers.clues.forms import BLOCK, CORNER_NUMBER, NUMBER, Form
from solvers.clues.inside import in_cells
from solvers.clues.margins import Margins
from solvers.clues.regions import REGIONS
from solvers.marks import Value
from solvers.notation.shading import objects
from solvers.puzzle import Genre, Puzzle
from solvers.rules.contact import Apart
from solvers.rules.counts import POSITIVE_UNKNOWN, ClueCounts, CountInEach
from solvers.rules.light import AllLit, OutOfSight
from solvers.rules.reach import Group, each_line, each_region, own_region
from solvers.rules.spacing import CellsBetween
from solvers.shapes import Glyph

PER_ROW, PER_COLUMN, PER_REGION = (
    Amount(f"per-{group}", f"Stars per {group}: {{}}", range(1, 101))
    for group in ("row", "column", "region")
)
_GIVEN_STAR = Form("s", Glyph("star", tuple({**s, "fill": "ink"} for s in glyphs.STAR.shapes)))


def each_row(puzzle: Puzzle) -> Iterator[Group]:
    return (Group(lane.name, lane.cells) for lane in puzzle.grid.sides["left"])


def each_column(puzzle: Puzzle) -> Iterator[Group]:
    return (Group(lane.name, lane.cells) for lane in puzzle.grid.sides["top"])


def _settled(puzzle: Puzzle) -> Mapping[str, Value]:
    return {c: int(clue.symbol == _GIVEN_STAR.symbol) for c, clue in puzzle.clues("cells").items()}


AKARI_REGIONAL = replace(
    AKARI,
    slug="akari-regional",
    name="Akari (Regional)",
    clues=(REGIONS, in_cells(CORNER_NUMBER, BLOCK, text=POSITIVE_UNKNOWN)),
    rules=(
        AllLit(BULB, blocked),
        OutOfSight(BULB, blocked),
        ClueCounts(
            BULB,
            "A number counts the bulbs in its region, and its own cell may hold one. "
            "The borders of regions stop no light.",
            own_region,
        ),
    ),
)
STAR_BATTLE_GENERALIZED = replace(
    STAR_BATTLE,
    slug="star-battle-generalized",
    name="Star Battle (Generalized)",
    clues=(PER_ROW, PER_COLUMN, PER_REGION, REGIONS),
    rules=(
        CountInEach(STAR, "Each row has the given number of stars per row.", each_row, PER_ROW.of),
        CountInEach(STAR, "Each column has the number per column.", each_column, PER_COLUMN.of),
        CountInEach(STAR, "Each region has the number per region.", each_region, PER_REGION.of),
        Apart(STAR, diagonally=True),
    ),
)
GAPS = Genre(
    "gaps",
    "Gaps",
    answer=(
        replace(
            objects("Put stars in some cells, but in none with a cross.", "star", glyphs.STAR),
            given=_settled,
        ),
    ),
    clues=(in_cells(_GIVEN_STAR, Form("x", glyphs.CROSS)), Margins((NUMBER,))),
    rules=(
        CountInEach(STAR, "Each row and column has two stars, given ones included.", each_line, 2),
        Apart(STAR, diagonally=True),
        CellsBetween(STAR),
    ),
)
