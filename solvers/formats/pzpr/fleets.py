"""Banks of pieces in links and files, and the given parts of ships."""

import re
from collections.abc import Callable

from solvers.clues.pieces import MAX_PIECES, PENTOMINOES, TETROMINOES
from solvers.errors import PuzzleError, quoted
from solvers.formats.draft import Draft
from solvers.formats.pzpr import in_files, in_links, places
from solvers.formats.pzpr.body import Body
from solvers.formats.pzpr.sheet import Sheet

_SIGNS = ("~", "^", "v", "<", ">", "#", "o", "nw", "ne", "sw", "se")
_PART = in_links.respelt({"-": "?"} | {str(number): sign for number, sign in enumerate(_SIGNS)})

_PRESETS: dict[str, tuple[str, ...]] = {
    **{
        key: tuple("#" * size for size in range(1, most + 1) for _ in range(most + 1 - size))
        for most, key in enumerate("cde", 3)
    },
    "t": TETROMINOES,
    "p": PENTOMINOES,
    "z": (),
}


def _piece(word: str) -> str:
    """Its width, its height, and its cells at five to a character; or a width and plain bits."""
    if plain := re.fullmatch("([1-9][0-9]?):([01]+)", word):
        width, bits = int(plain[1]), plain[2]
    elif re.fullmatch("[1-9a-z]{2}[0-9a-v]+", word):
        width, height = int(word[0], 36), int(word[1], 36)
        bits = "".join(f"{int(each, 32):05b}" for each in word[2:])[: width * height]
    else:
        raise PuzzleError(f"{quoted(word)} is no piece of a bank.")
    signs = bits.replace("1", "#").replace("0", ".")
    return "/".join(signs[start : start + width] for start in range(0, len(signs), width))


def _bank(head: str, following: Callable[[], str]) -> list[str]:
    if head in _PRESETS:
        return list(_PRESETS[head])
    if not isinstance(size := places.whole(head), int) or size > MAX_PIECES:
        raise PuzzleError(f"A bank has up to {MAX_PIECES} pieces, not {quoted(head)}.")
    return [_piece(following()) for _ in range(size)]


def _clues_in_link(body: Body, draft: Draft) -> None:
    if body.rest[:1] not in ("", "/"):
        in_links.outside("top", "left", spell=in_files.count)(body, draft)
        in_links.cells(spell=_PART)(body, draft)


def bank_in_link(key: str, usual: str) -> in_links.Section:
    """`usual` is the letter of the set that a link with no body has."""

    def section(body: Body, draft: Draft) -> None:
        if body.absent:
            head = usual
        else:
            body.take()
            head = body.take() if body.skip("/") else body.field()
        draft.document[key] = _bank(head, body.field)

    return section


def bank_in_file(key: str) -> in_files.Section:
    def section(sheet: Sheet, draft: Draft) -> None:
        try:
            head = sheet.next(f"the {key}")
            draft.document[key] = _bank(head, lambda: sheet.next("its last piece"))
        except PuzzleError as error:
            raise PuzzleError(error.cause, sheet.line) from None

    return section


def _part_in_file(draft: Draft, cell: str, word: str, line: int) -> None:
    in_files.put(draft, "cells", cell, _PART(word), line)


def ticks_in_file(key: str) -> in_files.Section:
    def section(sheet: Sheet, draft: Draft) -> None:
        if sheet.peek():
            sheet.table(1, len(draft.document[key]), f"the ticks on the {key}")

    return section


IN_LINK = (_clues_in_link, bank_in_link("fleet", "d"))
IN_FILE = (
    bank_in_file("fleet"),
    in_files.framed("top", "left", spell=in_files.count, inner=_part_in_file),
    in_files.cell_marks(),
    ticks_in_file("fleet"),
)
