"""Kakuro, whose first row and column of clues that site keeps outside its grid."""

import re

from solvers.errors import PuzzleError, quoted
from solvers.formats.draft import Draft
from solvers.formats.pzpr import in_files
from solvers.formats.pzpr.body import Body
from solvers.formats.pzpr.sheet import Sheet
from solvers.grids.grid import Table
from solvers.grids.square import SquareGrid


def _widened(draft: Draft) -> Table:
    """Add a black row and column, and return the other cells."""
    grid = draft.grid = SquareGrid(draft.grid.rows + 1, draft.grid.columns + 1)
    for cell in (*grid.table[0], *(row[0] for row in grid.table)):
        draft.put(cell, "#")
    return tuple(row[1:] for row in grid.table[1:])


def _clue(down: int, across: int) -> str:
    """There, both 0 and -1 stand for no sum."""
    return "\\".join(str(total) if total > 0 else "" for total in (down, across))


def _sum(body: Body) -> int:
    if body.skip("-"):
        return 0
    capital, digit = body.rest[:1].isupper(), body.digit()
    if digit >= 20 and not capital:
        raise body.stray()
    return digit + 10 * capital


def _step(body: Body) -> list[str | None]:
    if body.skip("."):
        return ["#"]
    if "k" <= body.rest[:1] <= "z":
        return [None] * (body.digit() - 19)
    return [_clue(_sum(body), _sum(body))]


def link(body: Body, draft: Draft) -> None:
    inner = _widened(draft)
    cells = [cell for row in inner for cell in row]
    black = dict(zip(cells, body.runs(len(cells), _step), strict=True))
    for cell, word in black.items():
        if word:
            draft.put(cell, word)
    if body.absent:
        return
    table = draft.grid.table
    for head, first in zip(table[0][1:], inner[0], strict=True):
        if not black[first]:
            draft.put(head, _clue(_sum(body), 0))
    for head, first, *_ in table[1:]:
        if not black[first]:
            draft.put(head, _clue(0, _sum(body)))


def file(sheet: Sheet, draft: Draft) -> None:
    inner, draft.answer = _widened(draft), []
    table = draft.grid.table
    tops, lefts = set(table[0]), {row[0] for row in table}
    for cell, word, line in in_files.words(sheet, table, "the clues"):
        pair = f"0,{word}" if cell in tops else f"{word},0" if cell in lefts else word
        if not (match := re.fullmatch("(-?[0-9]{1,9}),(-?[0-9]{1,9})", pair)):
            raise PuzzleError(f"{quoted(word)} is no clue of Kakuro.", line)
        in_files.put(draft, "cells", cell, _clue(int(match[2]), int(match[1])), line)
    # A file may keep a sum, which the site does not show, before a black cell.
    clues = draft.document["cells"]
    heads = [*zip(table[0], table[1], strict=True), *(row[:2] for row in table)]
    clues.update({head: "#" for head, first in heads if first in clues})
    for cell, word, line in in_files.answer_words(sheet, inner):
        in_files.entry(draft, cell, word, line)
