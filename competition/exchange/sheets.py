"""Spreadsheets as people save them, read into rows of text."""

import csv
import io
import itertools
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from django.utils.translation import gettext

import solvers
from competition.exchange.faults import BadFile, Fault, read_bytes, too_large
from competition.threads import caught_warnings
from solvers.formats.text import decode, tidy

MAX_BYTES = 8 * 1024**2
MAX_UNZIPPED_BYTES = 64 * 1024**2
MAX_ROWS = 20_000
MAX_COLUMNS = 100
MAX_SHEETS = 50
HEADER_WITHIN = 50  # rows; titles and notes may stand above it
SEPARATORS = {",": "Comma", ";": "Semicolon", "\t": "Tab", "|": "Bar", "\x1f": "None"}
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Western (Windows-1252)",
    "mac_roman": "Western (Mac)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp1257": "Baltic (Windows-1257)",
    "cp874": "Thai (Windows-874)",
    "gb18030": "Simplified Chinese (GBK)",
    "cp950": "Traditional Chinese (Big5)",
    "cp932": "Japanese (Shift JIS)",
    "cp949": "Korean (EUC-KR)",
}

IsHeader = Callable[[list[str]], bool]

_NO_SEPARATOR = "\x1f"
_LAST_LINE = 2**20  # of a worksheet
FORMULA = ("=", "+", "-", "@")
_UNSEEN = re.compile("[\u200b\u2060\ufeff]")


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]


def read(path: Path, is_header: IsHeader, encoding: str | None = None) -> list[Row]:
    return parse(read_bytes(path, MAX_BYTES), str(path), is_header, encoding)


def parse(data: bytes, name: str, is_header: IsHeader, encoding: str | None = None) -> list[Row]:
    """The header and the rows below it that are not empty; nothing if there is no header."""
    readings: Iterable[Iterator[Row]]
    if is_workbook(data, name):
        readings = _worksheets(data, name)
    else:  # the right separator is that which shows the header
        text = _decoded(data, name, encoding)
        readings = (_csv_rows(text, separator, name) for separator in ",;\t|")
    for reading in readings:
        if rows := _from_header(reading, is_header, name):
            return rows
    return []


def parse_whole(
    data: bytes, name: str, is_header: IsHeader, encoding: str | None, separator: str | None
) -> list[Row]:
    """Every row that is not empty, of a sheet that may have no header."""
    if not is_workbook(data, name):
        text = _decoded(data, name, encoding)
        separator = separator or _likely_separator(text, name, is_header)
        return _filled(_csv_rows(text, separator, name), name)
    first: list[Row] = []
    for sheet in _worksheets(data, name):
        top = _filled(itertools.islice(sheet, HEADER_WITHIN), name)
        if any(is_header(row.cells) for row in top):
            return top + _filled(sheet, name)
        if top and not first:
            first = top + _filled(sheet, name)
    return first


def is_workbook(data: bytes, name: str) -> bool:
    """Refuses what can be neither a workbook nor text."""
    if len(data) > MAX_BYTES:
        raise too_large(name, MAX_BYTES)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        message = gettext(
            "this is an old or password-protected Excel file; save it as .xlsx or CSV"
        )
        raise BadFile(Fault(name, None, message))
    return data.startswith(b"PK\x03\x04")


def guessed_encoding(data: bytes, name: str) -> str | None:
    """In words, if the file does not make its encoding plain."""
    if is_workbook(data, name):
        return None
    text = _decoded(data, name, None)
    for encoding in ("utf-32", "utf-16-be", *ENCODINGS):
        if tidy(data.decode(encoding, "replace")) == text:
            return None if encoding.startswith("utf") else ENCODINGS[encoding]
    return gettext("an uncommon encoding")


def _from_header(reading: Iterator[Row], is_header: IsHeader, name: str) -> list[Row]:
    for raw in reading:
        if raw.line > HEADER_WITHIN:
            break
        if is_header((row := _tidied(raw)).cells):
            return [row, *_filled(reading, name)]
    return []


