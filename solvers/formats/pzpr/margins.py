"""Sections for lists of numbers above and left of the grid, as a nonogram has them.

Each list has room for the most groups that its line could hold.
"""

import re
from collections.abc import Iterable

from solvers.clues.outside import OUTSIDE
from solvers.errors import PuzzleError, quoted
from solvers.formats.draft import Draft, LaneClue
from solvers.formats.nonogram import shading, totals_agree
from solvers.formats.pzpr.body import CUT_SHORT, UNKNOWN, Body
from solvers.formats.pzpr.sheet import Sheet

_SHADES = {"#": 1, "+": 0, ".": None}
_NUMBER = re.compile(r"c?(?:([0-9]+)|-2)")  # c marks a clue as ticked off, and -2 is a ?


def lists(body: Body, draft: Draft, blank: str = "0") -> None:
    """In a link: the columns and then the rows, each from the grid outwards."""
    rows, columns = draft.grid.rows, draft.grid.columns
    above, beside = _room(rows), _room(columns)
    slots = body.number16(columns * above + rows * beside)
    draft.set_outside("top", _inwards(slots[: columns * above], above), blank)
    draft.set_outside("left", _inwards(slots[columns * above :], beside), blank)


def equal_totals(body: Body, draft: Draft) -> None:
    """In a link that stops early, only blanks may be missing, and then the totals show it."""
    if body.absent or not body.ran_out:
        return
    if not totals_agree(draft) or not any(draft.puzzle().clues(OUTSIDE.key).values()):
        raise PuzzleError(f"This link was cut short: it ends before its last clue. {CUT_SHORT}")
    body.ran_out = False


def lists_and_shading(sheet: Sheet, draft: Draft) -> None:
    shades = []
    for line, words in lists_round_cells(sheet, draft):
        for word in words:
            if word not in _SHADES:
                raise PuzzleError(f"A cell holds #, + or a dot, not {quoted(word)}.", line)
            shades.append(_SHADES[word])
    draft.answer = shading(draft.grid, shades)


def lists_round_cells(sheet: Sheet, draft: Draft, blank: str = "0") -> list[tuple[int, list[str]]]:
    """In a file: one table, laid out as on the screen. Gives each row of cells, with its line."""
    rows, columns = draft.grid.rows, draft.grid.columns
    above, beside = _room(rows), _room(columns)
    table = sheet.table(above + rows, beside + columns, "the clues and cells")
    tops: list[list[str]] = [[] for _ in range(columns)]
    for line, words in table[:above]:
        if _numbers(words[:beside], line):
            raise PuzzleError("The corner between the clues must hold only dots.", line)
        for top, word in zip(tops, words[beside:], strict=True):
            top += _numbers([word], line)
    lefts = [LaneClue(_numbers(words[:beside], line), line) for line, words in table[above:]]
    draft.set_outside("top", (LaneClue(top, table[above - 1].line) for top in tops), blank)
    draft.set_outside("left", lefts, blank)
    return [(line, words[beside:]) for line, words in table[above:]]


def _room(cells: int) -> int:
    return (cells + 1) // 2


def _inwards(slots: list[str | None], room: int) -> Iterable[LaneClue]:
    for start in range(0, len(slots), room):
        yield LaneClue([word for word in reversed(slots[start : start + room]) if word is not None])


def _numbers(words: list[str], line: int) -> list[str]:
    numbers = []
    for word in words:
        if word == ".":
            continue
        if not (match := _NUMBER.fullmatch(word)):
            raise PuzzleError(f"A clue is a whole number or a dot, not {quoted(word)}.", line)
        numbers.append(match[1] or UNKNOWN)
    return numbers
