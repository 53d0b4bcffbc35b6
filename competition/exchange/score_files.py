"""Importing the scores of paper rounds from a sheet, all or none; and the sheet to fill in."""

import re
from collections import Counter
from dataclasses import dataclass
from decimal import Decimal

from django.utils.translation import gettext

from competition.exchange import score_cells, sheets
from competition.exchange.faults import BadFile, Fault
from competition.exchange.roster_cells import column_of
from competition.models import Contest, EntrantKind, Round, User
from competition.models.accounts import username_key
from competition.services.results import paper_scores
from competition.services.results.paper_scores import Cell
from competition.services.texts import naturally

_KEYS: dict[str, str] = {EntrantKind.INDIVIDUALS: "username", EntrantKind.TEAMS: "team"}
_ASIDES = {"rank", "total", "sum", "id", "no", "nr", "#"}  # numbers, but not scores


@dataclass(frozen=True)
class Imported:
    scores: int
    changed: int
    warnings: list[Fault]

    @property
    def summary(self) -> str:
        return gettext("Scores read: %(scores)s. New or changed: %(changed)s.") % {
            "scores": f"{self.scores:,}",
            "changed": f"{self.changed:,}",
        }


def keys_of(contest: Contest, kind: str) -> list[tuple[int, str, str]]:
    """Each entrant's id, what a sheet calls them, and their name."""
    key = "name" if kind == EntrantKind.TEAMS else "person__user__username"
    entrants = contest.entrants.filter(kind=kind).values_list("pk", key, "name")
    listed = [(pk, called or "", name) for pk, called, name in entrants]
    return sorted(listed, key=lambda entrant: naturally(entrant[2]))


def table(contest: Contest, kind: str) -> tuple[list[str], list[list[object]]]:
    """The sheet with the scores so far, which can be filled in and imported."""
    rounds = [round for round in paper_scores.rounds_of(contest) if round.entrants == kind]
    scores, lead = paper_scores.stored(rounds), 1 if kind == EntrantKind.TEAMS else 2
    rows: list[list[object]] = [
        [*names[:lead], *(scores.get(Cell(round.slug, pk)) for round in rounds)]
        for pk, *names in keys_of(contest, kind)
        if names[0]
    ]
    return [*[_KEYS[kind], "name"][:lead], *(round.slug for round in rounds)], rows


def import_scores(contest: Contest, data: bytes, name: str, *, actor: User | None) -> Imported:
    """A blank cell leaves a score as it is, so that sheets can come in one by one."""

    def is_header(cells: list[str]) -> bool:
        return any(cells[1:]) and any(column_of(cell) in _KEYS.values() for cell in cells)

    rows = sheets.parse(data, name, is_header)
    if not rows:
        message = gettext(
            "there is no header row; it should read username or team, then the rounds' slugs"
        )
        raise BadFile(Fault(name, 1, message))
    sheet = _Sheet(contest, name, rows)
    if sheet.faults:
        raise BadFile(*sheet.faults)
    if not sheet.scores:
        raise BadFile(Fault(name, rows[0].line, gettext("there is no score below the header")))
    file = name.encode(errors="replace").decode()[-200:]
    changed = paper_scores.enter(contest, sheet.scores, actor, seen={}, file=file)
    return Imported(len(sheet.scores), changed, sheet.warnings)


def _loosely(heading: str) -> str:
    """A spreadsheet turns the heading 01 into 1, and people write Round 1."""
    bare = re.sub(r"^round[ _]*(?=\d)", "", username_key(heading))
    return re.sub(r"^0*(\d+)(?:[.,]0+)?$", r"\1", bare)


def _rounds_called(heading: str, rounds: list[Round]) -> list[Round]:
    loose = _loosely(heading)
    return (
        [round for round in rounds if round.slug == heading]
        or [round for round in rounds if _loosely(round.slug) == loose]
        or [round for round in rounds if heading and _loosely(round.title) == loose]
    )


