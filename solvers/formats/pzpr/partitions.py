"""The sections of links and files that only genres of divisions have."""

import re
from string import ascii_uppercase

from solvers.catalog.divisions.pentominoes import LETTERS
from solvers.clues.regions import INNER_BORDERS
from solvers.errors import PuzzleError
from solvers.formats.draft import Draft
from solvers.formats.pzpr import in_files, in_links, places
from solvers.formats.pzpr.body import CUT_SHORT, UNKNOWN, Body
from solvers.formats.pzpr.sheet import Sheet
from solvers.notation.pens import BORDER, LINE

NO_CLUE = {UNKNOWN: None, "-": None, "*": "#"}


def dots_and_holes(sheet: Sheet, draft: Draft) -> None:
    for row in places.dots(draft.grid):
        text = sheet.next("the last row of dots")
        if not re.fullmatch(f"[.12X]{{{len(row)}}}", text):
            raise PuzzleError(f"Each row of dots has {len(row)} of 1, 2, X and a dot.", sheet.line)
        for place, word in zip(row, text, strict=True):
            if word == "X":
                in_files.put(draft, "cells", place, "#", sheet.line)
            elif word != ".":
                in_files.put(draft, "dots", place, "o", sheet.line)


def given_borders(body: Body, draft: Draft) -> None:
    draft.document[INNER_BORDERS.key] = sorted(in_links.border_bits(body, draft))


def given_and_drawn_borders(sheet: Sheet, draft: Draft) -> None:
    for table in places.edges(draft.grid) if sheet.peek() else ():
        for edge, word, line in in_files.words(sheet, table, "the borders"):
            if word in ("X", "-X"):
                draft.document.setdefault(INNER_BORDERS.key, []).append(edge)
            else:
                in_files.mark(draft, edge, word, line, in_files.BORDERS)


def borders_within_rim(sheet: Sheet, draft: Draft) -> None:
    """Borders, in tables that also have the edges of the rim."""
    for table in places.edges(draft.grid, rim=True) if sheet.peek() else ():
        for edge, word, line in in_files.words(sheet, table, "the borders"):
            if edge in draft.grid.links.ends:
                in_files.mark(draft, edge, word, line, in_files.BORDERS)


def under(draft: Draft, cell: str, symbol: str | None) -> None:
    """Gives a cell a symbol, before any number that it has."""
    number = draft.document.get("cells", {}).get(cell, "")
    if symbol:
        draft.put(cell, symbol if "#" in (symbol, number) else symbol + number)


def snake_parts(body: Body, draft: Draft) -> None:
    cells = draft.grid.cells
    for cell, symbol in zip(cells, in_links.one_of_two("o", "g")(body, len(cells)), strict=True):
        under(draft, cell, symbol)


def saved_snake_parts(sheet: Sheet, draft: Draft) -> None:
    for cell, word, line in in_files.words(sheet, draft.grid.table, "the circles and grey cells"):
        under(draft, cell, {"0": None, "1": "o", "6": "g", "7": "#"}.get(word, f"{word}!"))
        draft.lines["cells", cell] = line


def greys_and_numbers(body: Body, count: int) -> list[str | None]:
    greys = in_links.flagged("g")(body, count)
    pairs = zip(greys, body.number16(count), strict=True)
    return [(grey or "") + (number or "") or None for grey, number in pairs]


def saved_grey(word: str) -> str:
    number = word.removeprefix("-")
    return "g" * (number != word) + (UNKNOWN if number == "0" else number)


def saved_sums(sheet: Sheet, draft: Draft) -> None:
    """Only later files have numbers in cells too."""
    draft.answer = draft.answer or []
    in_files.edges()(sheet, draft)
    if sheet.version != "pzprv3":
        in_files.cells()(sheet, draft)


def pentomino(word: str) -> str | None:
    return {**dict(zip(map(str, range(13)), f"{LETTERS}#", strict=True)), **NO_CLUE}.get(word, word)


def letter(word: str) -> str:
    """The site goes on past Z with small letters, which stay numbers here."""
    return dict(zip(map(str, range(1, 27)), ascii_uppercase, strict=True)).get(word, word)


def compasses(body: Body, count: int) -> list[str | None]:
    def step(body: Body) -> list[str | None]:
        if body.skip("_"):
            return ["#"]
        if "g" <= body.rest[0] <= "z":
            return [None] * (body.digit() - 15)
        up, down, left, right = body.number16(4)
        if not (up and down and left and right):
            raise PuzzleError(f"This link has a compass with fewer than four parts. {CUT_SHORT}")
        return [f"{up},{right},{down},{left}"]

    return body.runs(count, step)


def saved_compass(word: str) -> str:
    parts = [UNKNOWN if part in ("-1", "-2") else part for part in word.split(",")]
    return ",".join([parts[-1], *parts[:-1]])


def lengths(body: Body, count: int) -> list[str | None]:
    """A clue is a run of digits. The letter after it counts that cell too."""

    def step(body: Body) -> list[str | None]:
        digits = body.take(len(body.rest) - len(body.rest.lstrip("0123456789")))
        cells = body.digit() - 9 if body.rest[:1].isalpha() or not digits else 1
        return [",".join(digits).replace("0", UNKNOWN) or None, *[None] * (cells - 1)]

    return body.runs(count, step)


def elbows(body: Body, count: int) -> list[str | None]:
    def step(body: Body) -> list[str | None]:
        if body.skip("."):
            return ["o"]
        if body.skip("%") or body.skip("@"):  # a question mark, which says nothing
            return [None]
        digit = None if body.skip("-") else body.digit()
        if digit is None or digit < 16:
            return [f"o{body.hexadecimal(2) if digit is None else digit}"]
        return [in_links.ARROWS[str(digit - 15)]] if digit < 20 else [None] * (digit - 19)

    return body.runs(count, step)


def no_points(body: Body, draft: Draft) -> None:
    """Links without the flag begin with the black points of another genre, and may have none."""

    def step(body: Body) -> list[bool | None]:
        return [None] * 36 if body.skip(".") else [*[None] * body.digit(), True]

    inner = (draft.grid.rows - 1) * (draft.grid.columns - 1)
    if "c" not in body.flags and any(body.runs(inner, step)):
        raise PuzzleError("This link has points between cells, which KaitoRamma does not have.")


def voxas_border(draft: Draft, edge: str, kind: int) -> None:
    """From 0 for a bare border, and then a black, a grey and a white dot."""
    draft.document.setdefault(INNER_BORDERS.key, []).append(edge)
    if kind:
        draft.put(edge, "bgw"[kind - 1 : kind] or str(kind), "edges")


def voxas_borders(body: Body, draft: Draft) -> None:
    edges = places.inner_edges(draft.grid)
    for edge, word in zip(edges, in_links.up_to_four(body, len(edges)), strict=True):
        if word and word != UNKNOWN:
            voxas_border(draft, edge, int(word))


def saved_voxas(sheet: Sheet, draft: Draft) -> None:
    marks: in_files.Marking = {"0": None, "-0": (LINE, 1), "5": (BORDER, 1), "-5": (BORDER, 1)}
    draft.answer = draft.answer or []
    for table in places.edges(draft.grid):
        for edge, word, line in in_files.words(sheet, table, "the borders"):
            if re.fullmatch("-?[1-4]", word):
                voxas_border(draft, edge, int(word[-1]) - 1)
            else:
                in_files.mark(draft, edge, word, line, marks)
