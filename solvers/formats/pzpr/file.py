"""The pzprv3 file, which holds a puzzle and whatever its solver had marked."""

import re

from solvers.errors import PuzzleError, quoted
from solvers.formats.draft import Draft, extent
from solvers.formats.pzpr.dialects import dialect_named
from solvers.formats.pzpr.sheet import Sheet
from solvers.formats.text import plain
from solvers.grids.square import SquareGrid
from solvers.marks import Marks
from solvers.puzzle import Genre, Puzzle

_TAG = r"pzprv3(\.[0-9]+)?"


def read(text: str, genre: Genre | None = None) -> Puzzle:
    return draft_of(text, genre).puzzle()


def read_marks(text: str, genre: Genre | None = None) -> Marks:
    return draft_of(text, genre).marks("this file holds only clues")


def draft_of(text: str, asked: Genre | None) -> Draft:
    sheet = Sheet(plain(text))
    tag = sheet.next("the word pzprv3")
    if variant := tag.startswith("v:"):
        tag = sheet.next("the word pzprv3")
    if not re.fullmatch(_TAG, tag, re.I):
        raise PuzzleError(f"Only pzprv3 files can be read, not {quoted(tag)}.", sheet.line)
    sheet.version = tag.lower()
    dialect = dialect_named(sheet.next("its genre"), sheet.line)
    # Rows come first here, unlike in a link.
    rows = extent(sheet.next("the number of rows"), "rows", sheet.line)
    columns = rows
    if dialect.size_lines == 2:
        columns = extent(sheet.next("the number of columns"), "columns", sheet.line)
    draft = Draft(dialect.genre(asked, variant), SquareGrid(rows, columns))
    if not sheet.peek() and not any(kind.required for kind in draft.genre.clues):
        draft.answer = []  # a size and no more is an empty board, as it is in a link
        return draft
    for section in dialect.file:
        section(sheet, draft)
    sheet.finish()
    return draft
