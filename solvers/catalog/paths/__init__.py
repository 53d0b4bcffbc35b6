"""Puzzles of lines that are not one loop."""

from solvers.puzzle import Genre

GENRES: tuple[Genre, ...] = ()