class _Sheet:
    def __init__(self, contest: Contest, file: str, rows: list[sheets.Row]) -> None:
        self.faults: list[Fault] = []
        self.warnings: list[Fault] = []
        self.scores: dict[Cell, Decimal] = {}
        self._file, self._header = file, rows[0]
        self._lines: dict[Cell, int] = {}
        self._keys: dict[str, int] = {}  # the column that names each kind of entrant
        self._rounds: dict[int, Round] = {}  # by column
        body = [row for row in rows[1:] if row.cells != self._header.cells]
        self._read_header(list(contest.rounds.all()), body)
        if self.faults:
            return
        self._ids = {
            kind: {username_key(called): pk for pk, called, _ in keys_of(contest, kind) if called}
            for kind in self._keys
        }
        self._mark = score_cells.decimal_mark(_at(r, i) for r in body for i in self._rounds)
        if body and self._is_sum(body[-1]):
            self.warnings.append(
                Fault(file, body.pop().line, gettext("this row of totals is ignored"))
            )
        # Some programs end every row with a separator, so only an unusual row is too long.
        usual = Counter(len(row.cells) for row in body).most_common(1)
        width = len(self._header.cells)
        for row in body:
            if any(row.cells[width:]) or len(row.cells) > max(width, usual[0][0]):
                self._fault(
                    row, gettext("the row has more cells than the header; write 12,5 as 12.5")
                )
            else:
                self._read_row(row)

    def _fault(self, row: sheets.Row, message: str) -> None:
        fault = Fault(self._file, row.line, message)
        if fault not in self.faults[-2:]:
            self.faults.append(fault)

    def _read_header(self, rounds: list[Round], body: list[sheets.Row]) -> None:
        header = self._header
        for kind, key in _KEYS.items():
            found = [i for i, heading in enumerate(header.cells) if column_of(heading) == key]
            if len(found) > 1:
                self._fault(header, gettext("two columns are %(key)s") % {"key": key})
            if found:
                self._keys[kind] = found[0]
        for index, heading in enumerate(header.cells):
            cells = [cell for row in body if (cell := _at(row, index))]
            if index in self._keys.values() or not cells:
                continue
            called = _rounds_called(heading, rounds)
            if len(called) == 1:
                self._take(index, called[0])
            elif column_of(heading) or heading.lower() in _ASIDES or not (heading or index):
                continue
            elif any(re.fullmatch(r"[-+\d.,]*\d", cell) for cell in cells):
                # A misspelt slug must not silently lose a round's scores.
                slugs = ", ".join(round.slug for round in rounds if round.paper)
                known = (
                    gettext("the paper rounds are %(slugs)s") % {"slugs": slugs}
                    if slugs
                    else gettext("there is no paper round")
                )
                shown = repr(heading[:50]) if heading else index + 1
                self._fault(
                    header,
                    gettext("the column %(shown)s has numbers but names no round; %(known)s")
                    % {"shown": shown, "known": known},
                )
            else:
                message = gettext("the column %(heading)s is ignored") % {
                    "heading": repr(heading[:50])
                }
                self.warnings.append(Fault(self._file, header.line, message))

    def _take(self, index: int, round: Round) -> None:
        if not round.paper:
            self._fault(
                self._header,
                gettext("round %(round)s is not a paper round") % {"round": round.slug},
            )
        elif round.entrants not in self._keys:
            column = _KEYS[round.entrants]
            message = gettext(
                "round %(round)s is for %(entrants)s, so its scores need a column %(column)s"
            ) % {"round": round.slug, "entrants": round.entrants, "column": column}
            self._fault(self._header, message)
        elif round in self._rounds.values():
            self._fault(
                self._header, gettext("two columns are round %(round)s") % {"round": round.slug}
            )
        self._rounds[index] = round

    def _is_sum(self, row: sheets.Row) -> bool:
        called = {kind: username_key(_at(row, index)) for kind, index in self._keys.items()}
        label = next(filter(None, row.cells)).lower().rstrip("s:")
        return label in ("total", "sum") and all(called[k] not in self._ids[k] for k in called)

    def _read_row(self, row: sheets.Row) -> None:
        for index, round in self._rounds.items():
            text, called = _at(row, index), _at(row, self._keys[round.entrants])
            entrant = self._ids[round.entrants].get(username_key(called))
            try:
                points = score_cells.score(text, self._mark)
            except ValueError as error:
                self._fault(
                    row,
                    gettext("round %(round)s: %(cell)s %(fault)s")
                    % {"round": round.slug, "cell": repr(text[:50]), "fault": error},
                )
                continue
            if entrant is None and called:
                message = (
                    gettext("the contest has no team %(called)s") % {"called": repr(called[:50])}
                    if round.for_teams
                    else gettext("the contest has no solver with the username %(called)s")
                    % {"called": repr(called[:50])}
                )
                self._fault(row, message)
            elif points is not None and entrant is None:
                self._fault(
                    row, gettext("the %(column)s is missing") % {"column": _KEYS[round.entrants]}
                )
            elif points is not None and entrant is not None:
                cell = Cell(round.slug, entrant)
                first = self._lines.setdefault(cell, row.line)
                # A list of people may repeat their team's score beside each of them.
                repeated = round.for_teams and len(self._keys) > 1
                if self.scores.setdefault(cell, points) != points or (
                    first != row.line and not repeated
                ):
                    self._fault(
                        row,
                        gettext("%(called)s has a score for this round on line %(first)s too")
                        % {"called": repr(called), "first": first},
                    )


def _at(row: sheets.Row, index: int) -> str:
    return row.cells[index] if index < len(row.cells) else ""
