"""A first guess at how a list is laid out, for the organizer to put right in the preview."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

from django.utils.translation import gettext

from competition.exchange import sheets
from competition.exchange.faults import BadFile, Fault
from competition.exchange.roster_cells import NAMING, READERS, column_of
from competition.exchange.rosters import Roster

_SAMPLE = 200  # rows
_LIKE_TEAM = ("group", "table", "house")


@dataclass(frozen=True)
class Table:
    header: sheets.Row | None
    body: list[sheets.Row]
    skipped: int  # rows above it
    last_name_first: bool

    def columns(self, roster: Roster) -> list[str | None]:
        """One for each column that holds anything, headed or not."""
        if self.header is None:
            return _columns_of(self.body, last_name_first=self.last_name_first)
        width = _width_of([self.header])
        headings = self.header.cells[:width]
        if roster.needs_teams and "team" not in map(column_of, headings):
            alike = [n for n, heading in enumerate(headings) if heading.lower() in _LIKE_TEAM]
            if len(alike) == 1:
                headings[alike[0]] = "team"
        headed = roster.columns(sheets.Row(self.header.line, headings))
        # Under a full header, a cell too many is a name split at its comma, and stays a fault.
        return headed + [None] * (min(len(self.header.cells), _width_of(self.body)) - width)

    def with_teams_carried_down(self, column: int) -> "Table":
        """A merged cell is saved and pasted as its text and then blanks. An empty line ends it."""
        body, team, line = list[sheets.Row](), "", 0
        for row in self.body:
            cells = row.cells + [""] * (column + 1 - len(row.cells))
            if self.header and row.cells == self.header.cells:
                team = ""
            elif cells[column] or row.line != line + 1:
                team = cells[column]
            elif team:
                cells[column] = team
                row = replace(row, cells=cells)
            body.append(row)
            line = row.line
        return replace(self, body=body)

    def looks_merged(self, column: int) -> bool:
        """Each of several teams is named once, from the first line on, and most lines have none."""
        cells = ["".join(row.cells[column : column + 1]) for row in self.body]
        named = list(filter(None, cells))
        return 1 < len(named) == len(set(named)) <= len(cells) / 2 and bool(cells[0])


def _is_header(cells: list[str]) -> bool:
    return not NAMING.isdisjoint(map(column_of, cells))


def table_of(
    data: bytes, name: str, *, encoding: str, separator: str, start: int | None, header: str
) -> Table:
    """Each option may be left blank. `header` says "yes" or "no" of the line at `start`."""
    rows = sheets.parse_whole(data, name, _is_header, encoding or None, separator or None)
    headers = [row for row in rows[: sheets.HEADER_WITHIN] if _is_header(row.cells)]
    if start is None and headers:  # of several, the fullest: a title may read "Name:" too
        start = max(headers, key=lambda row: len(set(map(column_of, row.cells)) - {None})).line
    below = [row for row in rows if row.line >= (start or 1)]
    if not below:
        raise BadFile(Fault(name, start, gettext("there is no one on the list")))
    headed = header == "yes" if header else _is_header(below[0].cells)
    return Table(
        below[0] if headed else None,
        below[1:] if headed else below,
        skipped=len(rows) - len(below),
        last_name_first=b", " in data[:1000] and not sheets.is_workbook(data, name),
    )


def _width_of(rows: list[sheets.Row]) -> int:
    return max((n for row in rows for n, cell in enumerate(row.cells, 1) if cell), default=0)


def _columns_of(rows: list[sheets.Row], *, last_name_first: bool) -> list[str | None]:
    """For rows with no header, by what each column holds."""
    columns: list[str | None] = []
    for index in range(_width_of(rows)):
        cells = [row.cells[index] for row in rows[:_SAMPLE] if any(row.cells[index : index + 1])]
        column = _kind(cells, columns)
        columns.append(None if column in columns else column)
    if "last_name" not in columns:
        return ["name" if column == "first_name" else column for column in columns]
    swapped: dict[str | None, str] = {"first_name": "last_name", "last_name": "first_name"}
    return [swapped.get(column, column) for column in columns] if last_name_first else columns


def _kind(cells: list[str], earlier: list[str | None]) -> str | None:
    def most(holds: Callable[[str], object]) -> bool:
        return 2 * sum(bool(holds(cell)) for cell in cells) > len(cells)

    if not cells:
        return None
    for column in ("role", "email", "born") if earlier else ("email", "born"):
        if most(lambda cell, column=column: _reads_as(column, cell)):  # type: ignore[misc]
            return column
    if most(lambda cell: re.fullmatch(r"[\W\d]+", cell)):
        return None
    if "name" not in earlier and "first_name" not in earlier:
        return "name" if most(lambda cell: " " in cell) else "first_name"
    counts = Counter(cells)
    if most(lambda cell: counts[cell] > 1):
        return "team"
    return "last_name" if "first_name" in earlier else None


def _reads_as(column: str, cell: str) -> bool:
    try:
        return bool(READERS[column](cell))
    except ValueError:
        return False
