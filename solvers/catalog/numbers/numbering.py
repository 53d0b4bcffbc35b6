"""Regions that are made together with their numbers, since few random layouts can be numbered."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

from solvers.generation import Rejected
from solvers.grids.grid import Grid

Barred = Callable[[Grid, str, int], Iterable[str]]  # the cells that may not repeat a cell's number

_SHAPES = 15  # tried in one place before room is made there
_STEPS_A_CELL = 60


def touching(grid: Grid, cell: str, number: int) -> Iterable[str]:
    return grid.touching[cell]


def adjacent(grid: Grid, cell: str, number: int) -> Iterable[str]:
    return grid.neighbours[cell]


@lru_cache(maxsize=2048)
def within_its_reach(grid: Grid, cell: str, number: int) -> Iterable[str]:
    return [other for heading in grid.walls[cell] for other in grid.ray(cell, heading)[:number]]


@dataclass
class Numbering:
    grid: Grid
    random: Random
    sizes: Sequence[int]  # repeat a size to get it more often
    barred: Barred
    descending: bool = False  # whether, within a region, a number is larger than the one below
    numbers: dict[str, int] = field(default_factory=dict)
    homes: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def fill(self, cells: Sequence[str]) -> list[tuple[str, ...]]:
        """Lay numbered regions one by one. Where none fits, take up one that is in the way."""
        near, random = self.grid.neighbours, self.random
        free = dict.fromkeys(random.sample(cells, len(cells)))
        for _ in range(_STEPS_A_CELL * len(cells)):
            if not free:
                return list(dict.fromkeys(self.homes.values()))
            start = min(free, key=lambda cell: sum(other in free for other in near[cell]))
            if region := self._lay(start, free):
                for cell in region:
                    del free[cell]
                    self.homes[cell] = region
            elif laid := [cell for cell in self.grid.touching[start] if cell in self.homes]:
                for cell in self.homes[random.choice(laid)]:
                    del self.homes[cell], self.numbers[cell]
                    free[cell] = None
        raise Rejected("the regions could not be numbered")

    def _lay(self, start: str, free: dict[str, None]) -> tuple[str, ...]:
        near = self.grid.neighbours
        for _ in range(_SHAPES):
            region, size = [start], self.random.choice(self.sizes)
            while len(region) < size and (
                rim := [o for cell in region for o in near[cell] if o in free and o not in region]
            ):
                region.append(self.random.choice(rim))
            # A pocket is filled only as often as its size is wanted, or small regions take over.
            if self.random.random() * self.sizes.count(size) >= self.sizes.count(len(region)):
                continue
            options = {cell: self._options(cell, len(region)) for cell in region}
            each_has_a_cell = len(set().union(*options.values())) == len(region)
            order = sorted(region, key=lambda cell: len(options[cell]))
            if each_has_a_cell and self._number(order, options, {}):
                return tuple(region)
        return ()

    def _options(self, cell: str, size: int) -> list[int]:
        return [
            number
            for number in self.random.sample(range(1, size + 1), size)
            if number not in map(self.numbers.get, self.barred(self.grid, cell, number))
        ]

    def _number(self, left: list[str], options: dict[str, list[int]], done: dict[str, int]) -> bool:
        if not left:
            self.numbers |= done
            return True
        tries = ({**done, left[0]: n} for n in options[left[0]] if n not in done.values())
        return any(self._ordered(each) and self._number(left[1:], options, each) for each in tries)

    def _ordered(self, numbers: dict[str, int]) -> bool:
        return not self.descending or all(
            number > numbers.get(below, 0)
            for cell, number in numbers.items()
            for below in self.grid.ray(cell, 90)[:1]
        )
