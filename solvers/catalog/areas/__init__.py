"""Shading puzzles about connected areas and what clues see of them."""

from solvers.puzzle import Genre

GENRES: tuple[Genre, ...] = ()
