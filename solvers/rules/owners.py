"""Clues that describe the whole of the region that each has to itself: compasses, run lengths."""

from abc import abstractmethod
from collections import deque
from collections.abc import Collection, Mapping
from itertools import pairwise
from math import cos, radians, sin

from solvers.answer import Answer
from solvers.clues.forms import Clue
from solvers.clues.inside import unblocked, unclued
from solvers.deadline import checkpoint, paced
from solvers.grids.grid import Grid, compass
from solvers.grids.square import SquareGrid
from solvers.puzzle import Puzzle
from solvers.rules.division import CluesInEachRegion, Region, division, owner_cuts, tie_owners
from solvers.rules.regionwise import Clauses, RegionClues, borders_between
from solvers.rules.wording import counted, listed
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns
from solvers.sat.weights import exact_count

BEARINGS = (270, 0, 90, 180)  # of a compass's numbers: up, right, down and left


def share_out(
    puzzle: Puzzle, claims: Mapping[str, Mapping[str, int]], unknowns: Unknowns
) -> dict[str, dict[str, int]]:
    """Each cell goes to one of the clues that claim it. Gives the claims by cell, for the cuts."""
    owners: dict[str, dict[str, int]] = {cell: {} for cell in unblocked(puzzle)}
    for clue, claim in claims.items():
        for cell, literal in claim.items():
            owners[cell][clue] = literal
            if cell != clue:
                near = puzzle.grid.neighbours[cell]
                unknowns.model.add([-literal, *(claim[other] for other in near if other in claim)])
    tie_owners(puzzle.grid, owners, unknowns)
    point_home(puzzle.grid, owners, claims, unknowns)
    return owners


def point_home(
    grid: Grid, cells: Collection[str], clues: Collection[str], unknowns: Unknowns
) -> None:
    """Each empty cell points one step towards its clue, so never back, nor round a vertex.

    A piece that is cut off from its clue then needs a longer ring, which spares most of the cuts.
    """
    model, border = unknowns.model, borders_between(grid, unknowns)
    steps: dict[tuple[str, str], int] = {}
    for cell in (cell for cell in cells if cell not in clues):
        own = {(cell, other): model.variable() for other in grid.neighbours[cell] if other in cells}
        model.add(list(own.values()))
        for pair, step in own.items():
            model.add([-step, -border[pair]])
        steps |= own
    rings = [*grid.links.ends.values(), *grid.vertices.values()]
    for ring in paced([*rings, *(ring[::-1] for ring in grid.vertices.values())]):
        model.add([-steps.get(pair, FALSE) for pair in pairwise([*ring, ring[0]])])


class _Owning(RegionClues):
    needs = (CluesInEachRegion,)

    @abstractmethod
    def room(self, grid: Grid, place: str, clue: Clue, free: Collection[str]) -> Collection[str]:
        """Those of the free cells that the clue's region could have."""

    def reads(self, clue: Clue) -> bool:
        return bool(clue.numbers)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        free, claims = dict.fromkeys(unclued(part)), {}
        for place, clue in self.own(part):
            room = self.room(part.grid, place, clue, free)
            claims[place] = {place: TRUE, **{cell: unknowns.model.variable() for cell in room}}
        unknowns.helpers[self] = claims
        unknowns.helpers[self, "owners"] = share_out(part, claims, unknowns)
        super().encode(part, unknowns)

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Clauses:
        return owner_cuts(part, unknowns.helpers[self, "owners"], unknowns, answer)


def _beyond(grid: Grid, origin: str, heading: int, cells: Collection[str]) -> list[str]:
    """The cells that lie further in a direction than the origin does."""
    x, y = cos(radians(heading)), sin(radians(heading))
    level = x * grid.points[origin][0] + y * grid.points[origin][1] + 0.01
    return [c for c in cells if x * grid.points[c][0] + y * grid.points[c][1] > level]


class Compasses(_Owning):
    name = "compass"
    text = (
        "The number at the top of a compass counts the cells of its region in all the rows above "
        "it, and the other three count likewise to its right, below it and to its left. "
        "A missing number may be any."
    )

    def _counts(self, grid: Grid, place: str, region: Region) -> tuple[int, ...]:
        (x, y), points = grid.points[place], [grid.points[cell] for cell in region]
        sides = ((v < y, u > x, v > y, u < x) for u, v in points)
        return tuple(map(sum, zip(*sides, strict=True)))

    def fault(self, puzzle: Puzzle, place: str, clue: Clue, home: Mapping[str, Region]) -> str:
        counts = self._counts(puzzle.grid, place, home[place])
        for heading, wanted, found in zip(BEARINGS, clue.numbers, counts, strict=True):
            if wanted not in (None, found):
                need = f"{counted(wanted or 0, 'cell')} of its region"
                return f"needs {need} further to the {compass(heading)}, but has {found or 'none'}"
        return ""

    def room(self, grid: Grid, place: str, clue: Clue, free: Collection[str]) -> Collection[str]:
        """The way to a cell may not take more cells on any side than the number there."""
        sides = [side for side in zip(BEARINGS, clue.numbers, strict=True) if side[1] is not None]
        for heading, most in sides or [(0, None)]:
            checkpoint()
            dear = set() if most is None else set(_beyond(grid, place, heading, free))
            costs, queue = {place: 0}, deque([place])
            while queue:
                cell = queue.popleft()
                for other in grid.neighbours[cell]:
                    cost = costs[cell] + (other in dear)
                    if other in free and other not in costs and cost <= (most or 0):
                        costs[other] = cost
                        (queue.append if other in dear else queue.appendleft)(other)
            free = dict.fromkeys(cell for cell in costs if cell != place)
        return free

    def demands(self, puzzle: Puzzle, place: str, clue: Clue, unknowns: Unknowns) -> Clauses:
        claim = unknowns.helpers[self][place]
        for heading, count in zip(BEARINGS, clue.numbers, strict=True):
            if count is not None:
                side = [claim[cell] for cell in _beyond(puzzle.grid, place, heading, claim)]
                yield from exact_count(unknowns.model, side, count)

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != self.key or not self.reads(clue):
            return None
        return Clue(
            clue.symbol, self._counts(puzzle.grid, place, division(puzzle, answer).of[place])
        )


