from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from competition.exchange import rosters, sheets, spreadsheets
from competition.management import base
from competition.models import EntrantKind


class Command(base.Command):
    help = "Add the people and teams of a roster to a contest, or update them."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", help="the contest")
        parser.add_argument("file", type=Path, help="a CSV or .xlsx file")
        parser.add_argument(
            "--dry-run", action="store_true", help="print what is understood, and change nothing"
        )
        parser.add_argument(
            "--encoding", choices=sheets.ENCODINGS, help="for a CSV whose names come out garbled"
        )

    def handle(self, slug: str, file: Path, dry_run: bool, encoding: str | None, **_: Any) -> None:
        contest = base.contest_named(slug)
        table, warnings = rosters.import_roster(contest, file, dry_run=dry_run, encoding=encoding)
        self.warn(warnings)
        if dry_run:
            self.stdout.write(spreadsheets.rows_as_csv(table))
            return
        teams = contest.entrants.filter(kind=EntrantKind.TEAMS).count()
        self.stdout.write(
            f"Imported into {slug}. People: {contest.members.count()}. Teams: {teams}.\n"
            f"For their sign-in links, run: puzzlehall links {slug}"
        )
