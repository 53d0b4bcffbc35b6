"""The sections that many genres' pzprv3 files share. Each adds clues or marks to the draft."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping

from solvers.clues.outside import OUTSIDE, lane_key
from solvers.errors import PuzzleError, quoted
from solvers.formats.draft import Draft
from solvers.formats.pzpr import places
from solvers.formats.pzpr.body import UNKNOWN
from solvers.formats.pzpr.in_links import ARROWS, Spelling, respelt
from solvers.formats.pzpr.sheet import Sheet
from solvers.grids.grid import Grid, Table
from solvers.marks import Value
from solvers.notation.pens import BORDER, EDGE, LINE, NUMBER, SHADE

Section = Callable[[Sheet, Draft], None]
Marking = Mapping[str, tuple[str, Value] | None]  # from a word to its layer and value, or to none

SHADES: Marking = {"#": (SHADE, 1), "+": (SHADE, 0)}
# The last is the note that joins two cells of a region.
BORDERS: Marking = {"0": None, "1": (BORDER, 1), "2": (BORDER, 1), "-1": (LINE, 1)}

_PENCIL = re.compile(r"\[.*")


def words(sheet: Sheet, table: Table, what: str) -> Iterator[tuple[str, str, int]]:
    """Each place that has more than a dot, with its word and line."""
    for row in table:
        [(line, found)] = sheet.table(1, len(row), what)
        yield from ((p, word, line) for p, word in zip(row, found, strict=True) if word != ".")


def answer_words(sheet: Sheet, table: Table) -> Iterable[tuple[str, str, int]]:
    """A file of clues alone has none."""
    return words(sheet, table, "the answer") if sheet.peek() else ()


def number(word: str) -> str:
    """The usual spelling of a clue, in which a dash is a question mark."""
    return UNKNOWN if word in ("-", "-2") else word


def count(word: str) -> str | None:
    """A count beside the grid. It may be ticked off, and a question mark there says nothing."""
    word = word.removeprefix("c")
    return None if word in ("?", "-", "-2") else word


def arrow(word: str) -> str:
    """From `direction,number`, to the words of `in_links.arrows`."""
    way, comma, count = word.partition(",")
    return number(count) + ARROWS.get(way, "") if comma else word


def put(draft: Draft, key: str, place: str, word: str | None, line: int) -> None:
    if word is not None:
        draft.put(place, word, key)
        draft.lines[key, place] = line


def cells(spell: Spelling = number, marks: Marking | None = None) -> Section:
    """Clues in cells. Some genres have their solver's `marks` in the same table."""

    def section(sheet: Sheet, draft: Draft) -> None:
        draft.answer = draft.answer or []
        for cell, word, line in words(sheet, draft.grid.table, "the cells"):
            if marks is None or word not in marks:
                put(draft, "cells", cell, spell(word), line)
            elif mark := marks[word]:
                draft.mark(mark[0], cell, mark[1])

    return section


def vertices(spell: Spelling = number) -> Section:
    def section(sheet: Sheet, draft: Draft) -> None:
        for vertex, word, line in words(sheet, places.vertices(draft.grid), "the corner points"):
            put(draft, "vertices", vertex, spell(word), line)

    return section


def edges(spell: Spelling = number) -> Section:
    def section(sheet: Sheet, draft: Draft) -> None:
        for table in places.edges(draft.grid):
            for edge, word, line in words(sheet, table, "the clues on edges"):
                put(draft, "edges", edge, spell(word), line)

    return section


def dots(sheet: Sheet, draft: Draft) -> None:
    """One character for each cell, edge and vertex, with no spaces."""
    for row in places.dots(draft.grid):
        text = sheet.next("the last row of dots")
        if not re.fullmatch(f"[.12]{{{len(row)}}}", text):
            raise PuzzleError(f"Each row of dots has {len(row)} of 1, 2 and a dot.", sheet.line)
        for place, word in zip(row, text, strict=True):
            put(draft, "dots", place, None if word == "." else "o", sheet.line)


def regions(sheet: Sheet, draft: Draft) -> None:
    """Their count, and then a number in each cell."""
    sheet.next("the number of regions")
    draft.set_regions({c: word for c, word, _ in words(sheet, draft.grid.table, "the regions")})


def given_borders(sheet: Sheet, draft: Draft) -> set[str]:
    tables = places.edges(draft.grid)
    return {e for t in tables for e, word, _ in words(sheet, t, "the borders") if word == "1"}


def region_borders(sheet: Sheet, draft: Draft) -> None:
    places.set_regions_within(draft, given_borders(sheet, draft))


def numbers_to_corners(sheet: Sheet, draft: Draft) -> None:
    """Each region's number moves to its first cell, where a link has it."""
    first, clues = places.first_cells(draft), draft.document.get("cells", {})
    for cell in list(clues):
        if (corner := first.get(cell, cell)) not in clues:
            clues[corner] = clues.pop(cell)
            draft.lines["cells", corner] = draft.lines["cells", cell]


