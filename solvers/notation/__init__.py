"""A solver's marks: which are allowed, and how they are read into one canonical answer."""

from solvers.notation.explanation import explain
from solvers.notation.reading import blank_places, difference, distance
from solvers.notation.validation import validate

__all__ = ["blank_places", "difference", "distance", "explain", "validate"]
