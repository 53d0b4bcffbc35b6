"""Celery's worker and its beat: on threads of the web process, or each in a process of its own."""

import importlib
import threading
from collections.abc import Callable
from typing import Any

from celery.beat import Service
from celery.worker.worker import WorkController

from competition.celery import app

QUEUES = ("grading", "solving")
START_SECONDS = 30


def _worker(on_ready: Callable[[], object], **options: Any) -> WorkController:
    class Worker(WorkController):
        def on_consumer_ready(self, consumer: Any) -> None:
            on_ready()

    importlib.import_module("competition.tasks")
    app.set_default()
    return Worker(
        app=app, without_heartbeat=True, without_mingle=True, without_gossip=True, **options
    )


def work_on(queue: str, on_ready: Callable[[], object]) -> None:
    """It fetches no task ahead, so that workers share a rush evenly."""
    _worker(on_ready, pool="solo", concurrency=1, prefetch_multiplier=1, queues=[queue]).start()


def beat() -> None:
    # Service ignores this setting, and its own default keeps files in the working directory.
    Service(app, scheduler_cls=app.conf.beat_scheduler).start()


def start() -> None:
    """Return once the worker takes tasks. It ends with the process; the sweep redoes its work."""
    ready = threading.Event()
    worker = _worker(
        ready.set,
        pool="threads",
        concurrency=3,  # a proof holds one thread at most, so grading never waits for it
        # With a limit, the memory transport stalls for seconds before it fetches more.
        prefetch_multiplier=0,
        queues=list(QUEUES),
    )
    threading.Thread(target=worker.start, name="worker", daemon=True).start()
    if not ready.wait(START_SECONDS):
        raise TimeoutError("the worker could not reach its broker")
    app.send_task("sweep")
    threading.Thread(target=beat, name="beat", daemon=True).start()
