"""Ways to lay one part of a grid on another: by sliding, turning or flipping it."""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.grids.memory import per_grid
from solvers.shapes import Point

Motion = Callable[[str], str]  # from a cell to its image, or to "" if that is off the grid


def _rounded(x: float, y: float) -> Point:
    return round(x * 1000), round(y * 1000)


@per_grid
def _cells_by_centre(grid: Grid) -> Mapping[Point, str]:
    return {_rounded(*grid.points[cell]): cell for cell in paced(grid.cells)}


def half_turn(grid: Grid, about: str | Point) -> Motion:
    cells, points = _cells_by_centre(grid), grid.points
    x, y = points[about] if isinstance(about, str) else about
    return lambda cell: cells.get(_rounded(2 * x - points[cell][0], 2 * y - points[cell][1]), "")


def midway(grid: Grid) -> Callable[[str, str], str]:
    """From two cells to the place about which half a turn swaps them, or to "" if there is none."""
    points = grid.points
    places = {_rounded(*point): place for place, point in paced(points.items())}

    def middle(one: str, other: str) -> str:
        (x, y), (u, v) = points[one], points[other]
        return places.get(_rounded((x + u) / 2, (y + v) / 2), "")

    return middle


def shift(grid: Grid, start: str, end: str) -> Motion:
    cells, points = _cells_by_centre(grid), grid.points
    x, y = points[end][0] - points[start][0], points[end][1] - points[start][1]
    return lambda cell: cells.get(_rounded(points[cell][0] + x, points[cell][1] + y), "")


def offsets(grid: Grid, cells: Sequence[str], origin: str | None = None) -> frozenset[Point]:
    """Equal for groups that can be slid onto each other, origin on origin if one is named."""
    points = [grid.points[cell] for cell in cells]
    left, top = grid.points[origin] if origin else min(points)
    return frozenset(_rounded(x - left, y - top) for x, y in points)


class Pose(NamedTuple):
    """What a motion does to headings."""

    flip: int  # 1 or -1
    turn: int


def poses(grid: Grid, start: str, end: str) -> list[Pose]:
    """Each way to lay one regular polygon on another."""
    return _poses(tuple(grid.walls[start]), tuple(grid.walls[end]))


@lru_cache(maxsize=256)
def _poses(ours: tuple[int, ...], theirs: tuple[int, ...]) -> list[Pose]:
    headings = theirs if len(ours) == len(theirs) else ()
    return [Pose(flip, (to - flip * ours[0]) % 360) for to in headings for flip in (1, -1)]


def overlap(
    grid: Grid, start: str, end: str, pose: Pose, ours: Container[str], theirs: Container[str]
) -> dict[str, str]:
    """With `start` laid on `end`, the piece of `ours` round it that lies on `theirs`, and where."""
    steps, walls, (flip, turn) = grid.steps, grid.walls, pose
    image, queue = {start: end}, [start]
    for cell in queue:
        onward = steps[image[cell]]
        for heading, other in steps[cell].items():
            if other in ours and other not in image:
                twin = onward.get((flip * heading + turn) % 360, "")
                if twin in theirs and len(walls[twin]) == len(walls[other]):
                    image[other] = twin
                    queue.append(other)
    return image
