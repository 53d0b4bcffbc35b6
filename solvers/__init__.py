"""The puzzle engine: load, check, solve, generate and draw. See docs/engine.md."""

from solvers.catalog import genres
from solvers.checking import Verdict, check
from solvers.drawing import render
from solvers.errors import PuzzleError
from solvers.formats.dispatch import load, load_marks
from solvers.formats.toml import dump
from solvers.generation import generate
from solvers.marks import Marks
from solvers.notation import distance
from solvers.puzzle import Genre, Puzzle
from solvers.rules.rule import Violation
from solvers.solving import Result, Status, solve

__all__ = [
    "Genre",
    "Marks",
    "Puzzle",
    "PuzzleError",
    "Result",
    "Status",
    "Verdict",
    "Violation",
    "check",
    "distance",
    "dump",
    "generate",
    "genres",
    "load",
    "load_marks",
    "render",
    "solve",
]
