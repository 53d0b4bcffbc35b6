"""Rules about areas of one colour that are rectangles, or must not be. For square grids."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from solvers.answer import Answer, State
from solvers.clues.forms import Clue
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.puzzle import Puzzle
from solvers.rules.connection import area_at, areas_of
from solvers.rules.patches import Patch, Sheet, rectangles_over
from solvers.rules.rectangles import sides_of
from solvers.rules.rule import Rule, Violation, WholeGrid
from solvers.rules.sight import CluedCell
from solvers.rules.wording import counted
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns

_CORNERS = ((-1, -1), (-1, 1), (1, 1), (1, -1))  # the steps down and right that lead to each
_SMALL = ((1, 1), (1, 2), (2, 1), (2, 2), (1, 3), (3, 1))


@dataclass(frozen=True)
class Rectangles(WholeGrid):
    state: State

    shape: ClassVar[str] = "rectangle"
    needs = ()

    @property
    def text(self) -> str:
        return f"Each area of {self.state.name} cells is a {self.shape}."

    def fits(self, width: int, height: int) -> bool:
        return True

    def check(self, part: Grid, answer: Answer) -> Iterator[Violation]:
        for area in areas_of(part, self.state, answer):
            if (sides := sides_of(part, tuple(area))) is None or not self.fits(*sides):
                message = f"The {self.state.name} area at {area[0]} is no {self.shape}."
                yield Violation("shape", message, tuple(area))

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        add = unknowns.model.add
        for a, b, c, d in Sheet(part, unknowns.where(self.state)).blocks(2, 2):
            add((a, -b, -c, -d))
            add((-a, b, -c, -d))
            add((-a, -b, c, -d))
            add((-a, -b, -c, d))


@dataclass(frozen=True)
class Bars(Rectangles):
    shape = "straight bar, one cell wide"

    def fits(self, width: int, height: int) -> bool:
        return 1 in (width, height)

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        for block in Sheet(part, unknowns.where(self.state)).blocks(2, 2):
            unknowns.model.at_most(2, block)


@dataclass(frozen=True)
class Squares(Rectangles):
    shape = "square"

    def fits(self, width: int, height: int) -> bool:
        return width == height

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        """A diagonal that starts at a corner meets the two far sides at once."""
        super().encode(part, unknowns)
        model, inside = unknowns.model, Sheet(part, unknowns.where(self.state))
        for ends in (_CORNERS[::2], _CORNERS[1::2]):
            diagonal = Sheet(part, {cell: model.variable() for cell in paced(part.cells)})
            for down, right in ends:
                cells = inside.at(0, 0), inside.at(down, 0), inside.at(0, right)
                steps = diagonal.at(0, 0), diagonal.at(down, right)
                for own, one, other, here, onward in zip(*cells, *steps, strict=True):
                    model.add((-here, own))
                    model.add((-own, one, other, here))
                    model.add((-here, -one, other))
                    model.add((-here, one, -other))
                    model.add((-here, -one, onward))


@dataclass(frozen=True)
class LinkedRectangles(Rectangles):
    @property
    def text(self) -> str:
        return f"{super().text} Each rectangle touches exactly two others at its corners."

    def check(self, part: Grid, answer: Answer) -> Iterator[Violation]:
        yield from super().check(part, answer)
        areas = list(areas_of(part, self.state, answer))
        number = {cell: index for index, area in enumerate(areas) for cell in area}
        for own, area in enumerate(areas):
            met = {number.get(other, own) for cell in area for other in part.touching[cell]} - {own}
            if len(met) != 2:
                message = (
                    f"The {self.state.name} area at {area[0]} must touch exactly 2 others, "
                    f"but touches {len(met) or 'none'}."
                )
                yield Violation("two-neighbours", message, tuple(area))

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        """Each cell knows of each corner of its rectangle whether another touches it there."""
        super().encode(part, unknowns)
        model, add, where = unknowns.model, unknowns.model.add, unknowns.where(self.state)
        links = {cell: model.variables(len(_CORNERS)) for cell in paced(part.cells)}
        for cell, own in links.items():
            model.between(2, 2, own, when=where[cell])
        inside = Sheet(part, where)
        for index, (down, right) in enumerate(_CORNERS):
            cells = (inside.at(y, x) for y in (0, down) for x in (0, right))
            for own, here, one, other, across in zip(links.values(), *cells, strict=True):
                add((here, -own[index]))
                add((one, other, -own[index], across))
                add((one, other, -here, own[index], -across))
        for cell, others in part.neighbours.items():
            for beside in others:
                for here, there in zip(links[cell], links[beside], strict=True):
                    add((-here, -where[beside], there))


@dataclass(frozen=True)
class NoRectangles(WholeGrid):
    state: State
    enclosed: bool = False  # only of the areas that do not reach the rim

    naming = "no-{state}-rectangles"
    needs = ()

    @property
    def text(self) -> str:
        which = " that is shut off from the edge of the grid" if self.enclosed else ""
        return f"No area of {self.state.name} cells{which} is a rectangle."

    def _banned(self, grid: Grid, area: Sequence[str]) -> bool:
        return not self.enclosed or all(len(grid.neighbours[cell]) == 4 for cell in area)

    def check(self, part: Grid, answer: Answer) -> Iterator[Violation]:
        for area in areas_of(part, self.state, answer):
            if sides_of(part, tuple(area)) and self._banned(part, area):
                message = f"The {self.state.name} area at {area[0]} is a rectangle."
                yield Violation("no-rectangle", message, tuple(area))

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        inside = Sheet(part, unknowns.where(self.state), TRUE if self.enclosed else FALSE)
        for sides in _SMALL:
            for clause in inside.spoilers(*sides):
                unknowns.model.add(clause)

    def cuts(self, part: Grid, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        for fault in self.check(part, answer):
            yield Patch.of(part, fault.places).spoilt(self.state, unknowns)


@dataclass(frozen=True)
class RectangleSize(Rule[CluedCell]):
    """About the numbers whose own cell is in the state."""

    state: State

    needs = ()

    @property
    def text(self) -> str:
        return f"A number in a {self.state.noun} says how many cells its rectangle has."

    def parts(self, puzzle: Puzzle) -> Iterator[CluedCell]:
        clues = puzzle.clues("cells").items()
        return (CluedCell(puzzle.grid, at, c.number) for at, c in clues if c.number is not None)

    def check(self, part: CluedCell, answer: Answer) -> Iterator[Violation]:
        if self.state.holds(answer, part.cell):
            area = tuple(area_at(part.grid.neighbours, part.cell, self.state, answer))
            if len(area) != part.number or not sides_of(part.grid, area):
                message = (
                    f"The number at {part.cell} needs a {self.state.name} rectangle of "
                    f"{counted(part.number or 0, 'cell')}, which its area is not."
                )
                yield Violation("area-size", message, area)

    def encode(self, part: CluedCell, unknowns: Unknowns) -> None:
        model, patches = unknowns.model, rectangles_over(part.grid, part.cell, part.number or 0)
        picks = [-model.any_of(patch.spoilt(self.state, unknowns)) for patch in paced(patches)]
        model.add([-unknowns.holds(self.state, part.cell), *picks])

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != "cells" or not clue.numbers or not self.state.holds(answer, place):
            return None
        return Clue(clue.symbol, (len(area_at(puzzle.grid.neighbours, place, self.state, answer)),))
