"""Importing a roster of people and teams, all of it or nothing; and writing one out."""

import difflib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from django.db import transaction
from django.utils.translation import gettext

from competition.exchange import sheets, usernames
from competition.exchange.faults import BadFile, Fault
from competition.exchange.roster_cells import COLUMNS, NAMING, READERS, column_of, joined
from competition.models import Contest, Entrant, EntrantKind, Member, Role, User
from competition.models.accounts import username_key
from competition.services.enrolling import people

_NUMBERING = re.compile(r"^(?:\d{1,4}[.)]|[-*•]) +")  # of a list from a word processor

Listed = tuple[int, dict[str, Any]]  # a line, and what it says by column


@dataclass
class Roster:
    """What a file says, once `read` has been called, and what is wrong with it."""

    contest: Contest
    file: str
    entries: dict[str, people.Entry] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)

    @property
    def needs_teams(self) -> bool:
        return self.contest.rounds.filter(entrants=EntrantKind.TEAMS).exists()

    def fault(self, line: int | None, message: str) -> None:
        self.faults.append(Fault(self.file, line, message))

    def warn(self, line: int | None, message: str) -> None:
        self.warnings.append(Fault(self.file, line, message))

    def columns(self, header: sheets.Row) -> list[str | None]:
        columns = [column_of(heading) for heading in header.cells]
        if {"name", "first_name", "last_name"} <= set(columns):
            columns = [None if c in ("first_name", "last_name") else c for c in columns]
        elif "name" in columns and {"first_name", "last_name"} & set(columns):  # Name, Surname
            half = "last_name" if "first_name" in columns else "first_name"
            columns = [half if column == "name" else column for column in columns]
        for heading, column in zip(header.cells, columns, strict=True):
            if heading and not column:
                absent = [name for name in COLUMNS if name not in columns]
                like = difflib.get_close_matches(heading[:50].lower(), absent, 1, 0.75)
                # A misspelt `role` would make every judge a solver.
                shown = repr(heading[:50])
                if like:
                    self.fault(
                        header.line,
                        gettext("the column %(shown)s looks like %(like)s; rename it")
                        % {"shown": shown, "like": like[0]},
                    )
                else:
                    self.warn(
                        header.line, gettext("the column %(shown)s is ignored") % {"shown": shown}
                    )
        return columns

    def read(
        self, header: sheets.Row | None, body: list[sheets.Row], columns: list[str | None]
    ) -> None:
        line = header.line if header else None
        for column in READERS:
            if columns.count(column) > 1:
                self.fault(line, gettext("two columns are %(column)s") % {"column": column})
        if "name" in columns and ("first_name" in columns or "last_name" in columns):
            self.fault(line, gettext("a name is one column, or else a first name and a last name"))
        if NAMING.isdisjoint(columns):
            self.fault(line, gettext("no column holds the names or the usernames"))
            return
        # Lists that were pasted under each other repeat the header.
        body = [row for row in body if not header or row.cells != header.cells]
        if not body:
            self.fault(line, gettext("no one is listed below the header"))
        listed = [(row.line, facts) for row in body if (facts := self._facts(row, columns))]
        for line, facts in listed if "username" in columns else self._with_usernames(listed):
            self._enter(line, facts)

    def _facts(self, row: sheets.Row, columns: list[str | None]) -> dict[str, Any] | None:
        known = len(self.faults)
        if any(row.cells[len(columns) :]):
            message = gettext(
                "the row has more cells than the header; put a name with a comma in quotes"
            )
            self.fault(row.line, message)
            return None
        alone = len(columns) > 1 and " " in row.cells[0] and not any(row.cells[1:])
        if alone and columns[0] != "name":
            message = gettext("%(cell)s looks like a note, not a person; remove the row") % {
                "cell": repr(row.cells[0][:50])
            }
            self.fault(row.line, message)
            return None
        facts: dict[str, Any] = {}
        for column, cell in zip(columns, row.cells + [""] * len(columns), strict=False):
            try:
                if column:
                    facts[column] = READERS[column](cell)
            except ValueError as error:
                shown = (
                    f"{column} {cell[:50]!r}"
                    if cell
                    else gettext("the %(column)s") % {"column": column}
                )
                self.fault(row.line, f"{shown} {error}")
        name = joined(facts.pop("first_name", ""), facts.pop("last_name", ""))
        if name := facts.pop("name", name):
            facts["name"] = name if "username" in columns else _NUMBERING.sub("", name)
        if len(name) > 200:
            self.fault(row.line, gettext("the name is over the limit of 200 characters"))
        if not name and "username" not in columns and len(self.faults) == known:
            self.fault(row.line, gettext("the name is missing"))
        return facts if len(self.faults) == known else None

    def _with_usernames(self, listed: list[Listed]) -> Iterable[Listed]:
        def person(facts: dict[str, Any]) -> usernames.Person:
            team = "" if facts.get("role") == Role.COACH else facts.get("team", "")
            return username_key(facts["name"]), username_key(team)

        assigned = usernames.assign(self.contest, (person(facts) for _, facts in listed))
        seen: dict[usernames.Person, int] = {}
        for line, facts in listed:
            name, earlier = facts["name"], seen.setdefault(person(facts), line)
            if earlier != line and facts.get("role") != Role.COACH:
                message = gettext(
                    "%(name)s is on line %(earlier)s too; remove one, or tell two people "
                    "apart with an initial"
                ) % {"name": repr(name), "earlier": earlier}
                self.fault(line, message)
            elif username := assigned[person(facts)]:
                yield line, facts | {"username": username}
            else:
                message = gettext(
                    "it is unclear which %(name)s of the contest is meant; give the list "
                    "a column of usernames, or of the teams that they have now"
                ) % {"name": repr(name)}
                self.fault(line, message)

    def _enter(self, line: int, facts: dict[str, Any]) -> None:
        username, team = facts.pop("username"), facts.pop("team", None)
        if team and facts.get("role", Role.SOLVER) not in (Role.SOLVER, Role.COACH):
            self.warn(
                line, gettext("the team is ignored for the role %(role)s") % {"role": facts["role"]}
            )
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
            self.fault(
                line,
                gettext("the username %(username)s is on line %(line)s too")
                % {"username": repr(username), "line": self.lines[username]},
            )

    def foresee(self, actor: User | None) -> list[people.Change]:
        """What importing would do. This adds the faults and warnings that the contest gives."""
        changes = people.foresee(self.contest, list(self.entries.values()), actor)
        for_teams = self.needs_teams
        for change in changes:
            member, username = change.member, change.member.user.username
            line = self.lines[username]
            if change.objection:
                self.fault(line, change.objection)
            if change.former and member.user.is_self_owned:
                self.warn(
                    line,
                    gettext("%(username)s made their own account; check that they are meant")
                    % {"username": username},
                )
            if for_teams and member.role == Role.SOLVER and not change.teams:
                self.warn(
                    line,
                    gettext("%(username)s has no team, and so sits out the team rounds")
                    % {"username": username},
                )
        self.faults.sort(key=lambda fault: fault.line or 0)
        return changes


