"""Shading puzzles on a grid of outlined regions."""

from solvers.puzzle import Genre

GENRES: tuple[Genre, ...] = ()
