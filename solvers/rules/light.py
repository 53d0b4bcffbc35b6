"""Lamps, which shine along straight lines until something stops them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from solvers.answer import Answer, State
from solvers.clues.cells import Cells
from solvers.deadline import checkpoint, paced
from solvers.puzzle import Puzzle
from solvers.rules.counts import AtMostOne, Rivals
from solvers.rules.rule import Rule, Violation
from solvers.rules.wording import listed
from solvers.sat.unknowns import Unknowns

Corridor = tuple[str, ...]


def corridors(puzzle: Puzzle, opaque: Cells) -> Iterator[Corridor]:
    """The longest straight runs with no opaque cell."""
    stops = set(opaque(puzzle))
    for lane in puzzle.grid.lanes:
        checkpoint()
        if lane.forwards:
            line = lane.cells
            if puzzle.grid.name == "torus":  # a ring, which is cut open at an opaque cell
                cut = next((at for at, cell in enumerate(line) if cell in stops), 0)
                line = line[cut:] + line[:cut]
            runs = groupby(line, stops.__contains__)
            yield from (tuple(cells) for stopped, cells in runs if not stopped)


@dataclass(frozen=True)
class AllLit(Rule[tuple[Corridor, ...]]):
    state: State
    opaque: Cells

    naming = "all-lit"
    needs = ()

    @property
    def text(self) -> str:
        return (
            f"A {self.state.noun} lights its own cell, and its row and column as far as a black "
            "cell. Every white cell must be lit."
        )

    def parts(self, puzzle: Puzzle) -> list[tuple[Corridor, ...]]:
        return [tuple(corridors(puzzle, self.opaque))]

    def check(self, part: tuple[Corridor, ...], answer: Answer) -> Iterator[Violation]:
        lamps = self.state.places(answer)
        lit = {cell for cells in part if not lamps.isdisjoint(cells) for cell in cells}
        if dark := tuple(dict.fromkeys(c for cells in part for c in cells if c not in lit)):
            yield Violation("lit", f"No {self.state.noun} lights {listed(dark)}.", dark)

    def encode(self, part: tuple[Corridor, ...], unknowns: Unknowns) -> None:
        inside, sources = unknowns.where(self.state), dict[str, list[int]]()
        for cells in paced(part):
            shining = unknowns.model.any_of(map(inside.__getitem__, cells))
            for cell in cells:
                sources.setdefault(cell, []).append(shining)
        for clause in sources.values():
            unknowns.model.add(clause)


@dataclass(frozen=True)
class OutOfSight(AtMostOne):
    naming = "{state}-out-of-sight"
    name = "in-sight"
    opaque: Cells

    @property
    def text(self) -> str:
        return f"No {self.state.noun} shines on another."

    def parts(self, puzzle: Puzzle) -> Iterator[Rivals]:
        complaint = f"The {self.state.noun}s at {{}} shine on each other."
        return (Rivals(cells, complaint) for cells in corridors(puzzle, self.opaque) if cells[1:])
