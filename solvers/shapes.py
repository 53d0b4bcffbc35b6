"""Points, and the strokes of which clues and marks are drawn. Lengths are in cell widths."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import cos, radians, sin
from typing import Literal, NotRequired, TypedDict
from unicodedata import east_asian_width

Point = tuple[float, float]  # x runs right and y runs down
Box = tuple[float, float, float, float]  # left, top, right, bottom

# Colours go by name, so that a page can theme them and print can use its own.
Colour = Literal[
    "none",
    "blank",  # a nonogram's cell with no value yet
    "white",
    "black",
    "mirror",
    "ink",  # givens
    "faint",
    "note",
    "entry",  # what a solver writes as the answer
    "shade",  # a shaded cell, on which ink can still be read
    "tint1",  # the six tints are for a solver's own colouring
    "tint2",
    "tint3",
    "tint4",
    "tint5",
    "tint6",
]


class Shape(TypedDict):
    """A path through `points`, a circle round its one point, or text centred on its one point."""

    kind: Literal["path", "circle", "text"]
    points: list[Point]
    closed: NotRequired[bool]
    size: NotRequired[float]  # a circle's radius, or the height of text
    text: NotRequired[str]
    fill: NotRequired[Colour]
    stroke: NotRequired[Colour]
    width: NotRequired[float]  # of the stroke; or the most that text may take


@dataclass(frozen=True, eq=False)
class Glyph:
    """A picture round the origin, and how any text on it is set."""

    name: str  # for a screen reader
    shapes: tuple[Shape, ...] = ()
    fill: Colour | None = None  # of the whole cell
    ink: Colour = "ink"
    size: float = 0.62
    anchor: Point = (0, 0)


def stroke(*points: Point, colour: Colour = "ink", width: float = 0.06) -> Shape:
    return Shape(kind="path", points=list(points), stroke=colour, width=width)


def polygon(*points: Point, fill: Colour = "ink") -> Shape:
    return Shape(kind="path", points=list(points), closed=True, fill=fill)


def plaque(x: float, y: float) -> Shape:
    """A light frame that reaches so far from the origin."""
    return {
        **stroke((-x, -y), (x, -y), (x, y), (-x, y), colour="faint", width=0.02),
        "closed": True,
    }


def circle(radius: float, fill: Colour, rim: Colour | None = None, at: Point = (0, 0)) -> Shape:
    shape = Shape(kind="circle", points=[at], size=radius, fill=fill)
    return {**shape, "stroke": rim, "width": 0.05} if rim else shape


def text(words: str, size: float = 0.62, colour: Colour = "ink", at: Point = (0, 0)) -> Shape:
    return Shape(kind="text", points=[at], text=words, size=size, fill=colour)


def text_width(words: str) -> float:
    """Roughly, at a size of 1."""
    return sum(1 if east_asian_width(sign) in "WF" else 0.6 for sign in words)


def cross(reach: float, colour: Colour = "note") -> tuple[Shape, Shape]:
    return (
        stroke((-reach, -reach), (reach, reach), colour=colour, width=0.05),
        stroke((-reach, reach), (reach, -reach), colour=colour, width=0.05),
    )


def arrow(reach: float, colour: Colour = "ink") -> tuple[Shape, Shape]:
    """Pointing right."""
    return (
        stroke((-reach, 0), (reach - 0.1, 0), colour=colour, width=0.05),
        polygon((reach, 0), (reach - 0.2, -0.1), (reach - 0.2, 0.1), fill=colour),
    )


def placed(shape: Shape, at: Point, heading: float = 0, scale: float = 1) -> Shape:
    """Turned clockwise by `heading` degrees and scaled about the origin, then moved to `at`."""
    along, across = scale * cos(radians(heading)), scale * sin(radians(heading))
    points = [
        (round(at[0] + x * along - y * across, 3), round(at[1] + x * across + y * along, 3))
        for x, y in shape["points"]
    ]
    return {**shape, "points": points}


def scaled(shape: Shape, scale: float, about: Point = (0, 0)) -> Shape:
    """Unlike `placed`, this also changes the size of a circle or of text."""
    result = placed(placed(shape, (-about[0], -about[1])), about, scale=scale)
    if "size" in shape:
        result["size"] = round(shape["size"] * scale, 3)
    if "width" in shape:
        result["width"] = round(shape["width"] * scale, 3)
    return result


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def towards(start: Point, heading: float, length: float) -> Point:
    return start[0] + length * cos(radians(heading)), start[1] + length * sin(radians(heading))


def rounded(point: Point) -> Point:
    """As finely as anything is drawn."""
    return round(point[0], 3), round(point[1], 3)


def regular(centre: Point, radius: float, sides: int, first: float = 0) -> tuple[Point, ...]:
    """The corners of a regular polygon. `first` is the heading to one."""
    return tuple(rounded(towards(centre, first + 360 * n / sides, radius)) for n in range(sides))


def bounds(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def extremes(shape: Shape) -> list[Point]:
    """Points that a box round the shape must hold."""
    if shape["kind"] == "path":
        return shape["points"]
    (x, y), across, down = shape["points"][0], shape["size"], shape["size"]
    if shape["kind"] == "text":
        across, down = across * text_width(shape["text"]) / 2, down / 2
    return [(x - across, y - down), (x + across, y + down)]
