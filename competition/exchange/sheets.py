"""Spreadsheets as people save them, read into rows of text; and CSV that is safe to open."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import solvers
from competition.exchange.faults import BadFile, Fault, read_bytes
from solvers.formats.text import decode

MAX_BYTES = 8 * 1024**2
MAX_UNZIPPED_BYTES = 64 * 1024**2
MAX_ROWS = 20_000
MAX_COLUMNS = 100
HEADER_WITHIN = 50  # rows; titles and notes may stand above it

_FORMULA = ("=", "+", "-", "@")
_UNSEEN = re.compile("[\u200b\u2060\ufeff]")


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]


def read(path: Path, is_header: Callable[[list[str]], bool]) -> list[Row]:
    """The header and the rows below it that are not empty; nothing if there is no header."""
    data, name = read_bytes(path, MAX_BYTES), str(path)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        message = "this is an old or password-protected Excel file; save it as .xlsx or CSV"
        raise BadFile(Fault(name, None, message))
    readings = _worksheets(data, name) if data.startswith(b"PK\x03\x04") else _csvs(data, name)
    for reading in readings:
        if rows := _from_header(reading, is_header, name):
            return rows
    return []


def _from_header(
    reading: Iterator[Row], is_header: Callable[[list[str]], bool], name: str
) -> list[Row]:
    rows: list[Row] = []
    for raw in reading:
        row = Row(raw.line, [_tidy(cell) for cell in raw.cells[:MAX_COLUMNS]])
        if not rows and row.line > HEADER_WITHIN:
            break
        if "".join(row.cells).strip("`") if rows else is_header(row.cells):
            rows.append(row)
        if len(rows) > MAX_ROWS + 1:
            raise BadFile(Fault(name, row.line, f"the limit is {MAX_ROWS:,} rows"))
    return rows


def _tidy(cell: str) -> str:
    cell = " ".join(_UNSEEN.sub("", cell).split())
    return cell[1:] if cell.startswith("'") and cell.lstrip("'").startswith(_FORMULA) else cell


def _csvs(data: bytes, name: str) -> Iterator[Iterator[Row]]:
    """The file under each delimiter. The right one is that which shows the header."""
    try:
        text = decode(data, name)
    except solvers.PuzzleError as error:
        raise BadFile(Fault(name, error.line, error.cause)) from error
    for delimiter in ",;\t|":
        yield _csv_rows(text, delimiter, name)


def _csv_rows(text: str, delimiter: str, name: str) -> Iterator[Row]:
    # A quote that is never closed would silently swallow the rows below, and this last line too.
    end = "\N{SYMBOL FOR END OF TEXT}"
    lines = io.StringIO(f"{text}\n{end}", newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if cells == [end]:
                return
            if cells and cells[-1].endswith(end):
                raise csv.Error("a quotation mark is opened and never closed")
            yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadFile(Fault(name, line, f"this row cannot be read: {error}")) from error


def _worksheets(data: bytes, name: str) -> Iterator[Iterator[Row]]:
    import openpyxl  # slow to import, and seldom needed

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNZIPPED_BYTES:
                raise ValueError(f"it unzips to over {MAX_UNZIPPED_BYTES // 1024**2} MB")
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that it drops
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = []
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # some programs misstate them
                rows = sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True)
                numbered = zip(range(1, 5 * MAX_ROWS), rows, strict=False)
                sheets.append([Row(n, list(map(_text, row))) for n, row in numbered if any(row)])
    except Exception as error:  # openpyxl passes on whatever its parsers raise
        message = f"this is not an .xlsx workbook that can be read ({error}); save it as CSV"
        raise BadFile(Fault(name, None, message)) from error
    return map(iter, sheets)


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime):
        return value.date().isoformat()
    return "" if value is None else str(value)


def as_csv(rows: Iterable[Sequence[object]]) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe, which `read` removes."""
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(map(_inert, row) for row in rows)
    return out.getvalue()


def _inert(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip("'").startswith(_FORMULA) else cell