def framed(
    *sides: str, spell: Spelling = number, inner: Callable[[Draft, str, str, int], None]
) -> Section:
    """One table of the cells and a clue beyond them on these sides. `inner` takes each cell."""

    def section(sheet: Sheet, draft: Draft) -> None:
        grid, draft.answer = draft.grid, draft.answer or []
        entries = {side: [""] * len(grid.sides[side]) for side in sides}
        for place, word, line in words(sheet, _with_margins(grid, sides), "the clues and cells"):
            if lane := grid.lane_at.get(place):
                entries[lane.side][lane.number - 1] = spell(word) or ""
                draft.lines[lane_key(OUTSIDE.key, lane)] = line
            elif place:
                inner(draft, place, word, line)
        draft.document[OUTSIDE.key] = entries

    return section


def _with_margins(grid: Grid, sides: tuple[str, ...]) -> Table:
    def ends(side: str, number: int | None) -> tuple[str, ...]:
        return ("" if number is None else f"{side}{number}",) * (side in sides)

    def across(side: str) -> Table:
        row = (
            *ends("left", None),
            *(lane.place for lane in grid.sides[side]),
            *ends("right", None),
        )
        return (row,) * (side in sides)

    middle = ((*ends("left", n), *row, *ends("right", n)) for n, row in enumerate(grid.table, 1))
    return (*across("top"), *middle, *across("bottom"))


def amount(key: str) -> Section:
    def section(sheet: Sheet, draft: Draft) -> None:
        draft.document[key] = places.whole(sheet.next(f"the number of {key}"))
        draft.lines[(key,)] = sheet.line

    return section


def mark(draft: Draft, place: str, word: str, line: int, marks: Marking) -> None:
    if word not in marks:
        raise PuzzleError(f"{quoted(word)} at {place} is no mark of this genre.", line)
    if found := marks[word]:
        draft.mark(found[0], place, found[1])


def answer(tables: Callable[[Grid], tuple[Table, ...]], marks: Marking) -> Section:
    """Tables of a solver's marks, which a file of clues alone may leave out."""

    def section(sheet: Sheet, draft: Draft) -> None:
        for table in tables(draft.grid) if sheet.peek() else ():
            draft.answer = draft.answer or []
            for place, word, line in words(sheet, table, "the answer"):
                mark(draft, place, word, line, marks)

    return section


def cell_marks(marks: Marking = SHADES) -> Section:
    return answer(lambda grid: (grid.table,), marks)


def entries(layer: str = NUMBER, value: Callable[[int], Value] = int) -> Section:
    """Numbers that a solver wrote. Pencil marks and other notes are passed over."""

    def section(sheet: Sheet, draft: Draft) -> None:
        for cell, word, line in answer_words(sheet, draft.grid.table):
            entry(draft, cell, word, line, layer, value)

    return section


def entry(
    draft: Draft,
    cell: str,
    word: str,
    line: int,
    layer: str = NUMBER,
    value: Callable[[int], Value] = int,
) -> None:
    written = places.whole(_PENCIL.sub("", word))
    if isinstance(written, int):
        draft.mark(layer, cell, value(written))
    elif written not in ("", ".", "c", "+", "-", "=", "%"):
        raise PuzzleError(f"{quoted(word)} at {cell} is no number.", line)


def lines(layer: str = LINE) -> Section:
    """Through centres, or on the layer `edge` along every grid line. A letter adds an arrowhead."""
    plain: Marking = {"0": None, "": None, "-1": (layer, 0), "1": (layer, 1), "2": (layer, 2)}
    marks = {word + head: found for word, found in plain.items() for head in ("", *"udlr")}
    return answer(lambda grid: places.edges(grid, rim=layer == EDGE), marks)


def borders() -> Section:
    return answer(places.edges, BORDERS)


def skipped_cells(sheet: Sheet, draft: Draft) -> None:
    """A table of notes that we have no mark for."""
    if sheet.peek():
        sheet.table(draft.grid.rows, draft.grid.columns, "the notes")


def skipped_vertices(sheet: Sheet, draft: Draft) -> None:
    if sheet.peek():
        sheet.table(draft.grid.rows + 1, draft.grid.columns + 1, "the corner points")


def flags(options: Mapping[str, str]) -> Section:
    """Each is a line of its own, with its option, or "" for a look."""

    def section(sheet: Sheet, draft: Draft) -> None:
        while sheet.peek() in options:
            if option := options[sheet.next("a flag")]:
                draft.choose(option)

    return section


CIRCLES = cells(respelt({"1": "w", "2": "b"}))
BLOCKS = cells(respelt({"*": "#"}))
