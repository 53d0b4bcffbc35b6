"""An estimate of how hard a puzzle is, from what it takes to deduce its solution."""

from enum import IntEnum
from math import isqrt

from solvers.generation.deduction import Deducer
from solvers.generation.recipes import RECIPES
from solvers.puzzle import Puzzle

_MOST_SUPPOSITIONS = 3


class Difficulty(IntEnum):
    EASY = 1  # one clue at a time, in few sweeps
    MEDIUM = 2  # one clue at a time, in more
    HARD = 3  # needs a few short suppositions
    BEYOND = 4  # needs guessing, or is ambiguous


def estimate(puzzle: Puzzle, deducer: Deducer, *, suppose: bool = True) -> Difficulty:
    """Without `suppose`, which is the slow part, a hard puzzle comes out as beyond."""
    deduction = deducer.deduce(puzzle, most_suppositions=_MOST_SUPPOSITIONS if suppose else 0)
    if deduction.stuck:
        return Difficulty.BEYOND
    if deduction.suppositions:
        return Difficulty.HARD
    few = (3 + isqrt(len(puzzle.grid.cells)) // 3) * RECIPES[puzzle.genre].pace
    return Difficulty.EASY if deduction.sweeps <= few else Difficulty.MEDIUM
