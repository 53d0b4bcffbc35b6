"""Boxes for characters: under some guesses, in coloured rows, or on the faces of blocks."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from solvers.grids.diagrams.diagram import (
    Diagram,
    Site,
    box,
    fault,
    limit,
    matched,
    outlined,
    place,
    rectangle,
)
from solvers.shapes import Point, Shape, between, circle, regular, rounded, stroke, text

GREEN, YELLOW, WHITE = "gy."

_LONGEST = 10  # of a code
_PITCH = 1.15  # of coloured places
_WIDEST = 13  # beyond this, a grid of them goes below the others


class Guess(NamedTuple):
    word: str
    black: int
    white: int


class Guesses(Diagram):
    """`guesses` has a line for each: its characters, then `b` or `w` for each circle."""

    keys = ("guesses",)

    @cached_property
    def guesses(self) -> list[Guess]:
        limit("guesses", len(lines := self.lines("guesses")), 1, 20, "lines")
        guesses = []
        for words in lines:
            pattern = f"([a-z0-9]{{2,{_LONGEST}}})(?: ([bw]{{1,{_LONGEST}}}))?"
            sample = f"2 to {_LONGEST} characters and then any circles, as in TEAM bww"
            word, circles = matched("guesses", " ".join(words), pattern, sample).groups("")
            guesses.append(Guess(word.upper(), *map(circles.lower().count, "bw")))
            if len(word) != len(guesses[0].word):
                raise fault("guesses", f"has {word}, which is not as long as the first guess")
        return guesses

    def lay_out(self) -> dict[str, Site]:
        top = 0.8 * len(self.guesses) + 0.15
        return {place(0, n): box(n, top) for n in range(len(self.guesses[0].word))}

    def draw(self) -> Iterator[Shape]:
        for row, (word, black, white) in enumerate(self.guesses):
            y, end = 0.8 * row + 0.4, len(word) + 0.5
            yield from (text(sign, at=(n + 0.5, y)) for n, sign in enumerate(word))
            for n in range(black + white):
                yield circle(0.18, "ink" if n < black else "white", "ink", (end + 0.5 * n, y))
            if row:
                line = (0, y - 0.4), (end + 0.5 * len(word) - 0.25, y - 0.4)
                yield stroke(*line, colour="faint", width=0.02)

    def describe(self, cell: str) -> str:
        said = (f"{word}: {black} black, {white} white" for word, black, white in self.guesses)
        return "; ".join(said) if cell == self.cells[0] else ""


class Row(NamedTuple):
    colours: str
    cells: tuple[str, ...]


class ColouredRows(Diagram):
    """`grids` has a line for each row, of `g`, `y` and `.`, and an empty line between grids."""

    keys = ("grids",)

    @cached_property
    def grids(self) -> list[list[Row]]:
        limit("grids", len(self.lines("grids")), 1, 24, "rows")
        grids, count = list[list[Row]](), 0
        for block in self.text("grids").split("\n\n"):
            grids.append([])
            for line in block.replace(" ", "").lower().splitlines():
                sample = f"2 to {_LONGEST} of g, y and ., as in g.y"
                matched("grids", line, f"[gy.]{{2,{_LONGEST}}}", sample)
                grids[-1].append(Row(line, tuple(place(count, n) for n in range(len(line)))))
                count += 1
                if len(line) != len(grids[-1][0].colours):
                    raise fault(
                        "grids", f"has a row {count} that is not as long as its grid's first"
                    )
        return grids

    @cached_property
    def _colours(self) -> dict[str, str]:
        rows = (row for rows in self.grids for row in rows)
        return {cell: c for row in rows for cell, c in zip(row.cells, row.colours, strict=True)}

    @cached_property
    def _corners(self) -> list[Point]:
        corners, x, y, bottom = list[Point](), 0.0, 0.0, 0.0
        for rows in self.grids:
            width = _PITCH * len(rows[0].cells)
            if x and x + width > _WIDEST:
                x, y = 0, bottom + 0.7
            corners.append((x, y))
            x, bottom = x + width + 0.7, max(bottom, y + _PITCH * len(rows))
        return corners

    def lay_out(self) -> dict[str, Site]:
        sites = {}
        for (left, top), rows in zip(self._corners, self.grids, strict=True):
            for down, row in enumerate(rows):
                for across, cell in enumerate(row.cells):
                    x, y = left + _PITCH * (across + 0.5), top + _PITCH * (down + 0.5)
                    at = round(x, 3), round(y, 3)
                    sites[cell] = {
                        GREEN: Site(at, regular(at, 0.49, 32), "tint2", 0.1),
                        YELLOW: Site(at, regular(at, 0.54, 6, -90), "tint1", 0.03),
                        WHITE: Site(at, rectangle(x - 0.47, y - 0.47, 0.94, 0.94), rim=0),
                    }[self._colours[cell]]
        return sites

    def draw(self) -> Iterator[Shape]:
        for (x, y), rows in zip(self._corners, self.grids, strict=True):
            size = _PITCH * len(rows[0].cells) + 0.2, _PITCH * len(rows) + 0.2
            yield outlined(rectangle(x - 0.1, y - 0.1, *size), 0.04, "faint")
        for site in (site for site in self.sites.values() if not site.rim):
            for side in pairwise([*site.outline, site.outline[0]]):
                for dash in ((0, 0.14), (0.36, 0.64), (0.86, 1)):
                    ends = (rounded(between(*side, share)) for share in dash)
                    yield stroke(*ends, width=0.03)

    def describe(self, cell: str) -> str:
        number = next(n for n, rows in enumerate(self.grids, 1) for r in rows if cell in r.cells)
        colour = {GREEN: "green", YELLOW: "yellow", WHITE: "white"}[self._colours[cell]]
        return f"{colour}, in grid {number}"


class Blocks(Diagram):
    """A column for each block, with a box for each of its faces."""

    keys = ("blocks", "faces")
    defaults = {"faces": "6"}

    @cached_property
    def columns(self) -> tuple[tuple[str, ...], ...]:
        return tuple(zip(*self.table, strict=True))

    def lay_out(self) -> dict[str, Site]:
        blocks, faces = self.number("blocks", 2, 6), self.number("faces", 1, 12)
        return {place(y, x): box(1.4 * x, y) for y in range(faces) for x in range(blocks)}
