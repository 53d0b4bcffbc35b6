from solvers.formats.draft import Draft
from solvers.formats.pzpr import fleets, in_files, in_links, places, poles
from solvers.formats.pzpr.body import Body
from solvers.formats.pzpr.dialect import NOT_BLANK, Dialect
from solvers.formats.pzpr.in_files import Marking
from solvers.formats.pzpr.in_links import respelt
from solvers.notation.pens import LINE, SHADE, SYMBOL

_TENT_MARKS: Marking = {"A": (SYMBOL, "tent"), "-": (SHADE, 0)}
_TRIANGLE_MARKS: Marking = {
    **{str(n): (SYMBOL, corner) for n, corner in enumerate(("sw", "se", "ne", "nw"), 2)},
    "+": (SHADE, 0),
    "-": None,
}


def _objects(symbol: str) -> Marking:
    return {"#": (SYMBOL, symbol), "+": (SHADE, 0)}


def _trees(body: Body, count: int) -> list[str | None]:
    """One character holds a tree and up to 17 blanks after it, or up to 18 blanks."""

    def step(body: Body) -> list[str | None]:
        digit = body.digit()
        return ["T", *[None] * digit] if digit < 18 else [None] * (digit - 17)

    return body.runs(count, step)


def _in_the_wood(draft: Draft, cell: str, word: str, line: int) -> None:
    if word == "1":
        in_files.put(draft, "cells", cell, "T", line)
    else:
        in_files.mark(draft, cell, word, line, _TENT_MARKS)


_BLACK_CELLS = in_links.cells(in_links.up_to_four, respelt({"?": "#"}))

DIALECTS = (
    Dialect(
        "minesweeper",
        names=("mines",),
        # There a question mark may be 0, so all it says is that its cell has no mine.
        link=(in_links.cells(spell=respelt({"?": "x"})),),
        file=(in_files.cells(respelt({"-": "x"})), in_files.cell_marks(_objects("mine"))),
    ),
    Dialect(
        "star-battle",
        names=("starbattle",),
        link=(in_links.amount("stars"), in_links.regions),
        file=(in_files.amount("stars"), in_files.regions, in_files.cell_marks(_objects("star"))),
    ),
    Dialect(
        "akari",
        names=("lightup", "akari", "bijutsukan"),
        link=(_BLACK_CELLS,),
        file=(in_files.cells(respelt({"-": "#"}), _objects("bulb")), in_files.skipped_cells),
    ),
    Dialect(
        "tents",
        names=("tents",),
        link=(in_links.outside("top", "left", spell=in_files.count), in_links.cells(_trees)),
        file=(
            in_files.framed("top", "left", spell=in_files.count, inner=_in_the_wood),
            in_files.answer(places.edges, {"0": None, "1": None, "2": (LINE, 1), "-1": (LINE, 1)}),
        ),
        options=("no-lines",),
    ),
    Dialect("battleships", ("battleship",), fleets.IN_LINK, fleets.IN_FILE),
    Dialect("magnets", ("magnets",), poles.IN_LINK, poles.IN_FILE),
    Dialect(
        "shakashaka",
        names=("shakashaka",),
        link=(_BLACK_CELLS,),
        file=(in_files.cells(respelt({"5": "#"})), in_files.cell_marks(_TRIANGLE_MARKS)),
        options=NOT_BLANK,
    ),
)
