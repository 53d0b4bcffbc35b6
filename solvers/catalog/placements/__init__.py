"""Puzzles that place objects in cells."""

from solvers.catalog.placements.battleships import BATTLESHIPS
from solvers.catalog.placements.black_cells import AKARI, SHAKASHAKA
from solvers.catalog.placements.magnets import MAGNETS
from solvers.catalog.placements.scattered import MINESWEEPER, STAR_BATTLE
from solvers.catalog.placements.tents import TENTS

GENRES = (MINESWEEPER, STAR_BATTLE, AKARI, TENTS, BATTLESHIPS, MAGNETS, SHAKASHAKA)
