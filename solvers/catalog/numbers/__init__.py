"""Puzzles that fill cells with numbers or letters."""

from solvers.puzzle import Genre

GENRES: tuple[Genre, ...] = ()
