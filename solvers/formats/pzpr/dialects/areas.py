from collections.abc import Sequence
from contextlib import suppress

from solvers.errors import PuzzleError, quoted
from solvers.formats.draft import Draft
from solvers.formats.pzpr import in_files, in_links, places
from solvers.formats.pzpr.body import UNKNOWN, Body
from solvers.formats.pzpr.dialect import NOT_BLANK, Dialect
from solvers.formats.pzpr.in_files import SHADES
from solvers.formats.pzpr.in_links import respelt
from solvers.formats.pzpr.loop_clues import several_numbers
from solvers.notation.pens import SHADE

# Two characters hold several Tapa numbers, as the digits of a small base, in which 0 is a ?.
_TAPA_BANKS = ((360, 6, 2), (396, 4, 3), (460, 2, 4))  # the first code, the base, the digits
_SNAKE_CIRCLES = (None, "w", "b")
_SNAKE_MARKS = (None, 1, 0)


def _tapa_numbers(body: Body, count: int) -> Sequence[str | None]:
    def step(body: Body) -> list[str | None]:
        if body.skip("."):
            return [UNKNOWN]
        digit = body.digit()
        if digit > 15:
            return [None] * (digit - 15)
        if digit < 10:
            return ["1,1,1,1" if digit == 9 else str(digit)]
        code = 36 * digit + body.digit()
        for first, base, length in _TAPA_BANKS:
            if first <= code < first + base**length:
                numbers = ((code - first) // base**power % base for power in range(length)[::-1])
                return [",".join(str(number or UNKNOWN) for number in numbers)]
        return [None]  # the site shows an empty cell for the codes that are left over

    return body.runs(count, step)


def _hitori_numbers(body: Body, count: int) -> Sequence[str | None]:
    def step(body: Body) -> list[str | None]:
        if body.skip("."):
            return [None]
        if body.skip("%") or body.skip("@"):
            return [UNKNOWN]
        return [str(36 * body.digit() + body.digit() if body.skip("-") else body.digit())]

    return body.runs(count, step)


def _snake_cell(draft: Draft, cell: str, word: str, line: int) -> None:
    """The low two bits are the circle, and the next two the solver's mark."""
    if isinstance(code := places.whole(word), int):
        with suppress(IndexError):
            circle, shade = _SNAKE_CIRCLES[code % 4], _SNAKE_MARKS[code // 4]
            in_files.put(draft, "cells", cell, circle, line)
            if shade is not None:
                draft.mark(SHADE, cell, shade)
            return
    raise PuzzleError(f"{quoted(word)} at {cell} is no cell of a Snake.", line)


def _colour_and_number(word: str) -> str:
    colour, _, number = word.partition(",")
    symbol = {"0": "w", "1": "b"}.get(colour)
    return symbol + number.replace("-2", "") if symbol else word


# That site's question mark may be 0, and so says no more than an empty circle.
EMPTY_CIRCLE = respelt({UNKNOWN: "o", "-": "o", "-2": "o"})
_CIRCLES = (in_links.cells(spell=EMPTY_CIRCLE),)
_SHADED_CIRCLES = (in_files.cells(EMPTY_CIRCLE), in_files.cell_marks())
_YIN_YANG_MARKS: in_files.Marking = {"1": (SHADE, 0), "2": (SHADE, 1), **dict.fromkeys("+-=%c")}
# Lines through centres are notes in a Cave, and we have no such mark there.
_SKIPPED_LINES = in_files.answer(places.edges, dict.fromkeys(("0", "1", "-1", "2")))

DIALECTS = (
    Dialect(
        "nurikabe",
        names=("nurikabe",),
        link=(in_links.cells(),),
        file=(in_files.cells(marks=SHADES),),
    ),
    Dialect(
        "tapa",
        names=("tapa",),
        link=(in_links.cells(_tapa_numbers),),
        file=(in_files.cells(several_numbers, SHADES), in_files.lines()),
        options=NOT_BLANK,
    ),
    Dialect(
        "kurodoko",
        ("kurodoko",),
        _CIRCLES,
        (*_SHADED_CIRCLES, in_files.lines()),
        options=NOT_BLANK,
    ),
    Dialect("kurotto", ("kurotto",), _CIRCLES, _SHADED_CIRCLES, options=NOT_BLANK),
    Dialect(
        "light-and-shadow",
        names=("lightshadow",),
        link=(in_links.cells(spell=in_links.coloured_number),),
        file=(
            in_files.cells(_colour_and_number),
            in_files.cell_marks({"0": None, "1": (SHADE, 1), "2": (SHADE, 0)}),
        ),
    ),
    Dialect(
        "canal-view",
        names=("canal",),
        link=_CIRCLES,
        file=(in_files.cells(EMPTY_CIRCLE), in_files.cell_marks({**SHADES, "c": None})),
    ),
    Dialect("nurimisaki", ("nurimisaki",), _CIRCLES, _SHADED_CIRCLES),
    Dialect(
        "cave",
        names=("cave", "bag"),
        link=(in_links.cells(),),
        file=(in_files.cells(), in_files.cell_marks(), _SKIPPED_LINES),
    ),
    Dialect(
        "creek",
        names=("creek",),
        link=(in_links.vertices(in_links.up_to_four, EMPTY_CIRCLE),),
        file=(in_files.vertices(EMPTY_CIRCLE), in_files.cell_marks()),
        flags={"c": ""},
        options=NOT_BLANK,
    ),
    Dialect(
        "yin-yang",
        names=("yinyang",),
        link=(in_links.CIRCLES,),
        file=(in_files.CIRCLES, in_files.cell_marks(_YIN_YANG_MARKS)),
    ),
    Dialect(
        "snake",
        names=("snake",),
        link=(in_links.CIRCLES, in_links.outside("top", "left", spell=respelt({UNKNOWN: None}))),
        file=(
            in_files.framed(
                "top",
                "left",
                spell=lambda word: None if word == "-2" else word.removeprefix("c"),
                inner=_snake_cell,
            ),
        ),
    ),
    Dialect(
        "hitori",
        names=("hitori",),
        link=(in_links.cells(_hitori_numbers),),
        file=(in_files.cells(), in_files.cell_marks(), in_files.lines()),
        options=NOT_BLANK,
    ),
)
