from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from competition import worker
from competition.management import base, lifetime


class Command(base.Command):
    help = "Take tasks from one queue, one at a time. Run as many as you like."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("queue", choices=worker.QUEUES)
        lifetime.add_heartbeat_argument(parser)

    def handle(self, queue: str, heartbeat: Path | None, **_: Any) -> None:
        lifetime.require_production("a separate worker")
        lifetime.keep_heartbeat(heartbeat)
        lifetime.leave_when_told()
        worker.work_on(queue, lambda: lifetime.say(f"A worker for {queue} is running."))
