"""A real Celery worker and its beat, on threads of the web process."""

import threading
from typing import Any

from celery.beat import Service
from celery.worker.worker import WorkController

from competition.celery import app

START_SECONDS = 30


def start() -> None:
    """Return once the worker takes tasks. It ends with the process; the sweep redoes its work."""
    ready = threading.Event()

    class Worker(WorkController):
        def on_consumer_ready(self, consumer: Any) -> None:
            ready.set()

    app.set_default()
    worker = Worker(
        app=app,
        pool="threads",
        concurrency=3,  # a proof holds one thread at most, so grading never waits for it
        # With a limit, the memory transport stalls for seconds before it fetches more.
        prefetch_multiplier=0,
        queues=["grading", "solving"],
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )
    threading.Thread(target=worker.start, name="worker", daemon=True).start()
    if not ready.wait(START_SECONDS):
        raise TimeoutError("the worker could not reach its broker")
    app.send_task("sweep")
    # Service ignores this setting, and its own default keeps files in the working directory.
    beat = Service(app, scheduler_cls=app.conf.beat_scheduler)
    threading.Thread(target=beat.start, name="beat", daemon=True).start()
