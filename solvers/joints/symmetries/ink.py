"""Which answers make a picture, and of what."""

from enum import Enum, auto

from solvers.notation import pens
from solvers.notation.characters import Written
from solvers.notation.entries import Shading
from solvers.notation.halves import HALVES, HalfShaded
from solvers.notation.layer import Layer
from solvers.notation.lines import BORDERS, EDGES, LINES, Drawn
from solvers.notation.moves import Moved
from solvers.notation.notated import Notated
from solvers.notation.segments import Segments
from solvers.notation.shading import Filled, Placed
from solvers.puzzle import Puzzle
from solvers.rules.diagonals import FALLING, RISING
from solvers.rules.rays import RaysCover


class Ink(Enum):
    CELLS = auto()  # shading, round objects, triangles, diagonals and letters
    LINES = auto()  # through the centres of cells
    EDGES = auto()  # along the grid lines
    SEGMENTS = auto()


def ink_of(layer: Layer) -> Ink | None:
    """None of numbers, arrows and the like, which no table says how to turn."""
    if isinstance(layer, Segments):
        return Ink.SEGMENTS
    if not isinstance(layer, Notated):
        return Ink.CELLS if isinstance(layer, Shading) else None
    main = layer.notations[0]
    if isinstance(main, Drawn) and not isinstance(main, Moved):
        return {LINES: Ink.LINES, EDGES: Ink.EDGES, BORDERS: Ink.EDGES}.get(layer.name)
    pictured = isinstance(main, Written) and main.glyphs and main.glyphs.keys() <= _PICTURES
    if pictured or is_lettered(layer) or isinstance(main, Filled | Placed | HalfShaded):
        return Ink.CELLS
    return None


_PICTURES = {*HALVES, FALLING, RISING}


def is_lettered(layer: Layer) -> bool:
    main = layer.notations[0] if isinstance(layer, Notated) else None
    return isinstance(main, Written) and main.layers == (pens.LETTER,)


def sources(puzzle: Puzzle) -> list[str]:
    """The black cells at whose edge a line starts, so that it has no part in them."""
    blown = any(isinstance(rule.plain, RaysCover) for rule in puzzle.genre.rules)
    return list(puzzle.clues("cells")) if blown else []
