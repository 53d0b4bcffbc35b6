"""The sections of genres that fill cells with numbers or letters."""

from collections.abc import Callable

from solvers.formats.draft import Draft
from solvers.formats.pzpr import in_files, places
from solvers.formats.pzpr.body import UNKNOWN
from solvers.formats.pzpr.sheet import Sheet
from solvers.marks import Value
from solvers.notation.pens import NUMBER, SHADE

Inner = Callable[[Draft, str, str, int], None]

NOTES: in_files.Marking = {"+": (SHADE, 1), "-": (SHADE, 0)}  # "filled" and "empty"


def letter(word: str | int) -> str:
    """That site counts letters from 1. Any other number becomes a word that is no letter."""
    number = places.whole(str(word))
    if isinstance(number, int):
        return chr(ord("A") + number - 1) if 1 <= number <= 26 else f"letter {number}"
    return in_files.number(number)


def known(word: str) -> str | None:
    """Where every cell has a number, a question mark says nothing."""
    return None if in_files.number(word) == UNKNOWN else word


def entry_or_given(
    notes: in_files.Marking,
    spell: Callable[[str], str | None] = known,
    layer: str = NUMBER,
    value: Callable[[int], Value] = int,
) -> Inner:
    """Where one table holds both, a given has a `q` before it."""

    def inner(draft: Draft, cell: str, word: str, line: int) -> None:
        if word.startswith("q"):
            in_files.put(draft, "cells", cell, spell(word[1:]), line)
        elif (note := word.partition("[")[0]) in notes:
            in_files.mark(draft, cell, note, line, notes)
        else:
            in_files.entry(draft, cell, word, line, layer, value)

    return inner


def entries_and_notes(sheet: Sheet, draft: Draft) -> None:
    inner = entry_or_given(NOTES)
    for found in in_files.answer_words(sheet, draft.grid.table):
        inner(draft, *found)
