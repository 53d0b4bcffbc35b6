"""Objects that belong, one to one, to given neighbours: tents to trees."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from solvers.answer import Answer, State
from solvers.clues.cells import Cells
from solvers.deadline import checkpoint
from solvers.grids.grid import Grid
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation
from solvers.rules.wording import counted, listed
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns


class Site(NamedTuple):
    cell: str
    edges: tuple[str, ...]
    owner: bool


@dataclass(frozen=True)
class _Owned:
    state: State
    owners: Cells
    owner: str  # what one of those is called

    needs: ClassVar[tuple[type, ...] | None] = ()


@dataclass(frozen=True)
class Tethered(_Owned, Rule[Site]):
    """The pairs are drawn. The layer of `line` must allow only lines from an owner to another."""

    line: State

    essential = True

    @property
    def text(self) -> str:
        return f"Each {self.owner} has exactly one line, and so has each {self.state.noun}."

    def parts(self, puzzle: Puzzle) -> Iterator[Site]:
        owners = set(self.owners(puzzle))
        return (Site(c, tuple(ways), c in owners) for c, ways in puzzle.grid.links.at.items())

    def check(self, part: Site, answer: Answer) -> Iterator[Violation]:
        drawn = tuple(edge for edge in part.edges if self.line.holds(answer, edge))
        if part.owner or self.state.holds(answer, part.cell):
            if len(drawn) != 1:
                here, there = (self.owner, self.state.noun)[:: 1 if part.owner else -1]
                message = (
                    f"The {here} at {part.cell} needs a line to one {there}, "
                    f"but has {counted(len(drawn), 'line')}."
                )
                yield Violation("pairing", message, (part.cell, *drawn))
        elif drawn:
            message = f"A line leads to {part.cell}, which has no {self.state.noun}."
            yield Violation("pairing", message, (part.cell, *drawn))

    def encode(self, part: Site, unknowns: Unknowns) -> None:
        used = TRUE if part.owner else unknowns.holds(self.state, part.cell)
        lines = [unknowns.holds(self.line, edge) for edge in part.edges]
        unknowns.model.exactly(1, [-used, *lines])


@dataclass(frozen=True)
class Pairable(_Owned, Rule[tuple[Grid, tuple[str, ...]]]):
    """The pairs are not drawn, so any way to make them will do."""

    @property
    def text(self) -> str:
        return (
            f"The {self.state.noun}s and {self.owner}s can be paired off so that each pair shares "
            "an edge. The pairs need not be drawn."
        )

    def parts(self, puzzle: Puzzle) -> list[tuple[Grid, tuple[str, ...]]]:
        return [(puzzle.grid, tuple(self.owners(puzzle)))]

    def check(self, part: tuple[Grid, tuple[str, ...]], answer: Answer) -> Iterator[Violation]:
        grid, owners = part
        placed = dict.fromkeys(filter(self.state.places(answer).__contains__, grid.cells))
        near = {cell: [o for o in grid.neighbours[cell] if o in placed] for cell in owners}
        owner_of = _matching(near)
        served = set(owner_of.values())
        for left, here, there in (
            ([cell for cell in owners if cell not in served], self.owner, self.state.noun),
            ([cell for cell in placed if cell not in owner_of], self.state.noun, self.owner),
        ):
            if left:
                message = f"No {there} is left for the {here} at {listed(left)}."
                yield Violation("pairing", message, tuple(left))

    def encode(self, part: tuple[Grid, tuple[str, ...]], unknowns: Unknowns) -> None:
        (grid, owners), model = part, unknowns.model
        inside, claims = unknowns.where(self.state), dict[str, list[int]]()
        for cell in owners:
            others = [other for other in grid.neighbours[cell] if inside[other] != FALSE]
            choices = model.variables(len(others))
            model.exactly(1, choices)
            for other, literal in zip(others, choices, strict=True):
                claims.setdefault(other, []).append(literal)
        for cell in grid.cells:
            if cell in claims:
                model.exactly(1, [-inside[cell], *claims[cell]])
            else:
                model.add((-inside[cell],))


def _matching(near: Mapping[str, list[str]]) -> dict[str, str]:
    """As many pairs as can be made, by augmenting paths: for each value that is taken, its key."""
    key_of: dict[str, str] = {}
    value_of: dict[str, str] = {}
    for start in near:
        checkpoint()
        queue, came_from, free = [start], dict[str, str](), None
        for key in queue:
            reached = [value for value in near[key] if value not in came_from]
            came_from |= dict.fromkeys(reached, key)
            if free := next((value for value in reached if value not in key_of), None):
                break
            queue += map(key_of.__getitem__, reached)
        while free:
            key = key_of[free] = came_from[free]
            value_of[key], free = free, value_of.get(key)
    return key_of
