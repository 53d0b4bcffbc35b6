"""How thin or thick areas are, and how close they come at corners."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from solvers.answer import Answer, State
from solvers.deadline import paced
from solvers.puzzle import Puzzle
from solvers.rules.cohesion import ReachRim
from solvers.rules.connection import Connected
from solvers.rules.oblongs import Rectangles
from solvers.rules.rule import Rule, Violation, Worded
from solvers.sat.unknowns import Unknowns


class Beside(NamedTuple):
    cells: tuple[str, ...]
    others: tuple[str, ...]


@dataclass(frozen=True)
class NoCornerContact(Worded, Rule[Beside]):
    """Two cells in the state that meet at a corner alone have a third beside them both."""

    state: State
    wording: str

    naming = "no-{state}-corner-contact"
    # Of other areas than rectangles, the wording must also say that none touches itself.
    needs: ClassVar[tuple[type, ...]] = (Rectangles,)

    def parts(self, puzzle: Puzzle) -> Iterator[Beside]:
        near = puzzle.grid.neighbours
        for cell, others in puzzle.grid.touching.items():
            for other in others:
                if cell < other and other not in near[cell]:
                    yield Beside((cell, other), tuple(filter(near[other].__contains__, near[cell])))

    def check(self, part: Beside, answer: Answer) -> Iterator[Violation]:
        values, wanted = answer[self.state.layer], self.state.values
        found = tuple([cell for cell in part.cells + part.others if values[cell] in wanted])
        if found == part.cells:
            message = f"The {self.state.noun}s at {found[0]} and {found[1]} touch at a corner."
            yield Violation("touching", message, found)

    def encode(self, part: Beside, unknowns: Unknowns) -> None:
        inside, (one, other) = unknowns.where(self.state), part.cells
        unknowns.model.add((-inside[one], -inside[other], *map(inside.__getitem__, part.others)))


@dataclass(frozen=True)
class NoChequer(NoCornerContact):
    """One area that met itself at a corner would shut in some of the other colour.

    Where that must reach the rim, this has no text and rejects nothing, but saves much search.
    """

    wording: str = ""

    naming = "no-chequer"
    needs = (Connected, ReachRim)
    implied = True

    def check(self, part: Beside, answer: Answer) -> Iterator[Violation]:
        return iter(())


@dataclass(frozen=True)
class TwoWide(Rule[Beside]):
    """A part is a cell with its neighbours along one line."""

    state: State

    needs = (Rectangles,)
    text = "Each of them is at least two cells wide and two cells high."

    def parts(self, puzzle: Puzzle) -> Iterator[Beside]:
        for lane in paced(puzzle.grid.lanes):
            for at, cell in enumerate(lane.cells if lane.forwards else ()):
                yield Beside((cell,), lane.cells[max(at - 1, 0) : at] + lane.cells[at + 1 : at + 2])

    def check(self, part: Beside, answer: Answer) -> Iterator[Violation]:
        values, wanted = answer[self.state.layer], self.state.values
        found = tuple([cell for cell in part.cells + part.others if values[cell] in wanted])
        if found == part.cells:
            message = f"The {self.state.name} area is only one cell across at {found[0]}."
            yield Violation("thin", message, found)

    def encode(self, part: Beside, unknowns: Unknowns) -> None:
        inside = unknowns.where(self.state)
        unknowns.model.add((-inside[part.cells[0]], *map(inside.__getitem__, part.others)))


@dataclass(frozen=True)
class Unforked(Worded, Rule[Beside]):
    """No cell in the state has three neighbours that are."""

    state: State
    wording: str

    needs = ()

    def parts(self, puzzle: Puzzle) -> Iterator[Beside]:
        return (Beside((cell,), others) for cell, others in puzzle.grid.neighbours.items())

    def check(self, part: Beside, answer: Answer) -> Iterator[Violation]:
        ways = [cell for cell in part.others if self.state.holds(answer, cell)]
        if self.state.holds(answer, cell := part.cells[0]) and len(ways) > 2:
            message = f"The {self.state.name} area branches or runs beside itself at {cell}."
            yield Violation("fork", message, (cell, *ways))

    def encode(self, part: Beside, unknowns: Unknowns) -> None:
        ways = [unknowns.holds(self.state, cell) for cell in part.others]
        unknowns.model.between(0, 2, ways, when=unknowns.holds(self.state, part.cells[0]))
