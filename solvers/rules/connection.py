"""Rules about cells that hang together."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Protocol, TypeVar

from solvers.answer import Answer, State
from solvers.candidates import Candidates, Contradiction, Narrowed
from solvers.deadline import checkpoint, paced
from solvers.grids.graph import groups_of
from solvers.grids.grid import Grid
from solvers.puzzle import Puzzle
from solvers.rules.rule import DirectRule, Rule, Shortcut, Violation, WholeGrid
from solvers.rules.wording import listed
from solvers.sat.areas import Near, OneArea, rim_of
from solvers.sat.unknowns import Unknowns


def areas_of(grid: Grid, state: State, answer: Answer) -> Iterator[list[str]]:
    """The cells in a state, in the groups that are joined edge to edge."""
    values, wanted = answer[state.layer], state.values
    return grid.groups([cell for cell in grid.cells if values[cell] in wanted])


def area_at(near: Near, cell: str, state: State, answer: Answer) -> list[str]:
    """The cell, and then those that can be reached from it over cells in the state."""
    found, seen = [cell], {cell}
    values, wanted = answer[state.layer], state.values
    for here in found:
        for other in near[here]:
            if values[other] in wanted and other not in seen:
                seen.add(other)
                found.append(other)
    return found


def is_inland(grid: Grid, cell: str) -> bool:
    return len(grid.neighbours[cell]) == len(grid.walls[cell])


class Joined(Protocol):
    @property
    def neighbours(self) -> Mapping[str, Sequence[str]]: ...

    def __hash__(self) -> int: ...


J = TypeVar("J", bound=Joined)


@dataclass(frozen=True)
class OneGroup(Rule[J]):
    """In each part, the cells in the state hang together. Having none at all is allowed."""

    state: State

    needs = ()

    @abstractmethod
    def violation(self, groups: int, stray: list[str]) -> Violation: ...

    def _groups(self, part: J, answer: Answer) -> list[list[str]]:
        values, wanted = answer[self.state.layer], self.state.values
        cells = [cell for cell in part.neighbours if values[cell] in wanted]
        if len(cells) < 2:
            return [cells] if cells else []
        return sorted(groups_of(cells, part.neighbours), key=len, reverse=True)

    def check(self, part: J, answer: Answer) -> Iterator[Violation]:
        groups = self._groups(part, answer)
        if stray := [cell for group in groups[1:] for cell in group]:
            yield self.violation(len(groups), stray)

    def _clauses(self, part: J, unknowns: Unknowns) -> OneArea:
        def build() -> OneArea:
            inside, near = unknowns.where(self.state), part.neighbours
            return OneArea(unknowns.model, near, {cell: inside[cell] for cell in paced(near)})

        return unknowns.model.once((OneArea, self.state, part), build)

    def encode(self, part: J, unknowns: Unknowns) -> None:
        """Only that a cell with no neighbour is the only one; `cuts` does the rest."""
        self._clauses(part, unknowns).forbid_lone_nodes()

    def cuts(self, part: J, unknowns: Unknowns, answer: Answer) -> Iterable[list[int]]:
        groups = self._groups(part, answer)
        return self._clauses(part, unknowns).cuts(groups) if groups[1:] else ()


@dataclass(frozen=True)
class Connected(OneGroup[Grid], WholeGrid, DirectRule[Grid]):
    naming = "{state}-connected"

    @property
    def text(self) -> str:
        return (
            f"All {self.state.name} cells form one area, joined along edges, not just at corners."
        )

    def violation(self, groups: int, stray: list[str]) -> Violation:
        message = (
            f"The {self.state.name} cells must form one area, but they form {groups}. "
            f"Cut off from the rest: {listed(stray)}."
        )
        return Violation("connected", message, tuple(stray))

    def scope(self, part: Grid) -> tuple[str, Sequence[str]]:
        return self.state.layer, part.cells

    def narrow(self, part: Grid, candidates: Candidates) -> Narrowed:
        layer, inside = self.state.layer, candidates.mask(self.state)
        masks = candidates.masks[layer]
        possible = {cell for cell, mask in masks.items() if mask & inside}
        certain = [cell for cell, mask in masks.items() if not mask & ~inside]
        if not certain:
            return []
        reached, bridges = _explore(part, possible, certain)
        if not reached.issuperset(certain):
            raise Contradiction
        return [
            *((layer, cell, ~inside) for cell in possible - reached),
            *((layer, cell, inside) for cell in bridges.difference(certain)),
        ]


def _explore(grid: Grid, possible: set[str], certain: list[str]) -> tuple[set[str], set[str]]:
    """The cells within reach of the first certain one, and those that the others depend on.

    This is the depth-first search for articulation points, kept to branches with a certain cell.
    """
    root, neighbours = certain[0], grid.neighbours
    order, needed, bridges = {root: 0}, set(certain), set()
    cell, others, low = root, iter(neighbours[root]), 0
    stack = []
    while True:
        for other in others:
            if other in order:
                if order[other] < low:
                    low = order[other]
            elif other in possible:
                stack.append((cell, others, low))
                low = order[other] = len(order)
                cell, others = other, iter(neighbours[other])
                if not low % 1024:
                    checkpoint()
                break
        else:
            if not stack:
                break
            child, reach = cell, low
            cell, others, low = stack.pop()
            if reach < low:
                low = reach
            if child in needed:
                needed.add(cell)
                if reach >= order[cell]:
                    bridges.add(cell)
    return set(order), bridges


@dataclass(frozen=True)
class _NoCrossing(Shortcut[Grid]):
    """Round a vertex, or round the rim, the colour changes at most twice.

    Otherwise the two areas would have to cross. This follows from both being connected on a
    flat board, but saves most of the search.
    """

    state: State

    needs = (Connected,)

    def parts(self, puzzle: Puzzle) -> list[Grid]:
        return [puzzle.grid] if len(puzzle.grid.outlines) == 1 else []

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        model, literal_at = unknowns.model, unknowns.where(self.state).__getitem__
        rim = [part.edges[edge][0] for edge in part.outlines[0]]
        for ring in paced([rim, *part.vertices.values()]):
            if len(ring) == 4:
                a, b, c, d = map(literal_at, ring)
                model.add((a, -b, c, -d))
                model.add((-a, b, -c, d))
            elif len(ring) > 4:
                steps = pairwise(map(literal_at, (ring[-1], *ring)))
                model.at_most(1, [model.both(-before, after) for before, after in steps])


def both_connected(one: State, other: State) -> tuple[Rule[Any], ...]:
    """For two states of which every cell has exactly one."""
    return Connected(one), Connected(other), _NoCrossing(one)


@dataclass(frozen=True)
class Solid(WholeGrid):
    """The inside of one loop on the edges is one area, and has no hole.

    This follows from there being one loop, so it has no text and rejects nothing. But where clues
    are about the cells, cuts about cells end a search far sooner than cuts about edges.
    """

    state: State

    needs = ()
    text = ""

    def check(self, part: Grid, answer: Answer) -> Iterator[Violation]:
        return iter(())

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        Connected(self.state).encode(part, unknowns)

    def cuts(self, part: Grid, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        yield from Connected(self.state).cuts(part, unknowns, answer)
        near, inside = part.neighbours, unknowns.where(self.state)
        values, wanted = answer[self.state.layer], self.state.values
        for area in part.groups([cell for cell in part.cells if values[cell] not in wanted]):
            if all(is_inland(part, cell) for cell in area):
                yield [inside[area[0]], *(-inside[cell] for cell in rim_of(near, area))]
