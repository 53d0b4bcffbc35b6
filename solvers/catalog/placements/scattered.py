"""Objects that are placed by counting them."""

from solvers.answer import State
from solvers.catalog.placements import glyphs
from solvers.clues.banks import Amount
from solvers.clues.cells import clued
from solvers.clues.forms import NUMBER, Form
from solvers.clues.inside import in_cells
from solvers.clues.regions import REGIONS
from solvers.notation.entries import CELLS
from solvers.notation.shading import objects
from solvers.puzzle import Genre
from solvers.rules.contact import Apart
from solvers.rules.counts import POSITIVE_UNKNOWN, ClueCounts, CountInEach
from solvers.rules.reach import each_line, each_region, touching

MINE = State(CELLS, (1,), "mine", "mine")
STAR = State(CELLS, (1,), "star", "star")
STARS = Amount("stars", "Stars: {}", range(1, 101))

MINESWEEPER = Genre(
    "minesweeper",
    "Minesweeper",
    answer=(
        objects(
            "Put mines in some cells, but in none with a number or a cross.",
            "mine",
            glyphs.MINE,
            none_in=clued,
        ),
    ),
    clues=(in_cells(NUMBER, Form("x", glyphs.CROSS), text=POSITIVE_UNKNOWN),),
    rules=(
        ClueCounts(MINE, "A number counts the mines that touch its cell, corners too.", touching),
    ),
)
STAR_BATTLE = Genre(
    "star-battle",
    "Star Battle",
    answer=(objects("Put stars in some cells.", "star", glyphs.STAR),),
    clues=(STARS, REGIONS),
    rules=(
        CountInEach(
            STAR, "Each row and column has the given number of stars.", each_line, STARS.of
        ),
        CountInEach(STAR, "So has each region.", each_region, STARS.of),
        Apart(STAR, diagonally=True),
    ),
)
