from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from competition.exchange import packages
from competition.management import base
from competition.models import Puzzle
from competition.services.building import proofs


class Command(base.Command):
    help = "Import a contest package, and try to prove each puzzle unique."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", type=Path, help="a folder or a zip with contest.toml")
        parser.add_argument(
            "--time-limit",
            type=base.seconds,
            default=proofs.TIME_LIMIT,
            help="seconds for each proof (default: %(default)g)",
        )
        parser.add_argument(
            "--replace",
            action="store_true",
            help="replace the rounds of a contest that has not begun, and keep its people",
        )

    def handle(self, path: Path, time_limit: float, replace: bool, **_: Any) -> None:
        contest, warnings = packages.import_package(path, time_limit=time_limit, replacing=replace)
        self.warn(warnings)
        puzzles = Puzzle.objects.filter(round__contest=contest)
        self.stdout.write(
            f"Imported {contest.slug}. Rounds: {contest.rounds.count()}."
            f" Puzzles: {puzzles.count()}."
            f" Proved unique: {puzzles.filter(definition__proof='unique').count()}."
        )
