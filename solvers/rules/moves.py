"""How given circles move. Every route that one could take is listed for the search."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from solvers.answer import Answer, State
from solvers.clues.cells import Cells
from solvers.deadline import checkpoint, paced
from solvers.grids.grid import Grid, heading_of
from solvers.notation.lines import LINES, LINKED
from solvers.notation.moves import Route, edges_of, route_from
from solvers.puzzle import Puzzle
from solvers.rules.derived import Derived
from solvers.rules.rule import Violation, WholeBoard
from solvers.rules.wording import counted, listed
from solvers.sat.claims import Claims, claims, gathered
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns

_APART = "No two paths share a cell, and none passes over a circle. At least one circle moves."


def _headings(grid: Grid, route: Route) -> list[int]:
    return [heading_of(grid.points[one], grid.points[other]) for one, other in pairwise(route)]


@lru_cache(maxsize=1)
def _cells(cells: Cells, puzzle: Puzzle) -> frozenset[str]:
    """Every circle asks for the same ones."""
    return frozenset(cells(puzzle))


@dataclass(frozen=True)
class Moves(WholeBoard):
    """Each line is the path of one object, and has a form that the subclass allows."""

    objects: Cells

    needs = ()
    essential = True

    @abstractmethod
    def fault(self, puzzle: Puzzle, route: Route) -> str:
        """What follows "The circle at r1c1", if this is no way for it to move."""

    @abstractmethod
    def options(self, puzzle: Puzzle, start: str, taken: frozenset[str]) -> Iterator[Route]:
        """Every route from a cell that keeps clear of those that are taken."""

    def taken(self, puzzle: Puzzle, answer: Answer) -> list[Route]:
        return [route_from(puzzle.grid, answer[LINES], cell) for cell in self.objects(puzzle)]

    def possible(self, puzzle: Puzzle, unknowns: Unknowns) -> Claims:
        def build() -> Claims:
            taken = frozenset(starts := list(self.objects(puzzle)))
            return claims(unknowns.model, {c: self.options(puzzle, c, taken) for c in starts})

        return unknowns.model.once(self, build)

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        grid, drawn, objects = part.grid, answer[LINES], set(self.objects(part))
        if not (stray := dict.fromkeys(edge for edge in drawn if drawn[edge])):
            yield Violation("moves", "No circle has moved.", grid.cells)
        tangled = False
        for cell, ways in paced(grid.links.at.items()):
            if sum(edge in stray for edge in ways) > 2 - (cell in objects):
                what = "passes over the circle" if cell in objects else "branches or crosses"
                yield Violation("paths-apart", f"A path {what} at {cell}.", (cell,))
                tangled = True
        if tangled:
            return
        for route in paced(self.taken(part, answer)):
            for edge in edges_of(grid, route):
                stray.pop(edge, None)
            if route[1:] and route[-1] in objects:
                if route[0] < route[-1]:
                    message = f"A path joins the circles at {route[0]} and {route[-1]}."
                    yield Violation("paths-apart", message, route)
            elif fault := self.fault(part, route):
                yield Violation("move", f"The circle at {route[0]} {fault}.", route)
        if stray:
            message = f"The line at {listed(list(stray))} starts from no circle."
            yield Violation("moves", message, tuple(stray))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        grid, model, possible = part.grid, unknowns.model, self.possible(part, unknowns)
        routes = (each for own in possible.values() for each in own.items())
        used = gathered(model, ((edges_of(grid, route), chosen) for route, chosen in routes))
        for edge in paced(grid.links.ends):
            model.tie(unknowns.holds(LINKED, edge), used.get(edge, FALSE))
        model.add(list(used.values()))


class Slides(Moves):
    text = f"A circle moves in one straight line along its row or column. {_APART}"

    def fault(self, puzzle: Puzzle, route: Route) -> str:
        return "turns on its way" * (len(set(_headings(puzzle.grid, route))) > 1)

    def options(self, puzzle: Puzzle, start: str, taken: frozenset[str]) -> Iterator[Route]:
        yield (start,)
        for heading in puzzle.grid.steps[start]:
            route: Route = (start,)
            for cell in puzzle.grid.ray(start, heading):
                if cell in taken:
                    break
                yield (route := (*route, cell))


@dataclass(frozen=True)
class Strokes(Moves):
    hazards: Cells

    text = (
        "A circle moves in one or more straight strokes. The first is as long as its number, and "
        "each later one is a cell shorter. A stroke may cross grey cells, but not end in one. "
        f"A path never meets itself. {_APART}"
    )

    def fault(self, puzzle: Puzzle, route: Route) -> str:
        first, hazards = puzzle.clues("cells")[route[0]].number, _cells(self.hazards, puzzle)
        lengths = range(len(route) - 1, 0, -1) if first is None else [first]
        faults = [self._misplay(puzzle.grid, route, length, hazards) for length in lengths]
        return min(faults, key=bool) if route[1:] else "has not moved"

    def _misplay(self, grid: Grid, route: Route, length: int, hazards: frozenset[str]) -> str:
        while route[1:]:
            if not length:
                return f"has no stroke left at {route[0]}"
            stroke, route = route[: length + 1], route[length:]
            if not route or len(set(_headings(grid, stroke))) > 1:
                return f"needs a straight stroke of {counted(length, 'cell')} from {stroke[0]}"
            if route[0] in hazards:
                return f"ends a stroke in the grey cell {route[0]}"
            length -= 1
        return ""

    def options(self, puzzle: Puzzle, start: str, taken: frozenset[str]) -> Iterator[Route]:
        grid, hazards = puzzle.grid, _cells(self.hazards, puzzle)
        first = puzzle.clues("cells")[start].number
        longest = max(len(grid.ray(start, heading)) for heading in grid.walls[start])
        lengths = range(1, longest + 1) if first is None else [first]
        pending: list[tuple[Route, int]] = [((start,), length) for length in lengths]
        while pending:
            checkpoint()
            route, length = pending.pop()
            for heading in grid.steps[route[-1]] if length else ():
                stroke = grid.ray(route[-1], heading)[:length]
                clear = taken.isdisjoint(stroke) and set(route).isdisjoint(stroke)
                if len(stroke) == length and clear and stroke[-1] not in hazards:
                    pending.append(((*route, *stroke), length - 1))
                    yield pending[-1][0]


@dataclass(frozen=True)
class Landings(Derived):
    """The cells that hold an object after the moves."""

    moves: Moves

    name = "landings"

    def derive(self, puzzle: Puzzle, answer: Answer) -> Mapping[str, bool]:
        ends = {route[-1] for route in self.moves.taken(puzzle, answer)}
        return {cell: cell in ends for cell in puzzle.grid.cells}

    def define(self, puzzle: Puzzle, unknowns: Unknowns) -> Mapping[str, int]:
        possible = self.moves.possible(puzzle, unknowns).values()
        ends = ((route[-1:], chosen) for own in possible for route, chosen in own.items())
        return dict.fromkeys(puzzle.grid.cells, FALSE) | gathered(unknowns.model, ends)


LANDED = State(Landings.name, (1,), "occupied")
