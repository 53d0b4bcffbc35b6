"""What every diagram shares. Its file keys are text, from which it works out places and picture."""

import re
import unicodedata
from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple, Self, TypeVar

from solvers.errors import PuzzleError, quoted
from solvers.grids.grid import Edge, Grid, Table
from solvers.shapes import (
    Colour,
    Point,
    Shape,
    bounds,
    extremes,
    polygon,
    rounded,
    towards,
)

MAX_TEXT = 8000  # characters in one key
_MARGIN = 0.25


class Site(NamedTuple):
    """A place, which is drawn as its outline. A mark goes at its centre."""

    centre: Point
    outline: tuple[Point, ...]
    ground: Colour = "white"
    rim: float = 0.05


def place(row: int, column: int) -> str:
    """The name of a place, from where it stands in the file, counted from 0."""
    return f"r{row + 1}c{column + 1}"


def polar(centre: Point, radius: float, heading: float) -> Point:
    return rounded(towards(centre, heading, radius))


def rectangle(left: float, top: float, width: float, height: float) -> tuple[Point, ...]:
    x, y, right, bottom = (round(n, 3) for n in (left, top, left + width, top + height))
    return (x, y), (right, y), (right, bottom), (x, bottom)


def box(left: float, top: float) -> Site:
    return Site(rounded((left + 0.5, top + 0.5)), rectangle(left, top, 1, 1))


def outlined(points: Iterable[Point], width: float = 0.05, colour: Colour = "ink") -> Shape:
    return Shape(kind="path", points=list(points), closed=True, stroke=colour, width=width)


def fault(key: str, cause: str) -> PuzzleError:
    return PuzzleError(f"`{key}` {cause}.", key=(key,))


def matched(key: str, word: str, pattern: str, sample: str) -> re.Match[str]:
    if not (match := re.fullmatch(pattern, word, re.ASCII | re.IGNORECASE)):
        raise fault(key, f"has {quoted(word)}, where it needs {sample}")
    return match


def limit(key: str, count: int, least: int, most: int, things: str) -> None:
    if not least <= count <= most:
        raise fault(key, f"needs {least} to {most} {things}, but has {count}")


def _tidied(key: str, written: object) -> str:
    if type(written) is int:
        written = quoted(written)
    if not isinstance(written, str) or len(written) > MAX_TEXT:
        raise fault(key, f"must be text of up to {MAX_TEXT:,} characters")
    lines = (" ".join(line.split()) for line in unicodedata.normalize("NFKC", written).splitlines())
    return re.sub("\n{3,}", "\n\n", "\n".join(lines)).strip()


@dataclass(frozen=True)
class Diagram(Grid):
    """Its places have no edges or neighbours: what joins them is the subclass's to say."""

    texts: tuple[str, ...]  # one for each of `keys`

    defaults: ClassVar[Mapping[str, str]] = {}

    @classmethod
    def read(cls, document: Mapping[str, object]) -> Self:
        texts = [_tidied(key, document.get(key, cls.defaults.get(key, ""))) for key in cls.keys]
        if "" in texts:
            raise fault(cls.keys[texts.index("")], "is missing")
        diagram = cls(tuple(texts))
        _ = diagram.sites, diagram.art  # so that a fault in any key shows now
        return diagram

    def write(self) -> dict[str, object]:
        written: dict[str, object] = {}
        for key, text in zip(self.keys, self.texts, strict=True):
            number = re.fullmatch("[1-9][0-9]{0,3}", text)
            written[key] = int(text) if number else text + "\n" * ("\n" in text)
        return written

    def text(self, key: str) -> str:
        return self.texts[self.keys.index(key)]

    def lines(self, key: str) -> list[list[str]]:
        """The words of each line that has any."""
        return [line.split() for line in self.text(key).splitlines() if line]

    def number(self, key: str, least: int, most: int) -> int:
        sample = f"a number from {least} to {most}"
        number = int(matched(key, self.text(key), "[0-9]{1,4}", sample)[0])
        if not least <= number <= most:
            raise fault(key, f"must be {sample}, not {number}")
        return number

    @abstractmethod
    def lay_out(self) -> Mapping[str, Site]:
        """The places, named by `place`, in reading order."""

    def draw(self) -> Iterable[Shape]:
        """All but the places' outlines. It may lie over their marks, so it keeps clear of them."""
        return ()

    def describe(self, cell: str) -> str:
        """What the picture says about a place, for a screen reader."""
        return ""

    def rulers(self) -> tuple[Mapping[int, float], Mapping[int, float]]:
        """Where the numbered rows and columns lie, if the names of places are worth showing."""
        return {}, {}

    @cached_property
    def sites(self) -> Mapping[str, Site]:
        return self.lay_out()

    @cached_property
    def art(self) -> list[Shape]:
        rims = (outlined(site.outline, site.rim) for site in self.sites.values() if site.rim)
        return [*rims, *self.draw()]

    @cached_property
    def paper(self) -> list[Shape]:
        """What lies under the marks."""
        grounds = (site for site in self.sites.values() if site.ground != "white")
        return [
            polygon(*(start for start, _ in self.outlines[0]), fill="white"),
            *(polygon(*site.outline, fill=site.ground) for site in grounds),
        ]

    @cached_property
    def table(self) -> Table:
        rows: dict[str, list[str]] = {}
        for cell in self.sites:
            rows.setdefault(cell.partition("c")[0], []).append(cell)
        return tuple(map(tuple, rows.values()))

    def corners(self, cell: str) -> tuple[Point, ...]:
        return self.sites[cell].outline

    def centre(self, cell: str) -> Point:
        return self.sites[cell].centre

    @cached_property
    def outlines(self) -> list[list[Edge]]:
        """One rectangle round everything."""
        points = [point for site in self.sites.values() for point in site.outline]
        points += (point for shape in self.art for point in extremes(shape))
        left, top, right, bottom = bounds(points)
        left, top = left - _MARGIN, top - _MARGIN
        corners = rectangle(left, top, right + _MARGIN - left, bottom + _MARGIN - top)
        return [list(zip(corners, corners[1:] + corners[:1], strict=True))]

    @cached_property
    def edges(self) -> Mapping[Edge, tuple[str, ...]]:
        return {}

    @cached_property
    def vertex_names(self) -> Mapping[Point, str]:
        return {}

    @cached_property
    def walls(self) -> Mapping[str, Mapping[int, str]]:
        return {cell: {} for cell in self.cells}


D = TypeVar("D", bound=Diagram)


def of(grid: Grid, kind: type[D]) -> D:
    """A puzzle's grid as the diagram that its genre has."""
    assert isinstance(grid, kind)
    return grid
