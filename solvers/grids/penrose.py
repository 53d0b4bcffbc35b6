"""Penrose's thick and thin rhombi, by de Bruijn's method: one for each crossing of two lines."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, product
from math import ceil, floor, hypot

from solvers.deadline import paced
from solvers.errors import PuzzleError
from solvers.grids.grid import Lane, compass, heading_of
from solvers.grids.hexagonal import RECTANGLE
from solvers.grids.tiled import Outlined, Polygon, in_rows, mean, snapped
from solvers.shapes import Point, towards

DECAGON = "decagon"

_SIDE = 1.45
_PITCH = 0.9 * _SIDE  # the root of the mean area of a rhombus
_NORMALS = [towards((0, 0), 72 * family - 90, 1) for family in range(5)]
_OFFSET = 0.4  # of each family of lines; the five must add up to a whole number
_SPREAD = 2.5 * _SIDE  # from one line to the next, among the rhombi


def _rhombi(lines: range) -> Iterator[Polygon]:
    """Of the crossings of these lines of each of the five families."""
    for (one, (ax, ay)), (other, (bx, by)) in combinations(enumerate(_NORMALS), 2):
        area = ax * by - ay * bx
        for first, second in paced(product(lines, lines)):
            a, b = first + _OFFSET, second + _OFFSET
            x, y = (a * by - b * ay) / area, (b * ax - a * bx) / area
            steps = [ceil(x * nx + y * ny - _OFFSET) for nx, ny in _NORMALS]
            steps = [min(max(step, lines.start), lines.stop) for step in steps]
            corners = []
            for more, further in ((0, 0), (1, 0), (1, 1), (0, 1)):
                steps[one], steps[other] = first + more, second + further
                corners.append(_vertex(steps))
            yield tuple(corners)


def _vertex(steps: Sequence[int]) -> Point:
    x, y = (sum(s * at[axis] for s, at in zip(steps, _NORMALS, strict=True)) for axis in (0, 1))
    return snapped(x * _SIDE, y * _SIDE)


def _pinches(polygons: Sequence[Polygon]) -> set[Point]:
    """The points that the rim passes more than once."""
    sides = Counter(frozenset((p[n - 1], p[n])) for p in paced(polygons) for n in range(4))
    ends = Counter(end for side, count in sides.items() if count == 1 for end in side)
    return {end for end, count in ends.items() if count > 2}


@dataclass(frozen=True)
class PenroseGrid(Outlined):
    """The rectangle has about `rows` times `columns` rhombi, round a point of fivefold symmetry.

    In the decagon each ribbon crosses all that are not parallel to it, and has `rows` cells. For
    that its outer rhombi leave the endless tiling. A lane is a ribbon, and no straight line.
    """

    name = "penrose"
    shapes = (RECTANGLE, DECAGON)

    def require_whole(self) -> None:
        if self.outline == DECAGON and (self.rows % 4 or self.columns != self.rows):
            cause = "A decagon has 4, 8, 12 or more rows in steps of 4, and as many columns."
            raise PuzzleError(cause, key=("rows",))
        if min(self.rows, self.columns) < 2:
            key = "rows" if self.rows < 2 else "columns"
            raise PuzzleError(f"A {self.name} grid needs 2 {key} or more.", key=(key,))

    def _window(self) -> list[Polygon]:
        width, height = self.columns * _PITCH / 2, self.rows * _PITCH / 2
        reach = ceil(hypot(width, height) / _SPREAD) + 3
        # Further out, the lines that are left out would have crossed.
        near = [p for p in _rhombi(range(-reach, reach)) if hypot(*p[0]) < (reach - 1) * _SPREAD]
        kept = [p for p in near for x, y in [mean(p)] if abs(x) < width and abs(y) < height]
        while pinches := _pinches(kept):
            kept = list(dict.fromkeys([*kept, *(p for p in near if pinches.intersection(p))]))
        return kept

    def polygons(self) -> list[list[Polygon]]:
        if self.outline == DECAGON:
            first = -(self.rows // 8)
            rhombi = list(_rhombi(range(first, first + self.rows // 4)))
        else:
            rhombi = self._window()
        left, top = map(min, zip(*(corner for each in rhombi for corner in each), strict=True))
        heights = [mean(each)[1] for each in rhombi]
        low, span = min(heights), max(heights) - min(heights) + 0.01
        return in_rows(
            (floor((y - low) / span * self.rows), tuple((a - left, b - top) for a, b in each))
            for y, each in zip(heights, rhombi, strict=True)
        )

    def side_name(self, cell: str, heading: int) -> str:
        """Two sides of a thin rhombus may lie towards one point of the compass."""
        corners = self.corners(cell)
        ways = [heading_of(corners[n - 1], corners[n]) for n in range(4)]
        twins = [way for way in ways if compass(way) == compass(heading)]
        return compass(heading // 90 * 90 + 45 if twins[1:] else heading)

    @cached_property
    def lanes(self) -> tuple[Lane, ...]:
        ribbons = sorted(each for each in self.ribbons() if each[0] < 180)
        return tuple(
            lane
            for number, (heading, cells) in enumerate(ribbons, 1)
            for lane in (
                Lane("start", "ribbon", number, heading, cells, forwards=True),
                Lane("end", "ribbon", number, heading + 180, cells[::-1], forwards=False),
            )
        )
