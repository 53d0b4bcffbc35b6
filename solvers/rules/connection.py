"""Rules about cells that hang together."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from solvers.answer import Answer, State
from solvers.candidates import Candidates, Contradiction, Narrowed
from solvers.deadline import checkpoint, paced
from solvers.grids.grid import Grid
from solvers.puzzle import Puzzle
from solvers.rules.rule import DirectRule, Rule, Violation
from solvers.rules.wording import listed
from solvers.sat.areas import OneArea, rim_of
from solvers.sat.unknowns import Unknowns

Ring = tuple[str, ...]


def areas_of(grid: Grid, state: State, answer: Answer) -> Iterator[list[str]]:
    """The cells in a state, in the groups that are joined edge to edge."""
    values, wanted = answer[state.layer], state.values
    return grid.groups([cell for cell in grid.cells if values[cell] in wanted])


@dataclass(frozen=True)
class Connected(DirectRule[Grid]):
    """Having no such cells at all counts as connected."""

    state: State

    @property
    def text(self) -> str:
        return (
            f"All {self.state.name} cells form one area, joined along edges, not just at corners."
        )

    def parts(self, puzzle: Puzzle) -> list[Grid]:
        return [puzzle.grid]

    def _areas(self, grid: Grid, answer: Answer) -> list[list[str]]:
        return sorted(areas_of(grid, self.state, answer), key=len, reverse=True)

    def check(self, part: Grid, answer: Answer) -> Iterator[Violation]:
        areas = self._areas(part, answer)
        if stray := [cell for area in areas[1:] for cell in area]:
            message = (
                f"The {self.state.name} cells must form one area, but they form {len(areas)}. "
                f"Cut off from the rest: {listed(stray)}."
            )
            yield Violation("connected", message, tuple(stray))

    def _clauses(self, grid: Grid, unknowns: Unknowns) -> OneArea:
        def build() -> OneArea:
            inside = {cell: unknowns.holds(self.state, cell) for cell in paced(grid.cells)}
            return OneArea(unknowns.model, grid.neighbours, inside)

        return unknowns.model.once((OneArea, self.state, grid), build)

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        """Only that a cell with no neighbour is the only one; `cuts` does the rest."""
        self._clauses(part, unknowns).forbid_lone_nodes()

    def cuts(self, part: Grid, unknowns: Unknowns, answer: Answer) -> Iterable[list[int]]:
        areas = self._areas(part, answer)
        return self._clauses(part, unknowns).cuts(areas) if areas[1:] else ()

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
            *((layer, cell, inside) for cell in bridges),
        ]


def _explore(grid: Grid, possible: set[str], certain: list[str]) -> tuple[set[str], set[str]]:
    """The cells within reach of the first certain one, and those that the others depend on.

    This is the depth-first search for articulation points, kept to branches with a certain cell.
    """
    root, neighbours = certain[0], grid.neighbours
    order, low = {root: 0}, {root: 0}
    needed, bridges = set(certain), set()
    stack = [(root, iter(neighbours[root]))]
    while stack:
        checkpoint()
        cell, others = stack[-1]
        for other in others:
            if other in order:
                low[cell] = min(low[cell], order[other])
            elif other in possible:
                order[other] = low[other] = len(order)
                stack.append((other, iter(neighbours[other])))
                break
        else:
            stack.pop()
            if stack:
                parent = stack[-1][0]
                low[parent] = min(low[parent], low[cell])
                if cell in needed:
                    needed.add(parent)
                    if low[cell] >= order[parent]:
                        bridges.add(parent)
    return set(order), bridges


@dataclass(frozen=True)
class _NoCrossing(Rule[Ring]):
    """Round a vertex, or round the rim, the colour changes at most twice.

    Otherwise the two areas would have to cross. This follows from both being connected on a
    flat board, so it has no text and rejects nothing, but it saves most of the search.
    """

    state: State

    text = ""

    def parts(self, puzzle: Puzzle) -> Iterator[Ring]:
        grid = puzzle.grid
        if len(grid.outlines) == 1:
            yield tuple(grid.edges[edge][0] for edge in grid.outlines[0])
            yield from (ring for ring in grid.vertices.values() if len(ring) > 3)

    def check(self, part: Ring, answer: Answer) -> Iterator[Violation]:
        return iter(())

    def encode(self, part: Ring, unknowns: Unknowns) -> None:
        model = unknowns.model
        inside = [unknowns.holds(self.state, cell) for cell in part]
        if len(inside) == 4:
            a, b, c, d = inside
            model.add([a, -b, c, -d])
            model.add([-a, b, -c, d])
        else:
            steps = zip(inside, inside[1:] + inside[:1], strict=True)
            model.at_most(1, [model.all_of([-before, after]) for before, after in steps])


def both_connected(one: State, other: State) -> tuple[Rule[Any], ...]:
    """For two states of which every cell has exactly one."""
    return Connected(one), Connected(other), _NoCrossing(one)


@dataclass(frozen=True)
class Solid(Rule[Grid]):
    """The inside of one loop on the edges is one area, and has no hole.

    This follows from there being one loop, so it has no text and rejects nothing. But where clues
    are about the cells, cuts about cells end a search far sooner than cuts about edges.
    """

    state: State

    text = ""

    def parts(self, puzzle: Puzzle) -> list[Grid]:
        return [puzzle.grid]

    def check(self, part: Grid, answer: Answer) -> Iterator[Violation]:
        return iter(())

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        Connected(self.state).encode(part, unknowns)

    def cuts(self, part: Grid, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        yield from Connected(self.state).cuts(part, unknowns, answer)
        near = part.neighbours
        for area in part.groups(cell for cell in part.cells if not self.state.holds(answer, cell)):
            if all(len(near[cell]) == len(part.walls[cell]) for cell in area):
                ways_out = [-unknowns.holds(self.state, cell) for cell in rim_of(near, area)]
                yield [unknowns.holds(self.state, area[0]), *ways_out]
