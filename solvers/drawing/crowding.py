"""Clues outside a grid of hexagons, where the lanes of two sides cross just beyond the rim."""

from itertools import count, product
from math import dist, floor

from solvers.deadline import checkpoint
from solvers.drawing.scene import Lane
from solvers.grids.grid import Grid, heading_of
from solvers.shapes import Point, Shape, placed, polygon, rounded, towards

_ROOM = 0.7  # between the centres of two clues
_FRAME = 0.28  # how much more a clue needs if it is more than text
_STEP = 0.25
_POINTER = polygon((0.5, 0), (0.3, -0.1), (0.3, 0.1), fill="faint")


class _Margin:
    def __init__(self, room: float) -> None:
        self._room, self._taken = room, dict[tuple[int, int], list[Point]]()

    def _clear(self, at: Point) -> bool:
        checkpoint()
        x, y = map(floor, at)
        boxes = product((x - 1, x, x + 1), (y - 1, y, y + 1))
        return all(dist(at, o) >= self._room for box in boxes for o in self._taken.get(box, ()))

    def take(self, spots: list[Point], heading: int, least: float = 0) -> float:
        """How far these must go that way to be clear of all that came before."""
        ways = (least + _STEP * steps for steps in count())
        way = next(w for w in ways if all(self._clear(towards(at, heading, w)) for at in spots))
        for x, y in (towards(at, heading, way) for at in spots):
            self._taken.setdefault((floor(x), floor(y)), []).append((x, y))
        return way


def make_room(grid: Grid, lanes: list[Lane]) -> list[Shape]:
    """Move clues outwards until they are clear, and give arrowheads that show whose they are.

    Lists on every second side stay as they are, if clear: they point along their own lanes.
    """
    outwards = [heading_of(grid.centre(lane["cells"][0]), lane["centre"]) for lane in lanes]
    spots = [[clue["centre"] for clue in lane["clues"]] for lane in lanes]
    extra = _FRAME * any("shapes" in clue for lane in lanes for clue in lane["clues"])
    margin = _Margin(_ROOM + extra)
    ways = [margin.take(own, out, extra) for own, out in zip(spots, outwards, strict=True)]
    used = {out for own, out in zip(spots, outwards, strict=True) if own}
    if (
        not any(ways)
        and any(own[1:] for own in spots)
        and not used & {(h + 60) % 360 for h in used}
    ):
        return []
    pointers = []
    for lane, out, way in zip(lanes, outwards, ways, strict=True):
        for clue in lane["clues"]:
            clue["centre"] = _moved(clue["centre"], out, way)
        for clue in lane["clues"][-1:]:
            pointers.append(placed(_POINTER, _moved(clue["centre"], out, -extra), out + 180))
        if out != 180:  # the numbers of the rows are enough
            lane["name"] = ""
        way_on = margin.take([lane["centre"]], out, way) if lane["name"] else way
        lane["centre"] = _moved(lane["centre"], out, way_on)
    return pointers


def _moved(at: Point, heading: int, length: float) -> Point:
    return rounded(towards(at, heading, length))
