"""Penpa+ links. One is a drawing with no genre, so each kind of clue looks for its own in it."""

from solvers.formats.penpa.link import Imported, PenpaWarning, imported, read, read_marks

__all__ = ["Imported", "PenpaWarning", "imported", "read", "read_marks"]
