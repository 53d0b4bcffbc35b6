"""Random snakes, and worms that are packed so tightly that none can move."""

from collections.abc import Iterator
from functools import cache, reduce
from itertools import product
from operator import or_
from random import Random

from solvers.generation import Rejected
from solvers.generation.chains import longest_chain
from solvers.grids.grid import Grid
from solvers.marks import Value
from solvers.notation.halves import FULL, HALVES, SIDES
from solvers.shapes import Point

Piece = tuple[str, Value]
Worm = tuple[str, ...]

_MOVES = 30  # for each cell
_MOST_COUNTED = 300  # ways to lay the worms


def wide_snake(grid: Grid, random: Random) -> list[str]:
    """Where its path comes near an earlier point, it has come there by a shortest way."""
    inner = [point for point, cells in grid.vertices.items() if len(cells) == 4]

    def onward(path: list[Point]) -> list[Point]:
        x, y = path[-1]
        return [
            (a, b)
            for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
            if len(grid.vertices[a, b]) == 4
            and all(
                abs(a - c) > 2 or abs(b - d) > 2 or abs(a - c) + abs(b - d) == steps
                for steps, (c, d) in enumerate(reversed(path), 1)
            )
        ]

    path = longest_chain(random, random.choice(inner), onward, _MOVES * len(grid.cells))
    return [cell for point in path for cell in grid.vertices[point]]


def triangle_snake(grid: Grid, random: Random) -> dict[str, Value]:
    """The pieces that have one point follow each other, and are never four."""

    @cache
    def points(piece: Piece) -> frozenset[str]:
        edges = (grid.walls[piece[0]][way] for way in SIDES[piece[1]])
        return frozenset(point for edge in edges for point in grid.fences.ends[edge])

    def onward(body: list[Piece]) -> list[Piece]:
        (cell, value), used = body[-1], dict(body)
        barred, shared = set[str](), points(body[-1])
        for back, piece in enumerate(reversed(body), 1):
            shared = shared & points(piece) if back < 3 else frozenset()
            barred |= points(piece) - shared
        return [
            (other, new)
            for (way, other), new in product(grid.steps[cell].items(), (FULL, FULL, *HALVES))
            if way in SIDES[value] and (way + 180) % 360 in SIDES[new] and other not in used
            if barred.isdisjoint(points((other, new)))
        ]

    first: Piece = random.choice(grid.cells), FULL
    return dict(longest_chain(random, first, onward, _MOVES * len(grid.cells)))


def _worms(grid: Grid, body: Worm, length: int) -> Iterator[Worm]:
    if len(body) == length:
        yield body
        return
    for cell in grid.neighbours[body[-1]]:
        if cell not in body and set(body[:-2]).isdisjoint(grid.touching[cell]):
            yield from _worms(grid, (*body, cell), length)


def _members(bits: int) -> Iterator[int]:
    while bits:
        bits ^= 1 << (top := bits.bit_length() - 1)
        yield top


def packed_worms(grid: Grid, random: Random, length: int) -> list[Worm]:
    """Their first cells allow no other worms. A set of worms is the bits of a number here."""
    worms = [worm for cell in grid.cells for worm in _worms(grid, (cell,), length)]
    over, headed = dict.fromkeys(grid.cells, 0), dict.fromkeys(grid.cells, 0)
    for index, worm in enumerate(worms):
        headed[worm[0]] |= 1 << index
        for cell in worm:
            over[cell] |= 1 << index
    near = {c: reduce(or_, map(over.__getitem__, (c, *grid.touching[c]))) for c in grid.cells}
    clashing = [reduce(or_, map(near.__getitem__, worm)) for worm in worms]

    def count(choices: list[int], most: int) -> int:
        first, *rest = sorted(choices, key=int.bit_count)
        if not rest:
            return first.bit_count()
        found = 0
        for index in _members(first):
            if found <= most and all(left := [each & ~clashing[index] for each in rest]):
                found += count(left, most - found)
        return found

    def ways(laid: list[int], most: int) -> int:
        heads = [worms[index][0] for index in laid]
        others = (reduce(or_, (near[o] for o in heads if o != head), 0) for head in heads)
        return count([headed[h] & ~o for h, o in zip(heads, others, strict=True)], most)

    def filled(laid: list[int]) -> list[int]:
        while free := (1 << len(worms)) - 1 & ~reduce(or_, (clashing[i] for i in laid), 0):
            laid = [*laid, random.choice(list(_members(free)))]
        return laid

    laid, least = filled([]), _MOST_COUNTED
    for _ in range(_MOVES * len(grid.cells)):
        gone = random.sample(laid, min(len(laid), random.randint(1, 2)))
        trial = filled([index for index in laid if index not in gone])
        if len(trial) >= len(laid):
            most = _MOST_COUNTED if len(trial) > len(laid) else least + 1
            if (now := min(ways(trial, most), _MOST_COUNTED)) <= most:
                laid, least = trial, now
        if least == 1:
            return [worms[index] for index in laid]
    raise Rejected("the worms can still move")
