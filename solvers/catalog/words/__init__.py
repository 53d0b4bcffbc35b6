"""Puzzles of words."""

from solvers.puzzle import Genre

GENRES: tuple[Genre, ...] = ()
