"""A beam along the diagonals of cells, written as itself or as the mirrors that steer it."""

from collections.abc import Mapping
from dataclasses import replace

from solvers.clues.beams import BEAM_MARKS, DIAGONALS, corner_cells
from solvers.grids.grid import Grid
from solvers.marks import Marks, Triple, Value
from solvers.notation.characters import VACANT, Characters, symbols
from solvers.notation.layer import Pen, Reading
from solvers.notation.notated import Notation
from solvers.notation.pens import DIAGONAL, SYMBOL, vertex_spans
from solvers.puzzle import Puzzle
from solvers.shapes import Glyph, stroke

LEVEL, UPRIGHT = "-", "|"
_MIRRORS: dict[Value, Glyph] = {
    LEVEL: Glyph("level mirror", (stroke((-0.3, 0), (0.3, 0), colour="entry", width=0.13),)),
    UPRIGHT: Glyph("upright mirror", (stroke((0, -0.3), (0, 0.3), colour="entry", width=0.13),)),
}


def slant_of(heading: int) -> str:
    return "\\" if heading % 180 == 45 else "/"


def rays_at(grid: Grid, vertex: str, slants: Mapping[str, Value]) -> list[int]:
    """The headings in which diagonals leave a vertex."""
    return [h for h, cell in corner_cells(grid)[vertex].items() if slants[cell] == slant_of(h)]


def mirrors_of(grid: Grid, slants: Mapping[str, Value]) -> dict[str, Value]:
    """One wherever just two diagonals meet at a right angle."""
    mirrors: dict[str, Value] = {}
    for vertex in grid.around:
        rays = rays_at(grid, vertex, slants)
        if len(rays) == 2 and abs(rays[0] - rays[1]) != 180:
            mirrors[vertex] = UPRIGHT if sum(rays) == 360 else LEVEL
    return mirrors


def _traced(puzzle: Puzzle, mirrors: Mapping[str, Value]) -> dict[str, Value]:
    """The beam from the arrow that points in, for as long as it stays in the grid."""
    grid = puzzle.grid
    slants: dict[str, Value] = dict.fromkeys(grid.cells, VACANT)
    for vertex, heading in BEAM_MARKS.arrows(puzzle, inwards=True)[:1]:
        while (cell := corner_cells(grid)[vertex].get(heading)) and slants[cell] == VACANT:
            slants[cell] = slant_of(heading)
            vertex = grid.vertex_names[grid.corners(cell)[DIAGONALS.index(heading)]]
            if vertex in mirrors:
                heading = ((0 if mirrors[vertex] == LEVEL else 180) - heading) % 360
    return slants


class _Mirrors(Notation):
    name = "the mirrors"

    def pens(self, puzzle: Puzzle) -> list[Pen]:
        given = puzzle.clues(BEAM_MARKS.key)
        spans = {at: ends for at, ends in vertex_spans(puzzle.grid).items() if at not in given}
        return [Pen(SYMBOL, spans.keys(), tuple(_MIRRORS), _MIRRORS, spans=spans)]

    def used(self, marks: Marks) -> bool:
        return bool(marks.on(SYMBOL))

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        grid, given, written = puzzle.grid, puzzle.clues(BEAM_MARKS.key), marks.on(SYMBOL)
        placed = {vertex: written[vertex] for vertex in grid.around if vertex in written}
        fit = {at: way for at, way in placed.items() if way in _MIRRORS and at not in given}
        slants = _traced(puzzle, fit)
        needed = mirrors_of(grid, slants)
        idle = [at for at, way in placed.items() if at not in fit or needed.get(at) != way]
        complaint = "A mirror must turn the beam once, away from arrows and crosses. See {}."
        return [Reading(slants, [], idle, complaint=complaint, revealing=True)]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple] | None:
        mirrors = mirrors_of(puzzle.grid, values)
        if not mirrors.keys().isdisjoint(puzzle.clues(BEAM_MARKS.key)):
            return None
        marks: list[Triple] = [(SYMBOL, vertex, way) for vertex, way in mirrors.items()]
        return marks if marks and _traced(puzzle, mirrors) == values else None


_BY_MIRRORS = _Mirrors()


class Beam(Characters):
    fillable = False

    def finishing(self, puzzle: Puzzle, marks: Marks) -> Notation | None:
        """Mirrors complete a beam that is drawn only in part, if they lead it over that part."""
        if not _BY_MIRRORS.used(marks):
            return None
        [whole], drawn = _BY_MIRRORS.read(puzzle, marks), marks.on(DIAGONAL).items()
        traced = {each for each in whole.values.items() if each[1] != VACANT}
        return _BY_MIRRORS if set(drawn) < traced else None


def beam(text: str, slants: Mapping[Value, Glyph]) -> Beam:
    plain = symbols(text, slants, on=DIAGONAL, sparse=True)
    return replace(Beam(**vars(plain)), notations=(*plain.notations, _BY_MIRRORS))