def run_lengths(grid: Grid, region: Region) -> list[int]:
    """Of the region's unbroken stretches along rows and columns, each length once."""
    within, lengths = set(region), set()
    for cell in region:
        for heading in (way for way in grid.walls[cell] if way < 180):
            if grid.steps[cell].get(heading + 180) not in within:
                length, at = 0, cell
                while at in within:
                    length, at = length + 1, grid.steps[at].get(heading, "")
                lengths.add(length)
    return sorted(lengths)


class RunLengths(_Owning):
    name = "run-lengths"
    text = (
        "A region's cells form unbroken stretches along the rows and along the columns, some "
        "perhaps of one cell. Its clue lists the lengths that these have, each length once. "
        "Each ? stands for a further length."
    )

    def fault(self, puzzle: Puzzle, place: str, clue: Clue, home: Mapping[str, Region]) -> str:
        found = run_lengths(puzzle.grid, home[place])
        known = [number for number in clue.numbers if number is not None]
        if len(found) == len(clue.numbers) and len({*known} & {*found}) == len(known):
            return ""
        return f"is {clue}, but its region has stretches of {listed(list(map(str, found)))}"

    def room(self, grid: Grid, place: str, clue: Clue, free: Collection[str]) -> Collection[str]:
        """On squares, a region with one length alone is a square."""
        if isinstance(grid, SquareGrid) and clue.number is not None and len(clue.numbers) == 1:
            (x, y), side = grid.points[place], clue.number
            spots = ((cell, *grid.points[cell]) for cell in free)
            free = {cell for cell, u, v in spots if max(abs(u - x), abs(v - y)) < side}
        return [cell for cell in grid.links.distances([place], free, len(free)) if cell in free]

    def demands(self, puzzle: Puzzle, place: str, clue: Clue, unknowns: Unknowns) -> Clauses:
        model, claim = unknowns.model, unknowns.helpers[self][place]
        runs = model.once((RunLengths, puzzle.grid), lambda: _runs(puzzle.grid, unknowns))
        known = [number for number in clue.numbers if number is not None]
        if len(set(known)) < len(known):
            yield []
        showing: dict[int, list[int]] = {length: [] for length in known}
        for cell, owned in claim.items():
            for lengths in runs[cell]:
                if None not in clue.numbers:
                    yield [-owned, *(lengths[n][0] for n in known if n in lengths)]
                for length, (_, beginning) in lengths.items():
                    if length in known or None in clue.numbers:
                        showing.setdefault(length, []).append(model.all_of([owned, beginning]))
        yield from (showing[length] for length in known)
        if None in clue.numbers:
            shown = [model.any_of(each) for each in showing.values()]
            yield from exact_count(model, shown, len(clue.numbers))

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != self.key:
            return None
        return Clue(clue.symbol, (*run_lengths(puzzle.grid, division(puzzle, answer).of[place]),))


def _runs(grid: Grid, unknowns: Unknowns) -> dict[str, list[dict[int, tuple[int, int]]]]:
    """By cell, line and length: "its stretch is that long", and "such a stretch begins here"."""
    model, border = unknowns.model, borders_between(grid, unknowns)
    found: dict[str, list[dict[int, tuple[int, int]]]] = {cell: [] for cell in grid.cells}
    for cells in (lane.cells for lane in grid.lanes if lane.forwards):
        ends = [TRUE, *(border[pair] for pair in pairwise(cells)), TRUE]
        stretches = {}  # by first cell and length
        for first in paced(range(len(cells))):
            begun = ends[first]
            for length, end in enumerate(ends[first + 1 :], 1):
                stretches[first, length] = model.all_of([begun, end])
                begun = model.all_of([begun, -end])
        for at, cell in enumerate(cells):
            lengths = {}
            for n in range(1, len(cells) + 1):
                over = (stretches.get((first, n), FALSE) for first in range(at - n + 1, at + 1))
                lengths[n] = model.any_of(over), stretches.get((at, n), FALSE)
            model.exactly(1, [literal for literal, _ in lengths.values()])
            found[cell].append(lengths)
            for n, (before, _) in found[cells[at - 1]][-1].items() if at else ():
                model.add([ends[at], -before, lengths[n][0]])
                model.add([ends[at], before, -lengths[n][0]])
    return found
