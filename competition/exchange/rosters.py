"""Importing a roster of people and teams: all of it, or nothing."""

import difflib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from django.db import transaction

from competition.exchange import sheets
from competition.exchange.faults import BadFile, Fault
from competition.exchange.roster_cells import COLUMNS, column_of
from competition.models import Contest, EntrantKind, Member, Role
from competition.services import people


@dataclass
class _Roster:
    file: str
    entries: dict[str, people.Entry] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)

    def columns(self, header: sheets.Row) -> list[str | None]:
        columns = [column_of(heading) for heading in header.cells]
        for index, (heading, column) in enumerate(zip(header.cells, columns, strict=True)):
            if column and column in columns[:index]:
                self.faults.append(Fault(self.file, header.line, f"two columns are {column}"))
            elif heading and not column:
                absent = [name for name in COLUMNS if name not in columns]
                like = difflib.get_close_matches(heading[:50].lower(), absent, 1, 0.75)
                # A misspelt `role` would make every judge a solver.
                found = self.faults if like else self.warnings
                message = f"looks like {like[0]}; rename it" if like else "is ignored"
                found.append(
                    Fault(self.file, header.line, f"the column {heading[:50]!r} {message}")
                )
        return columns

    def add(self, row: sheets.Row, columns: list[str | None]) -> None:
        known = len(self.faults)
        if any(row.cells[len(columns) :]):
            message = "the row has more cells than the header; put a name with a comma in quotes"
            self.faults.append(Fault(self.file, row.line, message))
            return
        if len(columns) > 1 and " " in row.cells[0] and not any(row.cells[1:]):
            message = f"{row.cells[0][:50]!r} looks like a note, not a person; remove the row"
            self.faults.append(Fault(self.file, row.line, message))
            return
        facts: dict[str, Any] = {}
        for column, cell in zip(columns, row.cells + [""] * len(columns), strict=False):
            try:
                if column:
                    facts[column] = COLUMNS[column](cell)
            except ValueError as error:
                shown = f"{column} {cell[:50]!r}" if cell else f"the {column}"
                self.faults.append(Fault(self.file, row.line, f"{shown} {error}"))
        if len(self.faults) == known:
            self._enter(row.line, facts)

    def _enter(self, line: int, facts: dict[str, Any]) -> None:
        username, team = facts.pop("username"), facts.pop("team", None)
        if not facts.get("name"):
            facts.pop("name", None)
        if team and facts.get("role", Role.SOLVER) not in (Role.SOLVER, Role.COACH):
            message = f"the team is ignored for the role {facts['role']}"
            self.warnings.append(Fault(self.file, line, message))
            team = ""
        earlier = self.entries.get(username)
        if earlier is None:
            teams = None if team is None else [team] if team else []
            self.entries[username] = people.Entry(username, facts, teams)
            self.lines[username] = line
        elif (
            team and earlier.teams and facts.get("role") == earlier.facts.get("role") == Role.COACH
        ):
            earlier.teams.append(team)
        else:
            message = f"the username {username!r} is on line {self.lines[username]} too"
            self.faults.append(Fault(self.file, line, message))


def _is_header(cells: list[str]) -> bool:
    return "username" in map(column_of, cells)


def _read(path: Path) -> _Roster:
    roster, rows = _Roster(str(path)), sheets.read(path, _is_header)
    if not rows:
        message = "there is no header row; it should read username, name, team, role"
        raise BadFile(Fault(roster.file, 1, message))
    header, *body = rows
    columns = roster.columns(header)
    body = [row for row in body if row.cells != header.cells]  # lists pasted under each other
    for row in body:
        roster.add(row, columns)
    if not body:
        roster.faults.append(Fault(roster.file, header.line, "no one is listed below the header"))
    if roster.faults:
        raise BadFile(*roster.faults)
    return roster


def import_roster(
    contest: Contest, path: Path, *, dry_run: bool = False
) -> tuple[list[Sequence[object]], list[Fault]]:
    """Gives the people as they then stand, as rows under a header, and the warnings."""
    roster = _read(path)
    with transaction.atomic():
        members = people.enrol(contest, list(roster.entries.values()))
        table = [tuple(COLUMNS), *(row for member in members for row in _rows(member))]
        transaction.set_rollback(dry_run)
    if contest.rounds.filter(entrants=EntrantKind.TEAMS).exists():
        for member in members:
            if member.role == Role.SOLVER and member.team_id is None:
                username = member.user.username
                message = f"{username} has no team, and so sits out the team rounds"
                roster.warnings.append(Fault(roster.file, roster.lines[username], message))
    return table, roster.warnings


def _rows(member: Member) -> list[Sequence[object]]:
    user = member.user
    teams = member.coached.all() if member.role == Role.COACH else filter(None, [member.team])
    official, captain, first_time = (
        "yes" if flag else "no" for flag in (member.official, member.captain, member.first_time)
    )
    facts = (member.role, user.email, member.country, official, captain, member.born, first_time)
    return [
        (user.username, user.name, team, *facts) for team in [team.name for team in teams] or [""]
    ]
