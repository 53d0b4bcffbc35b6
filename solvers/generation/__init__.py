"""Making puzzles, and estimating how hard they are."""

from solvers.generation.generator import generate

__all__ = ["generate"]
