"""Marking a grid in four parts."""

from solvers.joints.rule import Marking, Share
from solvers.marks import Marks
from solvers.notation.lines import LINES
from solvers.notation.reading import difference, readings
from solvers.puzzle import Puzzle


def by_quadrant(puzzle: Puzzle, marks: Marks, solution: Marks) -> Marking:
    """A wrong line between two quadrants is a wrong way out of both."""
    grid, table = puzzle.grid, puzzle.grid.table
    ours, theirs = (next(readings(puzzle, each))[LINES] for each in (marks, solution))
    differing = [edge for edge, value in ours.values.items() if value != theirs.values[edge]]
    spoilt = {cell for place in (*differing, *ours.illegible) for cell in grid.cells_at(place)}
    down, across = len(table) // 2, len(table[0]) // 2
    shares = []
    for upper, rows in (("Top", table[:down]), ("Bottom", table[down:])):
        for side, columns in (("left", slice(across)), ("right", slice(across, None))):
            cells = tuple(cell for row in rows for cell in row[columns])
            shares.append(Share(f"{upper} {side}", cells, spoilt.isdisjoint(cells)))
    return Marking(tuple(shares), tuple(difference(puzzle, marks, solution)))
