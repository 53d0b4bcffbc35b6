"""Answers of pieces that may lie side by side, so that each needs its outline."""

from collections.abc import Iterable, Mapping, Sequence

from solvers.clues.cells import clued
from solvers.grids.grid import Grid
from solvers.marks import Marks, Triple, Value
from solvers.notation.layer import Pen, Reading
from solvers.notation.lines import BORDERS, Drawn
from solvers.notation.notated import Notation, OnEdges, binary, marked
from solvers.notation.pens import BORDER, LINE, shade_pen
from solvers.puzzle import Puzzle


def outline(grid: Grid, cells: Sequence[str]) -> list[str]:
    at = grid.links.at
    return [edge for cell in cells for edge, other in at[cell].items() if other not in cells]


def outlined(grid: Grid, pieces: Iterable[Sequence[str]]) -> dict[str, Value]:
    drawn = {edge for cells in pieces for edge in outline(grid, cells)}
    return {edge: int(edge in drawn) for edge in grid.links.ends}


def clued_pieces(puzzle: Puzzle, borders: Mapping[str, Value]) -> list[list[str]]:
    """The areas between the borders that hold a clue. The rest is empty ground."""
    links, clues = puzzle.grid.links, set(clued(puzzle))
    areas = links.pieces((edge for edge in links.ends if not borders[edge]), lone=True)
    return [list(cells) for cells in areas if not clues.isdisjoint(cells)]


class LinkedPieces(Notation):
    name = "the lines that link the cells of each piece"

    def pens(self, puzzle: Puzzle) -> list[Pen]:
        return [Pen(LINE, frozenset(puzzle.grid.links.ends), (0, 1))]

    def used(self, marks: Marks) -> bool:
        return bool(marked(marks, LINE))

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        grid, drawn = puzzle.grid, set(marked(marks, LINE))
        pieces = list(grid.links.pieces(edge for edge in grid.links.ends if edge in drawn))
        clues = set(clued(puzzle))
        # Its outline may be just what its neighbours have, so it would go unseen.
        bare = [cell for cells in pieces if clues.isdisjoint(cells) for cell in cells]
        complaint = "The line through {} reaches no clue."
        return [Reading(outlined(grid, pieces), [], bare, complaint=complaint)]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple] | None:
        grid, pieces = puzzle.grid, clued_pieces(puzzle, values)
        if outlined(grid, (cells for cells in pieces if cells[1:])) != values:
            return None
        inside = {cell for cells in pieces for cell in cells}
        ends = grid.links.ends.items()
        return [(LINE, edge, 1) for edge, (one, _) in ends if one in inside and not values[edge]]


def outlines(text: str) -> OnEdges:
    """Of pieces with a clue and at least two cells each."""
    notations = (Drawn("the borders", BORDER), LinkedPieces())
    return OnEdges(BORDERS, text, notations, binary, notes=(shade_pen,))
