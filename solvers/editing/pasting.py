"""A whole grid as a spreadsheet copies it, with any clues that stand round it."""

import csv
import io
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, product

from solvers.editing.draft import BORDER, NO_REGION, SETTINGS, Draft, Mark
from solvers.editing.margins import Block, Depths, margins_of, suits, words_of_field
from solvers.editing.parts import Beside, OnGrid, Outlines, parts_of
from solvers.editing.spelling import clue_in, samples_of
from solvers.editing.tools import CELLS
from solvers.errors import PuzzleError, quoted
from solvers.formats.text import plain, tidy, unpasted
from solvers.grids.grid import Grid, Table
from solvers.grids.square import SquareGrid
from solvers.limits import MAX_EDITED_SIDE
from solvers.pictures import EMPTY

MAX_BLOCK = 2 * MAX_EDITED_SIDE  # rows, or columns


def pasted(draft: Draft, text: str, layer: str) -> Draft:
    """The draft at the size of the block, with its words in place of those on a layer.

    The block for `BORDER` has a label in each cell, and that for cells may have margins.
    """
    block, parts = _block(text), parts_of(draft.genre)
    outlines = next((part for part in parts if isinstance(part, Outlines)), None)
    if layer == BORDER and outlines:
        return _regions(draft, block, outlines)
    inside = next((p for p in parts if isinstance(p, OnGrid) and p.layer == layer), None)
    beside = next((p for p in parts if isinstance(p, Beside) and layer == CELLS), None)
    if not inside and not beside:
        raise PuzzleError(f"{draft.genre.name} has no clues of that kind.")
    square = beside if draft.genre.tiling is SquareGrid else None
    margins = margins_of(draft, block, inside, square) if square else Depths()
    top, left, bottom, right = margins
    middle = [row[left : len(row) - right] for row in block[top : len(block) - bottom]]
    table_of = inside.kind.table if inside else lambda grid: grid.table
    draft = _fitted(draft, middle, table_of)
    marks: list[Mark] = []
    for place, word, row, column in _laid(middle, table_of(draft.grid)):
        if not inside or not clue_in(inside.forms, word):
            raise _misfit(word, row + top, column + left, inside)
        marks.append((layer, place, word))
    if square and any(margins):
        marks += _outside(draft.grid, block, margins, square)
    return draft.changed(
        marks, clearing=[layer, *([square.layer] if square and any(margins) else [])]
    )


def _block(text: str) -> Block:
    text = plain(unpasted(tidy(text))).removesuffix("\n")
    lines = text.split("\n")
    if len(lines) > MAX_BLOCK:
        raise PuzzleError(f"A pasted block has at most {MAX_BLOCK} rows.")
    if "\t" in text:
        try:
            rows = list(csv.reader(io.StringIO(text + "\n"), delimiter="\t"))
        except csv.Error as error:
            raise PuzzleError(f"This is no block of a spreadsheet: {error}.") from None
    else:  # a picture, as in a puzzle file
        rows = [line.split() for line in lines if line.strip()]
        if rows[1:] and all(len(row) == 1 for row in rows) and len({len(r[0]) for r in rows}) == 1:
            rows = [list(row[0]) for row in rows]
    width = max(map(len, rows), default=0)
    if width > MAX_BLOCK:
        raise PuzzleError(f"A pasted block has at most {MAX_BLOCK} columns.")
    block = [[_word(field) for field in row] + [""] * (width - len(row)) for row in rows]
    if not any(map(any, block)):
        raise PuzzleError("There is nothing in the pasted block.")
    return block


def _word(field: str) -> str:
    return "" if field.strip() in (EMPTY, "_") else field.strip()


def _misfit(word: str, row: int, column: int, part: OnGrid | Beside | None) -> PuzzleError:
    where = f"{quoted(word)}, in row {row + 1} and column {column + 1} of the block,"
    if part is None:
        return PuzzleError(f"{where} is where no clue can be.")
    samples = " or ".join(list(samples_of(part.forms))[:6])
    return PuzzleError(f"{where} is no clue of this genre. Write one like {samples}.")


def _fitted(draft: Draft, block: Block, table_of: Callable[[Grid], Table]) -> Draft:
    """A table of vertices or of the rim is a little larger than its grid, others up to double."""
    size = len(block), len(block[0])
    scales = product(*((n, n - 1, (n + 1) // 2, n // 2, n - 2) for n in size))
    others = (
        draft.changed([(SETTINGS, "rows", str(r)), (SETTINGS, "columns", str(c))])
        for r, c in scales
    )
    for resized in chain([draft], others):
        with suppress(PuzzleError):
            table = table_of(resized.grid)
            if (len(table), max(map(len, table))) == size:
                return resized
    raise PuzzleError(
        f"A block of {size[0]} rows and {size[1]} columns fits no grid of this shape "
        f"with up to {MAX_EDITED_SIDE} cells each way."
    )


def _laid(block: Block, table: Table) -> Iterator[tuple[str, str, int, int]]:
    for row, (words, places) in enumerate(zip(block, table, strict=True)):
        for column, word in enumerate(words):
            if word and column >= len(places):
                raise _misfit(word, row, column, None)
            if word:
                yield places[column], word, row, column


def _regions(draft: Draft, block: Block, part: Outlines) -> Draft:
    draft = _fitted(draft, block, lambda grid: grid.table)
    grid = draft.grid
    labels = {place: word for place, word, _, _ in _laid(block, grid.table)}
    stray = next((cell for cell in grid.cells if cell not in labels), None)
    if stray and not part.leaves_out_cells:
        raise PuzzleError(f"Every cell needs the letter of its region, but {stray} has none.")
    return draft.changed(part.round(grid, labels), clearing=[BORDER, NO_REGION])


def _outside(grid: Grid, block: Block, margins: Depths, part: Beside) -> Iterator[Mark]:
    top, left, bottom, right = margins
    height, width = len(block), len(block[0])
    lines = {  # the rows or columns of the block that each margin has, from the outermost
        "top": range(top),
        "left": range(left),
        "bottom": range(height - 1, height - bottom - 1, -1),
        "right": range(width - 1, width - right - 1, -1),
    }
    for row, column in product(
        [*lines["top"], *lines["bottom"]], [*lines["left"], *lines["right"]]
    ):
        if block[row][column]:
            raise _misfit(block[row][column], row, column, None)
    for lane in grid.lanes:
        words = []
        for line in lines[lane.side]:
            along = lane.number - 1
            row, column = (top + along, line) if lane.axis == "row" else (line, left + along)
            field = block[row][column]
            words += words_of_field(field, part)
            if not suits(field, part) or (part.depth and len(words) > part.depth):
                raise _misfit(field, row, column, part)
        yield from part.spread(lane, words if part.depth else list(filter(None, words)))
