"""Circles that are joined by straight lines."""

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import pairwise
from math import dist, hypot

from solvers.errors import quoted
from solvers.grids.diagrams.diagram import Diagram, Site, fault, limit, matched, place
from solvers.grids.graph import Graph
from solvers.shapes import Point, Shape, between, regular, rounded, stroke

Spot = tuple[int, int]  # a row and a column

_PITCH = 1.6
_RADIUS = 0.5
_CLEARANCE = 0.4  # between a line and the centre of a circle that it passes, in pitches
_MOST_CIRCLES = 40
_MOST_SIDE = 24


@lru_cache(maxsize=4096)
def in_the_way(down: int, across: int) -> tuple[Spot, ...]:
    """The spots, counted from its start, in which a circle would seem to be on such a line."""
    return tuple(
        (row, column)
        for row in range(min(down, 0), max(down, 0) + 1)
        for column in range(min(across, 0), max(across, 0) + 1)
        if (row, column) not in ((0, 0), (down, across))
        and abs(row * across - column * down) < _CLEARANCE * hypot(down, across)
    )


class Network(Diagram):
    """`circles` is a picture of labels, which solvers never see. `links` joins them: `a-b-c`."""

    keys = ("circles", "links")

    @cached_property
    def _spots(self) -> dict[str, Spot]:
        spots: dict[str, Spot] = {}
        limit("circles", len(lines := self.lines("circles")), 1, _MOST_SIDE, "lines")
        for row, words in enumerate(lines):
            limit("circles", len(words), 1, _MOST_SIDE, "entries in a line")
            for column, word in enumerate(words):
                matched("circles", word, r"\.|[a-z0-9]{1,3}", "a label such as a or 12, or a dot")
                if word in spots:
                    raise fault("circles", f"has the label {word} twice")
                if word != ".":
                    spots[word] = row, column
        limit("circles", len(spots), 2, _MOST_CIRCLES, "circles")
        return spots

    @cached_property
    def graph(self) -> Graph:
        spots, ends = self._spots, {}
        labels = {spot: label for label, spot in spots.items()}
        for chain in self.text("links").replace(",", " ").split():
            matched("links", chain, r"\w+(-\w+)+", "labels with dashes between them, as in a-b")
            for pair in pairwise(chain.split("-")):
                if strays := [label for label in pair if label not in spots]:
                    raise fault("links", f"names {quoted(strays[0])}, which is no circle")
                (y, x), (to_y, to_x) = start, end = sorted(spots[label] for label in pair)
                if start == end:
                    raise fault("links", f"joins {pair[0]} to itself")
                for down, across in in_the_way(to_y - y, to_x - x):
                    if label := labels.get((y + down, x + across)):
                        cause = f"has {'-'.join(pair)}, which would run through the circle {label}"
                        raise fault("links", cause)
                ends[f"{place(*start)}-{place(*end)}"] = place(*start), place(*end)
        return Graph(self.cells, ends)

    def lay_out(self) -> dict[str, Site]:
        centres = {spot: (_along(spot[1]), _along(spot[0])) for spot in self._spots.values()}
        return {place(*spot): Site(at, regular(at, _RADIUS, 32)) for spot, at in centres.items()}

    def draw(self) -> Iterator[Shape]:
        for one, other in self.graph.ends.values():
            start, end = self.centre(one), self.centre(other)
            yield stroke(_on_rim(start, end), _on_rim(end, start), width=0.05)

    def describe(self, cell: str) -> str:
        return f"joined to {', '.join(self.graph.at[cell].values()) or 'nothing'}"

    def rulers(self) -> tuple[Mapping[int, float], Mapping[int, float]]:
        rows, columns = zip(*self._spots.values(), strict=True)
        return {n + 1: _along(n) for n in rows}, {n + 1: _along(n) for n in sorted(columns)}


class TwinNetworks(Network):
    """Its circles hang together in exactly two networks."""

    @cached_property
    def networks(self) -> list[list[str]]:
        return list(self.graph.pieces(self.graph.ends, lone=True))

    def draw(self) -> Iterator[Shape]:
        if len(self.networks) != 2:
            raise fault("links", f"must make two separate networks, but makes {len(self.networks)}")
        return super().draw()


def _along(steps: int) -> float:
    return round(steps * _PITCH, 3)


def _on_rim(centre: Point, towards: Point) -> Point:
    return rounded(between(centre, towards, _RADIUS / dist(centre, towards)))
