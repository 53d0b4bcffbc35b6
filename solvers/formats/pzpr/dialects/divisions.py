import re

from solvers.clues.regions import INNER_BORDERS
from solvers.errors import PuzzleError
from solvers.formats.draft import Draft
from solvers.formats.pzpr import in_files, in_links, places
from solvers.formats.pzpr.body import Body
from solvers.formats.pzpr.dialect import Dialect
from solvers.formats.pzpr.in_links import respelt
from solvers.formats.pzpr.sheet import Sheet
from solvers.notation.pens import BORDER, LINE

_UP_TO_THREE = "up-to-three"


def _if_more(section: in_links.Section) -> in_links.Section:
    """The site writes this section only where it has something to say."""
    return lambda body, draft: section(body, draft) if body.rest.rstrip("/.,;:!)]") else None


def _dots_and_holes(sheet: Sheet, draft: Draft) -> None:
    for row in places.dots(draft.grid):
        text = sheet.next("the last row of dots")
        if not re.fullmatch(f"[.12X]{{{len(row)}}}", text):
            raise PuzzleError(f"Each row of dots has {len(row)} of 1, 2, X and a dot.", sheet.line)
        for place, word in zip(row, text, strict=True):
            if word == "X":
                in_files.put(draft, "cells", place, "#", sheet.line)
            elif word != ".":
                in_files.put(draft, "dots", place, "o", sheet.line)


def _given_borders(body: Body, draft: Draft) -> None:
    draft.document[INNER_BORDERS.key] = sorted(in_links.border_bits(body, draft))


def _size_flag(sheet: Sheet, draft: Draft) -> None:
    if sheet.peek() == "t":
        sheet.next("its flags")
        draft.choose(_UP_TO_THREE)


def _given_and_drawn_borders(sheet: Sheet, draft: Draft) -> None:
    marks: in_files.Marking = {"0": None, "1": (BORDER, 1), "2": (BORDER, 1), "-1": (LINE, 1)}
    for table in places.edges(draft.grid) if sheet.peek() else ():
        for edge, word, line in in_files.words(sheet, table, "the borders"):
            if word in ("X", "-X"):
                draft.document.setdefault(INNER_BORDERS.key, []).append(edge)
            else:
                in_files.mark(draft, edge, word, line, marks)


DIALECTS = (
    Dialect(
        "shikaku",
        names=("shikaku",),
        link=(in_links.cells(),),
        file=(in_files.cells(), in_files.borders()),
    ),
    Dialect(
        "tatamibari",
        names=("tatamibari",),
        link=(in_links.cells(spell=respelt({"1": "|", "2": "=", "3": "+"})),),
        file=(
            in_files.cells(respelt({"a": "|", "b": "=", "c": "+", "-": "?"})),
            in_files.borders(),
        ),
    ),
    Dialect(
        "spiral-galaxies",
        names=("tentaisho",),
        link=(in_links.dots, _if_more(in_links.cells(in_links.flagged("#")))),
        file=(_dots_and_holes, in_files.borders(), in_files.skipped_cells),
    ),
    Dialect(
        "araf",
        names=("araf",),
        link=(in_links.cells(),),
        file=(in_files.cells(), in_files.borders()),
    ),
    Dialect(
        "fillomino",
        names=("fillomino", "fillomino01"),
        link=(in_links.cells(), _if_more(_given_borders)),
        file=(_size_flag, in_files.cells(), in_files.entries(), _given_and_drawn_borders),
        flags={"t": _UP_TO_THREE},
    ),
)
