"""What the commands that run until they are stopped have in common."""

import logging
import os
import signal
import sys
import threading
from collections.abc import Callable
from pathlib import Path

from celery.signals import after_task_publish
from django.conf import settings
from django.core.management import CommandError, CommandParser

from competition.heartbeat import stored

LAST_SECONDS = 5

logger = logging.getLogger(__name__)


def require_production(what: str) -> None:
    if not settings.PRODUCTION:
        raise CommandError(
            f"{what} needs DATABASE_URL and REDIS_URL. Without them, `serve` runs the whole site."
        )


def say(text: str) -> None:
    """In production, all that a part writes is its log."""
    if settings.PRODUCTION:
        logger.info(text)
    else:
        print(text)


def add_heartbeat_argument(parser: CommandParser) -> None:
    about = "a file to touch every few seconds while all is well, for a health check"
    parser.add_argument("--heartbeat", type=Path, metavar="FILE", help=about)


def keep_heartbeat(path: Path | None) -> None:
    """A worker's is the row that it stores, and the sweep's is a task that it has sent."""
    if path is None:
        return
    try:
        path.touch()
        path.unlink()
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror}") from error
    for sign in (stored, after_task_publish):
        sign.connect(lambda **_: path.touch(), weak=False)


def leave_when_told(last: Callable[[], object] = lambda: None) -> None:
    """After `last`, and without waiting for a task: its work is rows, and will be redone."""

    def leave(*_: object) -> None:
        ending = threading.Thread(target=last, daemon=True)
        ending.start()
        ending.join(LAST_SECONDS)
        sys.stdout.flush()
        os._exit(0)

    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, leave)
