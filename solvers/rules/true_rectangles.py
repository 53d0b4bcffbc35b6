"""Areas that are rectangles as geometry has them: of any cells, and at any tilt."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import dist

from solvers.answer import Answer, State
from solvers.grids.angles import corners_of, fans
from solvers.grids.figures import groups_within
from solvers.grids.grid import Grid
from solvers.grids.memory import per_grid
from solvers.rules.connection import areas_of
from solvers.rules.patches import Patch
from solvers.rules.rule import Violation, WholeGrid
from solvers.sat.unknowns import Unknowns

_LISTED = 6  # cells; larger rectangles are left to the cuts


def is_rectangle(grid: Grid, area: Sequence[str]) -> bool:
    """Whether it fills the box round it that is parallel to one of its sides."""
    polygons = [grid.corners(cell) for cell in area]
    covered = sum(p[n - 1][0] * y - x * p[n - 1][1] for p in polygons for n, (x, y) in enumerate(p))
    points = {point for polygon in polygons for point in polygon}
    start = min(points)
    for end in grid.fences.at[grid.vertex_names[start]].values():
        to_x, to_y = grid.points[end]
        length = dist(start, (to_x, to_y))
        dx, dy = (to_x - start[0]) / length, (to_y - start[1]) / length
        along, across = [x * dx + y * dy for x, y in points], [y * dx - x * dy for x, y in points]
        if (max(along) - min(along)) * (max(across) - min(across)) < covered / 2 + 0.01:
            return True
    return False


@dataclass(frozen=True)
class TrueRectangles(WholeGrid):
    state: State

    naming = "{state}-rectangles"
    needs = ()

    @property
    def text(self) -> str:
        return (
            f"Each area of {self.state.name} cells has the outline of a rectangle, "
            "which may be a square and may be tilted."
        )

    def check(self, part: Grid, answer: Answer) -> Iterator[Violation]:
        for area in areas_of(part, self.state, answer):
            if not is_rectangle(part, area):
                message = f"The {self.state.name} area at {area[0]} is no rectangle."
                yield Violation("shape", message, tuple(area))

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        """An outline goes straight on, or turns inwards by a right angle."""
        for cells, angle, flanks in fans(part):
            if angle not in (90, 180):
                unknowns.model.add(Patch(cells, flanks).spoilt(self.state, unknowns))


@per_grid
def small_rectangles(grid: Grid, most: int) -> list[Patch]:
    corners, found = corners_of(grid), []
    for size in range(1, most + 1):
        for cells in groups_within(grid, grid.cells, size):
            angles = Counter[tuple[float, float]]()
            for cell in cells:
                for at, corner in corners[cell].items():
                    angles[at] += corner.angle
            if set(angles.values()) <= {90, 180, 360}:
                found.append(Patch.of(grid, cells))
    return found


@dataclass(frozen=True)
class NoTrueRectangles(WholeGrid):
    state: State

    naming = "no-{state}-rectangles"
    needs = ()

    @property
    def text(self) -> str:
        return f"No area of {self.state.name} cells has the outline of a rectangle, at any tilt."

    def check(self, part: Grid, answer: Answer) -> Iterator[Violation]:
        for area in areas_of(part, self.state, answer):
            if is_rectangle(part, area):
                message = f"The {self.state.name} area at {area[0]} is a rectangle."
                yield Violation("no-rectangle", message, tuple(area))

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        for patch in small_rectangles(part, _LISTED):
            unknowns.model.add(patch.spoilt(self.state, unknowns))

    def cuts(self, part: Grid, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        for fault in self.check(part, answer):
            yield Patch.of(part, fault.places).spoilt(self.state, unknowns)
