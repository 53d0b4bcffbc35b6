"""The puzzle engine: load, check, solve, generate and draw. See docs/reference/engine.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from solvers.catalog import genres
from solvers.checking import Verdict, check
from solvers.errors import PuzzleError
from solvers.formats.dispatch import load, load_marks
from solvers.formats.toml import dump
from solvers.marks import Marks
from solvers.notation import distance
from solvers.puzzle import Genre, Puzzle
from solvers.rules.rule import Violation
from solvers.solving import Result, Status, solve

if TYPE_CHECKING:
    from solvers.drawing import render
    from solvers.generation import generate
else:
    _LATE = {"render": "solvers.drawing", "generate": "solvers.generation"}

    def __getattr__(name: str) -> object:
        """Solving and checking need neither of these, so they are loaded on first use."""
        if name not in _LATE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_LATE[name]), name)

    def __dir__() -> list[str]:
        return [*globals(), *_LATE]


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
