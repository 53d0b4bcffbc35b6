"""Magnets in links and files: two counts beside each line, plates, and given signs."""

from collections.abc import Collection, Mapping

from solvers.clues.outside import OUTSIDE, tick_place
from solvers.errors import PuzzleError
from solvers.formats.draft import Draft
from solvers.formats.pzpr import in_files, in_links, places
from solvers.formats.pzpr.body import Body
from solvers.formats.pzpr.in_files import count
from solvers.formats.pzpr.sheet import Sheet
from solvers.notation.pens import SHADE, SYMBOL
from solvers.pictures import EMPTY

_GIVENS = {"#": "#", "q1": "+", "q2": "-"}
_MARKS: in_files.Marking = {
    "a1": (SYMBOL, "+"),
    "a2": (SYMBOL, "-"),
    "s1": None,
    "s2": (SHADE, 0),
}


def _finish(draft: Draft, borders: Collection[str], counts: Mapping[str, str | None]) -> None:
    grid = draft.grid
    draft.document[OUTSIDE.key] = {
        side: [
            " ".join(count(counts.get(tick_place(lane.place, n)) or "?") or EMPTY for n in (0, 1))
            for lane in grid.sides[side]
        ]
        for side in ("left", "top")
    }
    # There a black cell is in no region, and a region of any size may hold signs.
    black = {cell for cell, word in draft.document.get("cells", {}).items() if word == "#"}
    plates = places.set_regions_within(draft, borders, black)
    if any(len(cells) == 1 for cells in plates):
        draft.choose("lone-poles")
    if any(len(cells) > 2 for cells in plates):
        draft.choose("large-regions")


def _in_link(body: Body, draft: Draft) -> None:
    sides = draft.grid.sides
    spots = [tick_place(lane.place, n) for lane in sides["top"] + sides["left"] for n in (1, 0)]
    counts = dict(zip(spots, body.number16(len(spots)), strict=True))
    borders = in_links.border_bits(body, draft)
    for codec in (in_links.one_of_two("+", "-"), in_links.flagged("#")):
        if body.rest[:1].isalnum():
            in_links.cells(codec)(body, draft)
    _finish(draft, borders, counts)


def _in_file(sheet: Sheet, draft: Draft) -> None:
    if sheet.peek() == "a":
        raise PuzzleError("This file has the rules of Anti-Magnets, which cannot be read.")
    borders = in_files.given_borders(sheet, draft)
    grid, draft.answer = draft.grid, []
    table = (
        *(("", "", *(tick_place(lane.place, n) for lane in grid.sides["top"])) for n in (0, 1)),
        *(
            (tick_place(lane.place, 0), tick_place(lane.place, 1), *lane.cells)
            for lane in grid.sides["left"]
        ),
    )
    counts = {}
    for place, word, line in in_files.words(sheet, table, "the clues and cells"):
        if place not in grid.neighbours:
            counts[place] = word
        elif word in _GIVENS:
            in_files.put(draft, "cells", place, _GIVENS[word], line)
        else:
            in_files.mark(draft, place, word, line, _MARKS)
    _finish(draft, borders, counts)


IN_LINK = (_in_link,)
IN_FILE = (_in_file,)
