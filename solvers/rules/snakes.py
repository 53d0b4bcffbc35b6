"""Rules about areas that are one cell wide, and about where they end."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from solvers.answer import Answer, State
from solvers.clues.cells import Cells
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.puzzle import Puzzle
from solvers.rules.connection import Connected
from solvers.rules.rule import Rule, Violation, WholeGrid, Worded
from solvers.rules.wording import counted, listed
from solvers.sat.unknowns import Unknowns


class Junction(NamedTuple):
    cell: str
    neighbours: tuple[str, ...]
    is_end: bool


@dataclass(frozen=True)
class DeadEnds(Worded, Rule[Junction]):
    """A dead end is a cell in the state with exactly one neighbour in the state.

    The layer must put the `ends` in the state. The `others` are no dead ends.
    """

    state: State
    wording: str
    ends: Cells
    others: Cells

    naming = "dead-ends"
    needs = ()

    def parts(self, puzzle: Puzzle) -> Iterator[Junction]:
        near = puzzle.grid.neighbours
        yield from (Junction(cell, near[cell], True) for cell in self.ends(puzzle))
        yield from (Junction(cell, near[cell], False) for cell in self.others(puzzle))

    def check(self, part: Junction, answer: Answer) -> Iterator[Violation]:
        if not self.state.holds(answer, part.cell):
            return
        ways = [cell for cell in part.neighbours if self.state.holds(answer, cell)]
        if part.is_end != (len(ways) == 1):
            message = (
                f"{part.cell} must {'' if part.is_end else 'not '}be an end, "
                f"but it has {counted(len(ways), f'{self.state.name} neighbour')}."
            )
            yield Violation("dead-end", message, (part.cell, *ways))

    def encode(self, part: Junction, unknowns: Unknowns) -> None:
        model, inside = unknowns.model, unknowns.where(self.state)
        here, ways = inside[part.cell], [inside[cell] for cell in part.neighbours]
        if part.is_end:
            model.between(1, 1, ways, when=here)
        else:
            for index, way in enumerate(ways):
                ways[index] = -way
                model.add((-here, *ways))
                ways[index] = way


@dataclass(frozen=True)
class Snaking(WholeGrid):
    """Together with `Connected`: the cells form one path that does not touch itself."""

    state: State

    naming = "snake"
    needs = (Connected,)
    text = (
        "That area is a snake: a path, one cell wide, between two ends. "
        "It does not touch itself, not even at a corner, except where it turns."
    )

    def check(self, part: Grid, answer: Answer) -> Iterator[Violation]:
        body = dict.fromkeys(filter(self.state.places(answer).__contains__, part.cells))
        ways = {cell: {o for o in part.neighbours[cell] if o in body} for cell in paced(body)}
        if forks := [cell for cell in body if len(ways[cell]) > 2]:
            message = f"The snake branches or runs beside itself at {listed(forks)}."
            yield Violation("snake", message, tuple(forks))
        elif len(ends := [cell for cell in body if len(ways[cell]) == 1]) != 2:
            message = f"A snake has two ends, but this has {len(ends) or 'none'}."
            yield Violation("snake", message, tuple(ends or body or part.cells[:1]))
        if brushes := [
            cell
            for cell in paced(body)
            for other in part.touching[cell]
            if other in body and other not in ways[cell] and not ways[cell] & ways[other]
        ]:
            places = tuple(dict.fromkeys(brushes))
            message = f"The snake touches itself at a corner: see {listed(places)}."
            yield Violation("snake-touching", message, places)

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        model, near, body = unknowns.model, part.neighbours, unknowns.where(self.state)
        add, ends = model.add, model.variables(len(near))
        for (cell, others), end in zip(near.items(), ends, strict=True):
            here, ways = body[cell], [body[other] for other in others]
            add((-end, here))
            add((-here, *ways))
            for a, b, c in combinations(ways, 3):
                add((-here, -a, -b, -c))
            for a, b in combinations(ways, 2):
                add((-end, -a, -b))
            for all_but_one in combinations(ways, max(len(ways) - 1, 0)):
                add((-here, end, *all_but_one))
            for corner in part.touching[cell]:
                if cell < corner and corner not in others:
                    add([-here, -body[corner], *[body[c] for c in others if c in near[corner]]])
        model.exactly(2, ends)
