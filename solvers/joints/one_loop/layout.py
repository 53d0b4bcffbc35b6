"""The shared board: where each grid lies on one plane, and how each thread runs."""

from functools import lru_cache
from itertools import accumulate, combinations
from typing import Any

from solvers.errors import PuzzleError
from solvers.joints.one_loop.routing import Box, Port, Spot, routes
from solvers.joints.one_loop.threads import POSITION, End, threads_of
from solvers.joints.rule import Linked
from solvers.puzzle import Puzzle

LEAST_GAP = 4  # cells between two grids

_GAPS = (5, 8, 12)  # the first is taken at which no two threads lie on each other
STEPS = {"top": (0, -1), "right": (1, 0), "bottom": (0, 1), "left": (-1, 0)}
_MARGIN = 1.5


def ring(count: int) -> list[Spot]:
    """The column and row of each grid, clockwise round a hollow in which threads can weave."""
    if count <= 2:
        return [(column, 0) for column in range(count)]
    half = (count + 1) // 2
    wide, high = (half + 1) // 2, half // 2
    return [
        *((x, 0) for x in range(wide)),
        *((wide, y) for y in range(high)),
        *((x, high) for x in range(wide, 0, -1)),
        *((0, y) for y in range(high, 0, -1)),
    ][:count]


def _size(puzzle: Puzzle) -> Spot:
    return len(puzzle.grid.table[0]), len(puzzle.grid.table)


def _in_a_ring(puzzles: Linked, gap: int) -> dict[str, Box]:
    spots, sizes = ring(len(puzzles)), list(map(_size, puzzles.values()))
    corners = []
    for axis in (0, 1):
        room = [0] * (1 + max(spot[axis] for spot in spots))
        for spot, size in zip(spots, sizes, strict=True):
            room[spot[axis]] = max(room[spot[axis]], size[axis])
        starts = [0, *accumulate(each + gap for each in room)]
        corners.append(
            [
                starts[spot[axis]] + (room[spot[axis]] - size[axis]) // 2
                for spot, size in zip(spots, sizes, strict=True)
            ]
        )
    return {
        slug: Box(x, y, x + wide, y + high)
        for slug, x, y, (wide, high) in zip(puzzles, *corners, sizes, strict=True)
    }


def _as_given(puzzles: Linked) -> dict[str, Box]:
    boxes = {}
    for slug, puzzle in puzzles.items():
        if corner := puzzle.clues(POSITION).get(POSITION):
            wide, high = _size(puzzle)
            boxes[slug] = Box(corner[0], corner[1], corner[0] + wide, corner[1] + high)
    return boxes


def require_room(puzzles: Linked) -> None:
    boxes = _as_given(puzzles)
    if boxes and (left_out := [slug for slug in puzzles if slug not in boxes]):
        raise PuzzleError(
            f"Puzzle {next(iter(boxes))} has a `{POSITION}` and puzzle {left_out[0]} has none. "
            "Give one for every grid or for none."
        )
    for (slug, one), (other, two) in combinations(boxes.items(), 2):
        across = max(one.left - two.right, two.left - one.right)
        if max(across, one.top - two.bottom, two.top - one.bottom) < LEAST_GAP:
            raise PuzzleError(
                f"The positions of puzzles {slug} and {other} must leave at least {LEAST_GAP} "
                "cells between them, for the threads."
            )


def aid(puzzles: Linked) -> dict[str, Any]:
    boxes, runs = _plane(tuple(puzzles.items()))
    threads = [
        {
            "label": label,
            "ends": [{"puzzle": end.slug, "place": end.place} for end in ends],
            "route": [list(point) for point in route],
        }
        for label, ends, route in runs
    ]
    points = [corner for box in boxes.values() for corner in (box[:2], box[2:])]
    xs, ys = zip(*points, *(point for _, _, route in runs for point in route), strict=True)
    return {
        "bounds": [min(xs) - _MARGIN, min(ys) - _MARGIN, max(xs) + _MARGIN, max(ys) + _MARGIN],
        "grids": [
            {
                "puzzle": slug,
                "at": [box.left, box.top],
                "rows": box.bottom - box.top,
                "columns": box.right - box.left,
            }
            for slug, box in boxes.items()
        ],
        "threads": threads,
    }


_Run = tuple[str, list[End], list[tuple[float, float]]]


@lru_cache(maxsize=32)
def _plane(members: tuple[tuple[str, Puzzle], ...]) -> tuple[dict[str, Box], list[_Run]]:
    """A draft may be broken. Then its positions are ignored, and its stray ends are stubs."""
    puzzles = dict(members)
    try:
        require_room(puzzles)
        given = _as_given(puzzles)
    except PuzzleError:
        given = {}
    threads = [
        (label, some)
        for label, ends in threads_of(puzzles).items()
        for some in ([ends] if len(ends) == 2 else [[end] for end in ends])
    ]
    for boxes in [given] if given else (_in_a_ring(puzzles, gap) for gap in _GAPS):
        ports = [[_port(puzzles, boxes, end) for end in ends] for _, ends in threads]
        found, clear = routes(list(boxes.values()), ports)
        if clear:
            break
    return boxes, [(*thread, route) for thread, route in zip(threads, found, strict=True)]


def _port(puzzles: Linked, boxes: dict[str, Box], end: End) -> Port:
    cell, _, side = end.place.partition("-")
    (x, y), box = puzzles[end.slug].grid.centre(cell), boxes[end.slug]
    return Port((box.left + int(x), box.top + int(y)), STEPS[side])
