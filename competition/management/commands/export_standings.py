from typing import Any

from django.core.management import CommandParser

from competition.exchange import results, spreadsheets
from competition.management import base
from competition.models import EntrantKind
from competition.services.results import standings


class Command(base.Command):
    help = "Print the standings as CSV, with every round that staff see."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", help="the contest")
        parser.add_argument(
            "--of", choices=EntrantKind.values, help="default: teams, if there is a team round"
        )

    def handle(self, slug: str, of: str | None, **_: Any) -> None:
        seen = standings.for_staff(base.contest_named(slug), of)
        if seen.pending:
            warning = f"Warning: boards that await grading are not counted yet: {seen.pending}"
            self.stderr.write(warning, self.style.WARNING)
        self.stdout.write(spreadsheets.as_csv(*results.table(seen)))