def _filled(reading: Iterator[Row], name: str) -> list[Row]:
    rows: list[Row] = []
    for row in (_tidied(raw) for raw in reading if any(raw.cells)):
        if "".join(row.cells).strip("`"):
            rows.append(row)
        if len(rows) > MAX_ROWS:
            raise BadFile(
                Fault(
                    name,
                    row.line,
                    gettext("the limit is %(limit)s rows") % {"limit": f"{MAX_ROWS:,}"},
                )
            )
    return rows


def _tidied(row: Row) -> Row:
    return Row(row.line, [cell and _tidy(cell) for cell in row.cells[:MAX_COLUMNS]])


def _tidy(cell: str) -> str:
    cell = " ".join(_UNSEEN.sub("", cell).split())
    return cell[1:] if cell.startswith("'") and cell.lstrip("'").startswith(FORMULA) else cell


def _decoded(data: bytes, name: str, encoding: str | None) -> str:
    try:
        return tidy(data.decode(encoding)) if encoding else decode(data, name)
    except solvers.PuzzleError as error:
        raise BadFile(Fault(name, error.line, error.cause)) from error
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        message = gettext("this is not %(encoding)s; choose another encoding") % {
            "encoding": ENCODINGS[str(encoding)]
        }
        raise BadFile(Fault(name, line, message)) from error


def _likely_separator(text: str, name: str, is_header: IsHeader) -> str:
    """That which shows a header, or else one that most lines have."""
    lines = [line for line in text.split("\n", 4 * HEADER_WITHIN)[:-1] or [text] if line.strip()]
    for separator in (_NO_SEPARATOR, *",;\t|"):
        for raw in itertools.islice(_csv_rows(text, separator, name), HEADER_WITHIN):
            if is_header(_tidied(raw).cells) and (
                len(raw.cells) > 1 or not re.search("[,;\t|]", raw.cells[0])
            ):
                return separator
    if "\t" in text:  # a paste from a spreadsheet
        return "\t"
    common = (each for each in ";|," if 2 * sum(each in line for line in lines) > len(lines))
    return next(common, _NO_SEPARATOR)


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
                raise csv.Error(gettext("a quotation mark is opened and never closed"))
            yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadFile(
            Fault(name, line, gettext("this row cannot be read: %(error)s") % {"error": error})
        ) from error


@contextmanager
def _as_workbook(name: str) -> Iterator[None]:
    try:
        with caught_warnings():  # of styles and extensions that it drops
            yield
    except Exception as error:  # openpyxl passes on whatever its parsers raise
        message = gettext(
            "this is not an .xlsx workbook that can be read (%(error)s); save it as CSV"
        ) % {"error": error}
        raise BadFile(Fault(name, None, message)) from error


def _worksheets(data: bytes, name: str) -> Iterator[Iterator[Row]]:
    import openpyxl  # slow to import, and seldom needed

    with _as_workbook(name):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > MAX_UNZIPPED_BYTES:
                raise ValueError(
                    gettext("it unzips to over %(limit)s MB")
                    % {"limit": MAX_UNZIPPED_BYTES // 1024**2}
                )
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    return (_worksheet_rows(sheet, name) for sheet in book.worksheets[:MAX_SHEETS])


def _worksheet_rows(sheet: Any, name: str) -> Iterator[Row]:
    """Read as they are asked for, so that a limit stops the work."""
    sheet.reset_dimensions()  # some programs misstate them
    rows = enumerate(sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True), 1)
    while True:
        with _as_workbook(name):
            batch = list(itertools.islice(rows, HEADER_WITHIN))
            if not batch:
                return
            if batch[-1][0] > _LAST_LINE:
                raise ValueError(gettext("a sheet is longer than any can be"))
        for line, values in batch:
            yield Row(line, list(map(_text, values)) if values.count(None) < len(values) else [])


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime):
        return value.date().isoformat()
    return "" if value is None else str(value)
