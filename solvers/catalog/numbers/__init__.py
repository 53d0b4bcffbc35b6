"""Puzzles that fill cells with numbers or letters."""

from solvers.catalog.numbers.blocks import KAKURO, SUKORO
from solvers.catalog.numbers.latin import DOPPELBLOCK, EASY_AS, SKYSCRAPERS, SUDOKU
from solvers.catalog.numbers.regions import COJUN, MAKARO, RIPPLE_EFFECT, SUGURU

GENRES = (
    *(SUDOKU, SKYSCRAPERS, EASY_AS, DOPPELBLOCK),
    *(SUGURU, RIPPLE_EFFECT, COJUN, MAKARO),
    *(KAKURO, SUKORO),
)
