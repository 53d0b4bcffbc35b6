"""A division into pieces whose cells may hang together by their corners alone.

A cell's value is the number of its piece, counted as the pieces first appear; a black cell's is 0.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from solvers.clues.badges import Badge
from solvers.clues.cells import blocked, unblocked
from solvers.deadline import checkpoint
from solvers.grids.covers import fewest_cells
from solvers.grids.grid import Grid
from solvers.marks import Marks, Triple, Value
from solvers.notation.compass import compass_pen, king_moves
from solvers.notation.layer import Pen, Reading
from solvers.notation.notated import Notated, Notation, marked
from solvers.notation.pens import BORDER, LINE, SHADE, border_pen, shade_pen
from solvers.puzzle import Puzzle
from solvers.sat.copies import TURNS

PIECES = "pieces"
PIECE_COUNT = Badge("count", "{} pieces", range(2, 9))

Piece = frozenset[str]


def numbering(grid: Grid, pieces: Iterable[Collection[str]]) -> dict[str, Value]:
    index = {cell: number for number, cells in enumerate(pieces) for cell in cells}
    firsts = dict.fromkeys(index[cell] for cell in grid.cells if cell in index)
    numbers = {first: number for number, first in enumerate(firsts, 1)}
    return {cell: numbers[index[cell]] if cell in index else 0 for cell in grid.cells}


def _joined(puzzle: Puzzle, steps: Iterable[str]) -> dict[str, Value]:
    graph, holes = king_moves(puzzle.grid), set(blocked(puzzle))
    inner = (step for step in steps if step in graph.ends and holes.isdisjoint(graph.ends[step]))
    pieces = graph.pieces(inner, lone=True)
    return numbering(puzzle.grid, (cells for cells in pieces if cells[0] not in holes))


def _links(grid: Grid, values: Mapping[str, Value]) -> tuple[list[str], list[str]]:
    """The steps within pieces: across edges, and over corners where those are not enough."""
    ends = king_moves(grid).ends
    inner = [step for step, (one, other) in ends.items() if 0 != values[one] == values[other]]
    plain = [step for step in inner if step in grid.links.ends]
    patch = {c: cells[0] for cells in grid.links.pieces(plain, lone=True) for c in cells}
    return plain, [step for step in inner if patch[ends[step][0]] != patch[ends[step][1]]]


class _Outlined(Notation):
    name = "the borders and the diagonal lines"

    def pens(self, puzzle: Puzzle) -> list[Pen]:
        return [border_pen(puzzle), compass_pen(puzzle)]

    def used(self, marks: Marks) -> bool:
        return bool(marked(marks, BORDER))

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        ends, drawn = puzzle.grid.links.ends, set(marked(marks, BORDER))
        corners = (step for step in marked(marks, LINE) if step not in ends)
        values = _joined(puzzle, [*(edge for edge in ends if edge not in drawn), *corners])
        strays = [e for e, (a, b) in ends.items() if e in drawn and 0 != values[a] == values[b]]
        complaint = "The same piece lies on both sides of the border at {}."
        return [Reading(values, [], strays, complaint=complaint)]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple]:
        holes, ends = set(blocked(puzzle)), puzzle.grid.links.ends.items()
        borders = (e for e, (a, b) in ends if values[a] != values[b] and holes.isdisjoint((a, b)))
        corners = _links(puzzle.grid, values)[1]
        return [*((BORDER, edge, 1) for edge in borders), *((LINE, step, 1) for step in corners)]


class _Linked(Notation):
    name = "the lines that link the cells of each piece"

    def pens(self, puzzle: Puzzle) -> list[Pen]:
        return [compass_pen(puzzle)]

    def used(self, marks: Marks) -> bool:
        return bool(marked(marks, LINE))

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        reading = Reading(_joined(puzzle, marked(marks, LINE)), [], [])
        # With diagonal lines alone, it may be that no border was needed.
        if puzzle.grid.links.ends.keys().isdisjoint(marked(marks, LINE)):
            return [reading, *_Outlined().read(puzzle, marks)]
        return [reading]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple]:
        return [(LINE, step, 1) for steps in _links(puzzle.grid, values) for step in steps]


class _OneShaded(Notation):
    """The piece may be shaded anywhere, as on a spare grid, so its copies have to be fitted in."""

    name = "the one shaded piece"

    def pens(self, puzzle: Puzzle) -> list[Pen]:
        return [shade_pen(puzzle)]

    def used(self, marks: Marks) -> bool:
        return bool(marked(marks, SHADE))

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        grid, cells, shaded = puzzle.grid, list(unblocked(puzzle)), set(marked(marks, SHADE))
        piece = [cell for cell in cells if cell in shaded]
        fits = piece and len(piece) * PIECE_COUNT.of(puzzle) == len(cells)
        if fits and (copies := _filled(grid, cells, piece)):
            return [Reading(numbering(grid, copies), [], [])]
        values = numbering(grid, [piece, set(cells) - shaded])
        complaint = "Copies of the piece that is shaded at {} do not make up the shape."
        return [Reading(values, [], piece, complaint=complaint, revealing=True)]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple]:
        return [(SHADE, cell, 1) for cell, value in values.items() if value == 1]


def _filled(grid: Grid, cells: Sequence[str], piece: Sequence[str]) -> list[Piece] | None:
    """Turned copies of the piece that cover the cells. Each turn fits a first cell in one way."""
    points, poses = grid.points, []
    for a, b, c, d in TURNS:
        spots = sorted((a * x + b * y, c * x + d * y) for x, y in map(points.__getitem__, piece))
        poses.append([(x - spots[0][0], y - spots[0][1]) for x, y in spots])
    at = {points[cell]: cell for cell in cells}

    @cache
    def fill(free: Piece) -> list[Piece] | None:
        checkpoint()
        if not free:
            return []
        left, top = min(map(points.__getitem__, free))
        for pose in poses:
            copy = frozenset(at.get((left + x, top + y), "") for x, y in pose)
            if copy <= free and (rest := fill(free - copy)) is not None:
                return [copy, *rest]
        return None

    return fill(frozenset(cells))


@dataclass(frozen=True)
class LoosePieces(Notated):
    fillable = False

    def differences(
        self, grid: Grid, ours: Mapping[str, Value], theirs: Mapping[str, Value]
    ) -> list[str]:
        """The numbers themselves do not matter: only which touching cells share one."""
        pairs = king_moves(grid).ends.values()
        return fewest_cells(
            (a, b) for a, b in pairs if (0 != ours[a] == ours[b]) != (0 != theirs[a] == theirs[b])
        )


def loose_pieces(text: str) -> LoosePieces:
    return LoosePieces(
        PIECES,
        text,
        (_Outlined(), _Linked(), _OneShaded()),
        lambda puzzle: tuple(range(PIECE_COUNT.of(puzzle) + 1)),
        lambda puzzle: dict.fromkeys(blocked(puzzle), 0),
    )
