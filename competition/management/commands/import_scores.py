from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from competition.exchange import score_files, sheets
from competition.exchange.faults import read_bytes
from competition.management import base


class Command(base.Command):
    help = "Import the scores of paper rounds. They count at once."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", help="the contest")
        parser.add_argument(
            "file", type=Path, help="CSV or .xlsx: username or team, then a column for each round"
        )

    def handle(self, slug: str, file: Path, **_: Any) -> None:
        contest, data = base.contest_named(slug), read_bytes(file, sheets.MAX_BYTES)
        imported = score_files.import_scores(contest, data, str(file), actor=None)
        self.warn(imported.warnings)
        self.stdout.write(imported.summary)
