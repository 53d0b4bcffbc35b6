"""Threads laid between the grids, on a lattice of cells, with few bends and few crossings."""

from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from solvers.shapes import Point

Spot = tuple[int, int]
Track = tuple[Spot, bool]  # a cell of the plane, and whether it is passed up or down

# What each costs, in steps.
_BEND, _CROSSING, _HUGGING, _OVERLAP = 2, 5, 3, 200
_LEAD = 2  # the first cell out from a grid in which a thread may bend, clear of its label


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


class Port(NamedTuple):
    """A thread's cell in its grid, and the step out of it."""

    cell: Spot
    step: Spot

    def out(self, steps: int) -> Spot:
        return self.cell[0] + steps * self.step[0], self.cell[1] + steps * self.step[1]

    def point(self, beyond: float) -> Point:
        """So far beyond the rim."""
        (x, y), (dx, dy) = self
        return x + 0.5 + (beyond + 0.5) * dx, y + 0.5 + (beyond + 0.5) * dy


def routes(
    boxes: Sequence[Box], threads: Sequence[Sequence[Port]]
) -> tuple[list[list[Point]], bool]:
    """The corners of each thread, and whether no two had to share a stretch."""
    plane = _Plane(boxes, margin=_LEAD + 2 + len(threads) // 4)
    for index, ports in enumerate(threads):
        for port in ports:
            plane.close(port.out(1))
            plane.take(index, [(port.out(_LEAD), bool(port.step[1]))])
    found = [[ports[0].point(0), ports[0].point(1)] for ports in threads]
    whole = (index for index, ports in enumerate(threads) if ports[1:])
    for index in sorted(whole, key=lambda i: _apart(*(port.out(1) for port in threads[i]))):
        start, end = threads[index]
        cells = [start.out(1), *plane.way(index, start, end), end.out(1)]
        steps = [(a, b, a[0] == b[0]) for a, b in pairwise(cells)]
        plane.take(index, [(cell, upright) for a, b, upright in steps for cell in (a, b)])
        bends = (b for (_, b, before), (_, _, after) in pairwise(steps) if before != after)
        found[index] = [start.point(0), *((x + 0.5, y + 0.5) for x, y in bends), end.point(0)]
    return found, plane.clear


def _apart(one: Spot, other: Spot) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _within(box: Box, margin: int) -> list[Spot]:
    across = range(box.left - margin, box.right + margin)
    return [(x, y) for x in across for y in range(box.top - margin, box.bottom + margin)]


class _Plane:
    def __init__(self, boxes: Sequence[Box], margin: int) -> None:
        left, top, right, bottom = zip(*boxes, strict=True)
        whole = Box(min(left), min(top), max(right), max(bottom))
        self._tolls = dict.fromkeys(_within(whole, margin), 1)
        for box in boxes:
            self._tolls |= dict.fromkeys(_within(box, 1), 1 + _HUGGING)
            for cell in _within(box, 0):
                del self._tolls[cell]
        self._owners: dict[Track, int] = {}
        self.clear = True

    def close(self, cell: Spot) -> None:
        self._tolls.pop(cell, None)

    def take(self, thread: int, tracks: Sequence[Track]) -> None:
        for track in tracks:
            if track[0] in self._tolls:
                self.clear &= self._owners.setdefault(track, thread) == thread

    def way(self, thread: int, start: Port, end: Port) -> list[Spot]:
        """The cheapest cells from the lead of one end to that of the other: A*."""
        goal, owner = end.out(_LEAD), self._owners.get
        before: dict[Port, Port] = {}
        first = Port(start.out(_LEAD), start.step)
        queue = [(0, 0, first, first)]
        while True:  # the gaps between grids and the margin round them always leave a way
            _, saving, at, last = heappop(queue)
            if at in before:
                continue
            before[at] = last
            if at.cell == goal:
                break
            (x, y), (dx, dy) = at
            for step in ((dx, dy), (dy, dx), (-dy, -dx)):
                onward = Port((x + step[0], y + step[1]), step)
                if onward.cell not in self._tolls or onward in before:
                    continue
                cost, upright = self._tolls[onward.cell] - saving, bool(step[1])
                if step != at.step:
                    cost += _BEND + _OVERLAP * (owner((at.cell, upright), thread) != thread)
                cost += _OVERLAP * (owner((onward.cell, upright), thread) != thread)
                cost += _CROSSING * (owner((onward.cell, not upright), thread) != thread)
                heappush(queue, (cost + _apart(onward.cell, goal), -cost, onward, at))
        cells = [at.cell]
        while at != first:
            at = before[at]
            cells.append(at.cell)
        return cells[::-1]
