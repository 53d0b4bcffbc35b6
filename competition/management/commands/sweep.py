from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from competition import worker
from competition.management import base, lifetime


class Command(base.Command):
    help = "Have the workers look for pending work every few seconds. Run one."
    needs_database = False

    def add_arguments(self, parser: CommandParser) -> None:
        lifetime.add_heartbeat_argument(parser)

    def handle(self, heartbeat: Path | None, **_: Any) -> None:
        lifetime.require_production("a separate sweep")
        lifetime.keep_heartbeat(heartbeat)
        lifetime.leave_when_told()
        lifetime.say("The sweep is running.")
        worker.beat()
