"""A step of every Celery worker, by which the site knows that it is alive."""

import logging
import os
import socket
import threading
from typing import Any

from celery import bootsteps
from celery.utils.dispatch import Signal
from django.db import Error, connection

logger = logging.getLogger(__name__)
stored = Signal(name="heartbeat_stored")


class Heartbeat(bootsteps.StartStopStep):
    """Celery stops this step when the broker is lost, and starts it again with the connection."""

    requires = ("celery.worker.consumer.tasks:Tasks",)
    _stopping: threading.Event | None = None

    def start(self, parent: Any) -> None:
        # This module loads before Django's models.
        from competition.services.monitoring import workers

        self._name = f"{socket.gethostname()[:180]}:{os.getpid()}"
        self._stopping = stopping = threading.Event()
        queues = list(parent.app.amqp.queues.consume_from)

        def keep_beating() -> None:
            while not stopping.wait(workers.BEAT_SECONDS):
                _try(workers.beat, self._name, queues)

        _try(workers.leave, self._name)
        _try(workers.beat, self._name, queues)
        threading.Thread(target=keep_beating, name="heartbeat", daemon=True).start()

    def stop(self, parent: Any) -> None:
        from competition.services.monitoring import workers

        if self._stopping and not self._stopping.is_set():
            self._stopping.set()
            _try(workers.leave, self._name)

    def shutdown(self, parent: Any) -> None:
        self.stop(parent)


def _try(write: Any, *arguments: object) -> None:
    """A database that is away must not end the worker, nor its heartbeat."""
    try:
        write(*arguments)
        stored.send(sender=None)
    except Error as error:
        logger.warning("The worker's heartbeat was not stored: %s", error)
    finally:
        connection.close()