def import_roster(
    contest: Contest, path: Path, *, dry_run: bool = False, encoding: str | None = None
) -> tuple[list[Sequence[object]], list[Fault]]:
    """Gives the people as they then stand, as rows under a header, and the warnings."""
    roster = Roster(contest, str(path))
    rows = sheets.read(path, lambda cells: "username" in map(column_of, cells), encoding)
    if not rows:
        message = (
            "there is no header row; it should read username, name, team, role. "
            "For a list with no usernames, use the contest's People page"
        )
        raise BadFile(Fault(roster.file, 1, message))
    roster.read(rows[0], rows[1:], roster.columns(rows[0]))
    with transaction.atomic():
        changes = roster.foresee(None)
        if roster.faults:
            raise BadFile(*roster.faults)
        if not dry_run:
            people.enrol(contest, list(roster.entries.values()))
    return _table([(change.member, change.teams) for change in changes]), roster.warnings


def export_roster(contest: Contest) -> list[Sequence[object]]:
    """Rows under a header, which import again as they are."""
    members = people.members_of(contest).filter(user__erased=False)
    return _table([(member, people.teams_of(member)) for member in members])


def _table(members: list[tuple[Member, list[Entrant]]]) -> list[Sequence[object]]:
    width = len(COLUMNS) - (not any(member.categories for member, _ in members))
    rows = [tuple(COLUMNS), *(row for member, teams in members for row in _rows(member, teams))]
    return [row[:width] for row in rows]


def _rows(member: Member, teams: list[Entrant]) -> list[Sequence[object]]:
    user = member.user
    official, captain, first_time = (
        "yes" if flag else "no" for flag in (member.official, member.captain, member.first_time)
    )
    email = "" if user.is_self_owned else user.email  # its owner gave it for resets alone
    facts = (member.role, email, member.country, official, captain, member.born, first_time)
    return [
        (user.username, user.name, team, *facts, "; ".join(member.categories))
        for team in [team.name for team in teams] or [""]
    ]
