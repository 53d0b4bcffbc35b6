"""Puzzles that divide the grid into regions."""

from solvers.puzzle import Genre

GENRES: tuple[Genre, ...] = ()
