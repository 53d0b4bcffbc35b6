"""Equations whose digits are columns of beads, each with a box for the digit that it becomes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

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
from solvers.grids.grid import Table
from solvers.shapes import Point, Shape, placed, polygon, scaled, stroke, text

_SIGNS = {"+": "+", "-": "\u2212", "x": "\u00d7", "/": "\u00f7", "=": "="}
_TYPED = str.maketrans("\u2212\u00d7*X\u00f7", "-xxx/")
_MOST_COLUMNS = 12
_BEAD = 0.42
_HEIGHT = 2.4  # of an abacus
_BAR = 0.56
_TOPS = (0.08, *(_BAR + 0.06 + _BEAD * n for n in range(4)))  # of the spots for a column's beads
_SIGN_WIDTH = 0.8
_PITCH = 4.5  # from one equation to the next


def beads_of(digit: int) -> tuple[bool, ...]:
    """Which of a column's five spots hold a bead, from the one above the bar downwards."""
    return digit >= 5, *(n < digit % 5 for n in range(4))


def spots_of(cell: str) -> list[str]:
    """The places for beads over a digit's box."""
    return [f"{cell}.{n}" for n in range(1, 6)]


@dataclass(frozen=True)
class Equation:
    written: str  # such as "12+3=45"
    moves: int
    cells: tuple[str, ...]  # one for each digit

    @property
    def digits(self) -> tuple[int, ...]:
        return tuple(int(sign) for sign in self.written if sign.isdigit())


class Abacus(Diagram):
    """`equations` has a line for each: `12 + 3 = 45 : 2`, where 2 beads are to be moved."""

    keys = ("equations",)

    @cached_property
    def equations(self) -> list[Equation]:
        limit("equations", len(lines := self.lines("equations")), 1, 6, "lines")
        equations = []
        for row, words in enumerate(lines):
            side, line = r"[0-9]+(?:[-+x/][0-9]+)*", "".join(words).translate(_TYPED)
            sample = "an equation and 1 to 3 beads to move, as in 12 + 3 = 45 : 2"
            written, moves = matched("equations", line, f"({side}={side}):([1-3])", sample).groups()
            if (count := sum(map(str.isdigit, written))) > _MOST_COLUMNS:
                raise fault("equations", f"has over {_MOST_COLUMNS} digits in line {row + 1}")
            cells = tuple(place(row, column) for column in range(count))
            equations.append(Equation(written, int(moves), cells))
        return equations

    @cached_property
    def digits(self) -> Mapping[str, int]:
        """What each column shows at first, by its box."""
        return {c: d for e in self.equations for c, d in zip(e.cells, e.digits, strict=True)}

    @cached_property
    def table(self) -> Table:
        return tuple(
            row
            for equation in self.equations
            for row in (*zip(*map(spots_of, equation.cells), strict=True), equation.cells)
        )

    def _terms(self) -> Iterator[tuple[str, Point]]:
        """Each number or sign, with its top left corner."""
        for row, equation in enumerate(self.equations):
            x = 0.0
            for term in re.findall("[0-9]+|.", equation.written):
                yield term, (x, row * _PITCH)
                x += len(term) if term.isdigit() else _SIGN_WIDTH

    def lay_out(self) -> dict[str, Site]:
        corners = (
            (x + column, y)
            for term, (x, y) in self._terms()
            for column in range(len(term) if term.isdigit() else 0)
        )
        sites = {}
        for cell, (x, y) in zip(self.digits, corners, strict=True):
            for spot, top in zip(spots_of(cell), _TOPS, strict=True):
                centre = round(x + 0.5, 3), round(y + top + _BEAD / 2, 3)
                sites[spot] = Site(centre, rectangle(x, y + top, 1, _BEAD), rim=0)
            sites[cell] = box(x, y + _HEIGHT + 0.15)
        return sites

    def draw(self) -> Iterator[Shape]:
        for term, (x, y) in self._terms():
            if term.isdigit():
                yield from (placed(shape, (x, y)) for shape in _frame(term))
            else:
                for lower in (_HEIGHT / 2, _HEIGHT + 0.65):
                    yield text(_SIGNS[term], 0.6, at=(x + _SIGN_WIDTH / 2, y + lower))
        for row, equation in enumerate(self.equations):
            words = f"Move {equation.moves} bead{'s' * (equation.moves > 1)}"
            yield text(words, 0.4, at=(1.4, row * _PITCH - 0.35))
        top = len(self.equations) * _PITCH - 0.45
        yield from (placed(scaled(shape, 0.55), (0, top)) for shape in _frame("0123456789"))
        for digit in range(10):
            yield text(str(digit), 0.36, at=(0.55 * digit + 0.275, top + 0.55 * _HEIGHT + 0.28))

    def describe(self, cell: str) -> str:
        column, _, spot = cell.partition(".")
        digit = self.digits[column]
        if spot:
            where = "above the bar" if spot == "1" else f"{int(spot) - 1} below the bar"
            return f"{'bead' if beads_of(digit)[int(spot) - 1] else 'no bead'}, {where}"
        equation = next(each for each in self.equations if cell in each.cells)
        return f"beads for {digit} in {equation.written}, with {equation.moves} to move"


def _frame(digits: str) -> Iterator[Shape]:
    yield outlined(rectangle(0, 0, len(digits), _HEIGHT))
    yield stroke((0, _BAR), (len(digits), _BAR), width=0.09)
    for column, digit in enumerate(map(int, digits)):
        x = column + 0.5
        yield stroke((x, 0), (x, _HEIGHT), colour="faint", width=0.04)
        for top in compress(_TOPS, beads_of(digit)):
            y, half = top + _BEAD / 2, _BEAD / 2 - 0.07
            upper = (x - 0.36, y), (x - 0.14, y - half), (x + 0.14, y - half)
            yield polygon(*upper, (x + 0.36, y), (x + 0.14, y + half), (x - 0.14, y + half))
