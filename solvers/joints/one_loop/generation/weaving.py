"""The threads of a new knot: straight ones between facing grids, and ears round the outside."""

from collections.abc import Iterator, Sequence
from itertools import combinations, count, product
from random import Random
from string import ascii_uppercase

from solvers.generation.draft import Rejected
from solvers.grids.graph import groups_of
from solvers.grids.lattice import Lattice
from solvers.joints.one_loop.layout import STEPS, ring
from solvers.joints.one_loop.threads import End, cell_of
from solvers.sat.engine import Engine

Thread = tuple[End, End]

_FACING = {"right": "left", "bottom": "top"}
_CHOICES = 10  # of threads to use, in search of one that joins all grids


def labels() -> Iterator[str]:
    for length in count(1):
        yield from map("".join, product(ascii_uppercase, repeat=length))


class _Loom:
    """Grids of one size, where the shared board will put them."""

    def __init__(self, slugs: Sequence[str], side: int, random: Random) -> None:
        self.side, self.random = side, random
        self.spots = dict(zip(slugs, ring(len(slugs)), strict=True))
        self.threads: list[Thread] = []

    def facing(self, slug: str, side: str) -> tuple[str, int]:
        """The next grid that way, if any, and the steps to it."""
        (x, y), (dx, dy) = self.spots[slug], STEPS[side]
        at = {spot: other for other, spot in self.spots.items()}
        ahead = ((at.get((x + n * dx, y + n * dy), ""), n) for n in range(1, len(at)))
        return next((each for each in ahead if each[0]), ("", 0))

    def end(self, slug: str, side: str, index: int) -> End:
        """Counted from the top or the left; or if negative, from the other corner."""
        along = index % self.side + 1
        across = 1 if side in ("top", "left") else self.side
        row, column = (along, across) if side in ("left", "right") else (across, along)
        return End(slug, f"r{row}c{column}-{side}")

    def tie(self, one: End, other: End) -> None:
        if not any(one in thread or other in thread for thread in self.threads):
            self.threads.append((one, other))

    def near_corner(self) -> int:
        return self.random.randrange(max(1, self.side // 3))

    def bridge(self, slug: str, side: str) -> None:
        other, steps = self.facing(slug, side)
        rows = self.random.sample(range(self.side), self.side)
        pairs = [(row, row) for row in rows[: 2 + (steps > 1 and self.side > 8)]]
        if steps == 1 and self.side > 6 and self.random.random() < 0.7:
            pairs.append((rows[2], rows[3]))
        for here, there in pairs:
            self.tie(self.end(slug, side, here), self.end(other, _FACING[side], there))
        for outer in ("top", "bottom") if side == "right" else ("left", "right"):
            if steps == 1 and not self.facing(slug, outer)[0] and not self.facing(other, outer)[0]:
                start = self.end(slug, outer, -1 - self.near_corner())
                self.tie(start, self.end(other, outer, self.near_corner()))

    def ear(self, slug: str) -> None:
        outer = [side for side in STEPS if not self.facing(slug, side)[0]]
        corners = [
            (a, b) for a, b in combinations(outer, 2) if STEPS[a][0] ** 2 != STEPS[b][0] ** 2
        ]
        if corners:
            one, other = corners[0]
            reach = 1 + self.near_corner()
            index = {side: reach if side in ("top", "left") else -1 - reach for side in outer}
            self.tie(self.end(slug, one, index[other]), self.end(slug, other, index[one]))
        elif outer:
            first = self.side // 2 - 2
            last = first + self.random.choice((2, 3))
            self.tie(self.end(slug, outer[0], first), self.end(slug, outer[0], last))


def woven(slugs: Sequence[str], side: int, random: Random) -> list[Thread]:
    loom = _Loom(slugs, side, random)
    for slug in slugs:
        for way in _FACING:
            if loom.facing(slug, way)[0]:
                loom.bridge(slug, way)
        if side > 4:
            loom.ear(slug)
    return loom.threads


def some_to_use(threads: Sequence[Thread], random: Random) -> list[Thread]:
    """About two in three, such that lines could cover every cell of each grid.

    For that, as many of a grid's ends must be on one colour of a chessboard as on the other.
    """
    with Engine() as engine:
        model, used = engine.model, [engine.model.variable() for _ in threads]
        ends: dict[str, tuple[list[int], list[int]]] = {}
        for literal, thread in zip(used, threads, strict=True):
            for slug, place in thread:
                colour = sum(Lattice.position(cell_of(place))) % 2
                ends.setdefault(slug, ([], []))[colour].append(literal)
        for dark, light in ends.values():
            model.exactly(len(light), [*dark, *(-literal for literal in light)])
            own = len(dark) + len(light)
            model.between(max(2, 2 * own // 5), 4 * own // 5, [*dark, *light])
        for _ in range(_CHOICES):
            engine.prefer([each if random.random() < 0.75 else -each for each in used])
            if (found := engine.search()) is None:
                break
            chosen = [thread for thread, each in zip(threads, used, strict=True) if each in found]
            if _hang_together(list(ends), chosen):
                return chosen
    raise Rejected("no choice of threads suits every grid")


def _hang_together(slugs: Sequence[str], threads: Sequence[Thread]) -> bool:
    near: dict[str, list[str]] = {slug: [] for slug in slugs}
    for one, other in threads:
        near[one.slug].append(other.slug)
        near[other.slug].append(one.slug)
    return len(list(groups_of(slugs, near))) == 1
