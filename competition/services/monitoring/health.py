"""Whether each part of the site works."""

from dataclasses import dataclass

from django.conf import settings
from django.db import Error

from competition.services.monitoring import traffic, workers

OK = "ok"
SILENT = "does not answer"


@dataclass(frozen=True)
class Health:
    checks: dict[str, str]  # `OK`, or what is wrong
    queues: dict[str, workers.Queue]

    @property
    def status(self) -> str:
        """Without Redis or a worker, solvers still lose nothing."""
        if self.checks["database"] != OK:
            return "down"
        return OK if set(self.checks.values()) == {OK} else "degraded"


def _redis() -> str:
    from redis import RedisError  # embedded mode does without this package

    try:
        traffic.redis_client().ping()
    except RedisError:
        return SILENT
    return OK


def _queue(queue: workers.Queue) -> str:
    if not queue.workers:
        return "has no worker"
    return "is slow" if queue.slow else OK


def check() -> Health:
    try:
        queues, checks = workers.queues(), {"database": OK}
    except Error:
        queues, checks = {}, {"database": SILENT}
    if settings.PRODUCTION:
        checks["redis"] = _redis()
    return Health(checks | {name: _queue(queue) for name, queue in queues.items()}, queues)
