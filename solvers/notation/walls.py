"""Answers on the edges between cells that are not just a division into regions."""

from collections.abc import Mapping
from dataclasses import replace

from solvers.answer import State
from solvers.clues.regions import bordered
from solvers.marks import Marks, Triple, Value
from solvers.notation.areas import Areas
from solvers.notation.characters import centre_pen, corner_pen
from solvers.notation.layer import Pen, Reading
from solvers.notation.lines import BORDER_NOTATIONS, BORDERS, Drawn
from solvers.notation.notated import Notated, Notation, OnEdges, binary, marked
from solvers.notation.pens import BORDER, LINE, SHADE, line_pen, shade_pen
from solvers.notation.shading import Outlined, across, shading
from solvers.puzzle import Puzzle

SPLIT, DIVIDERS = "split", "dividers"

ON_SPLIT = State(SPLIT, (1,), "split", "split")
SINGLE = State(DIVIDERS, (1,), "single", "border")
DOUBLE = State(DIVIDERS, (2,), "double", "double border")


class ShadedRegion(Notation):
    name = "the shading of one region"

    def pens(self, puzzle: Puzzle) -> list[Pen]:
        return [shade_pen(puzzle)]

    def used(self, marks: Marks) -> bool:
        return bool(marked(marks, SHADE))

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        shaded, ends = set(marked(marks, SHADE)), puzzle.grid.links.ends.items()
        return [Reading({e: int((a in shaded) != (b in shaded)) for e, (a, b) in ends}, [], [])]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple] | None:
        grid = puzzle.grid
        far = across(grid, {edge for edge in values if values[edge]}, {grid.cells[0]: False})
        return [(SHADE, cell, 1) for cell in grid.cells if far[cell]] or None


class OpenWays(Notation):
    """Walls may have loose ends, so linking just enough cells to hold together says too little."""

    name = "the lines between all neighbours that no wall parts"

    def pens(self, puzzle: Puzzle) -> list[Pen]:
        return [line_pen(puzzle)]

    def used(self, marks: Marks) -> bool:
        return bool(marked(marks, LINE))

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        drawn = set(marked(marks, LINE))
        return [Reading({edge: int(edge not in drawn) for edge in puzzle.grid.links.ends}, [], [])]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple] | None:
        return [(LINE, edge, 1) for edge, value in values.items() if not value] or None


def walls(text: str) -> OnEdges:
    return OnEdges(BORDERS, text, (Drawn("the walls", BORDER), OpenWays()), binary)


def two_regions(text: str) -> OnEdges:
    return OnEdges(BORDERS, text, (*BORDER_NOTATIONS, ShadedRegion()), binary)


def _within_regions(puzzle: Puzzle) -> dict[str, Value]:
    borders = bordered(puzzle)
    return {edge: 0 for edge in puzzle.grid.links.ends if edge not in borders}


def split_between_regions(text: str) -> OnEdges:
    return OnEdges(SPLIT, text, (Drawn("the split", BORDER),), binary, _within_regions)


def borders_and_split(text: str) -> OnEdges:
    """The split is a double border. Numbers and lines cannot show it, so they are only notes."""
    drawn = Drawn("the borders", BORDER, most=2)
    notes = (_area_pen, corner_pen, centre_pen, line_pen)
    return OnEdges(DIVIDERS, text, (drawn,), lambda _: (0, 1, 2), notes=notes)


def _area_pen(puzzle: Puzzle) -> Pen:
    return Areas().pens(puzzle)[0]


def shading_beside_borders(text: str) -> Notated:
    """For an answer in which borders mean something else than the outline of the shading."""
    layer = shading(text)
    return replace(layer, notations=tuple(n for n in layer.notations if type(n) is not Outlined))
