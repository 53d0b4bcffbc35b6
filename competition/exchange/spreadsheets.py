"""Writing tables as CSV and XLSX that are safe to open, and that `sheets` reads back unchanged."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from decimal import Decimal

from competition.exchange import sheets

Row = Sequence[object] | Mapping[str, object]  # a mapping goes by the header, and may leave gaps
Cell = str | int | Decimal | None

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_GUARDED = re.compile("'+[-=+@]")  # reading takes one apostrophe off these
_WIDEST = 50


def as_csv(header: Sequence[str], rows: Iterable[Row]) -> str:
    return rows_as_csv(_table(header, rows))


def rows_as_csv(rows: Iterable[Sequence[object]]) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe, which reading removes."""
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(map(_inert, row) for row in rows)
    return out.getvalue()


def _inert(cell: object) -> object:
    return (
        f"'{cell}"
        if isinstance(cell, str) and cell.lstrip("'").startswith(sheets.FORMULA)
        else cell
    )


def as_xlsx(header: Sequence[str], rows: Iterable[Row]) -> bytes:
    import openpyxl  # slow to import, and seldom needed
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    table = list(_table(header, rows))
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.freeze_panes = "A2"
    for number, column in enumerate(zip(*table, strict=True), 1):
        width = max(len(str(value or "")) for value in column)
        sheet.column_dimensions[get_column_letter(number)].width = min(max(width, 5) + 3, _WIDEST)

    def cell(value: Cell, *, heading: bool) -> object:
        if not isinstance(value, str):
            return value
        text = WriteOnlyCell(sheet, f"'{value}" if _GUARDED.match(value) else value)
        text.data_type = "s"  # openpyxl takes "=…" for a formula, and "#N/A" for an error
        text.quotePrefix = value.startswith(sheets.FORMULA)  # text even after an edit
        if heading:
            text.font = Font(bold=True)
        return text

    for row in table:
        sheet.append([cell(value, heading=row is table[0]) for value in row])
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def _table(header: Sequence[str], rows: Iterable[Row]) -> Iterator[list[Cell]]:
    yield [_cell(heading) for heading in header]
    for row in rows:
        values = [row.get(heading) for heading in header] if isinstance(row, Mapping) else row
        if len(values) != len(header):
            raise ValueError(f"a row has {len(values)} cells under {len(header)} headings")
        yield [_cell(value) for value in values]


def _cell(value: object) -> Cell:
    match value:
        case None:
            return None
        case bool():
            return "yes" if value else "no"
        case int() | float() | Decimal():
            number = Decimal(str(value))
            return int(number) if number == int(number) else number.normalize()
        case datetime():
            return value.astimezone(UTC).isoformat()
    # Space before a formula would hide it from the guard, and not from every spreadsheet.
    return _NOT_IN_XML.sub("", str(value)).strip().replace("\r\n", "\n").replace("\r", "\n")
