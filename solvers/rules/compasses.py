"""Clues that count the cells of their region in each of four directions."""

from collections import deque
from collections.abc import Collection, Mapping
from math import cos, radians, sin

from solvers.answer import Answer
from solvers.clues.forms import Clue
from solvers.deadline import checkpoint
from solvers.grids.grid import Grid, compass
from solvers.puzzle import Puzzle
from solvers.rules.division import Region, division
from solvers.rules.owners import Owning
from solvers.rules.regionwise import Clauses
from solvers.rules.wording import counted
from solvers.sat.unknowns import Unknowns
from solvers.sat.weights import exact_count

BEARINGS = (270, 0, 90, 180)  # of a compass's numbers: up, right, down and left


def _beyond(grid: Grid, origin: str, heading: int, cells: Collection[str]) -> list[str]:
    """The cells that lie further in a direction than the origin does."""
    x, y = cos(radians(heading)), sin(radians(heading))
    level = x * grid.points[origin][0] + y * grid.points[origin][1] + 0.01
    return [c for c in cells if x * grid.points[c][0] + y * grid.points[c][1] > level]


class Compasses(Owning):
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
