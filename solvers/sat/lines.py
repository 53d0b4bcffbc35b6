"""Clauses about the lines that meet at the nodes of a graph."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from operator import neg

from solvers.grids.graph import Graph
from solvers.sat.model import FALSE, Model


def no_dead_end(model: Model, ways: Sequence[int], visited: int | None = None) -> None:
    """Not just one of these is true. `visited`, if given, is true exactly when some are.

    With it, a node that must be visited takes its last two ways without a guess.
    """
    add = model.add
    if not ways:
        add([-(visited or FALSE)])
        return
    for way, others in zip(reversed(ways), combinations(ways, len(ways) - 1), strict=True):
        add((-(visited or way), *others))


def none_or_two(model: Model, ways: Iterable[int], visited: int | None = None) -> None:
    add, usable = model.add, list(ways)
    if FALSE in usable:
        usable = [way for way in usable if way != FALSE]
    if len(usable) != 4:
        no_dead_end(model, usable, visited)
        for three in combinations(map(neg, usable), 3):
            add(three)
        return
    a, b, c, d = usable  # the commonest node; written out, the same clauses are built sooner
    add((-(visited or d), a, b, c))
    add((-(visited or c), a, b, d))
    add((-(visited or b), a, c, d))
    add((-(visited or a), b, c, d))
    a, b, c, d = -a, -b, -c, -d
    add((a, b, c))
    add((a, b, d))
    add((a, c, d))
    add((b, c, d))


def loops_among(graph: Graph, edges: Iterable[str]) -> list[list[str]]:
    """The nodes of each loop, if `none_or_two` holds everywhere. Quicker than `Graph.pieces`."""
    steps = list(map(graph.numbered.__getitem__, edges))
    sums = [0] * len(graph.nodes)  # of a node's two neighbours, so that one gives the other
    for one, other in steps:
        sums[one] += other
        sums[other] += one
    loops, seen = [], set[int]()
    for first, node in steps:
        if first in seen:
            continue
        loop, last = [first], first
        while node != first:
            loop.append(node)
            last, node = node, sums[node] - last
        loops.append(list(map(graph.nodes.__getitem__, loop)))
        seen.update(loop)
    return loops
