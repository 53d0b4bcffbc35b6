"""Ways to pick out a puzzle's cells by their clues."""

from collections.abc import Callable, Iterable

from solvers.clues.forms import BLOCK, Clue, Form
from solvers.puzzle import Puzzle

Cells = Callable[[Puzzle], Iterable[str]]


def nowhere(puzzle: Puzzle) -> Iterable[str]:
    return ()


def everywhere(puzzle: Puzzle) -> Iterable[str]:
    return puzzle.grid.cells


def clued(puzzle: Puzzle) -> Iterable[str]:
    return puzzle.clues("cells")


def unclued(puzzle: Puzzle) -> Iterable[str]:
    return [cell for cell in puzzle.grid.cells if cell not in puzzle.clues("cells")]


def showing(*forms: Form) -> Cells:
    """The cells whose clue has the symbol of one of these forms."""
    symbols = {form.symbol for form in forms}
    return lambda puzzle: [c for c, clue in puzzle.clues("cells").items() if clue.symbol in symbols]


blocked = showing(BLOCK)


def open_clues(puzzle: Puzzle) -> dict[str, Clue]:
    """The clues in cells, without the black cells."""
    return {c: clue for c, clue in puzzle.clues("cells").items() if clue.symbol != BLOCK.symbol}


def unblocked(puzzle: Puzzle) -> Iterable[str]:
    closed = set(blocked(puzzle))
    return [cell for cell in puzzle.grid.cells if cell not in closed]
