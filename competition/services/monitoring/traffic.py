"""Counts of requests and of their times. In production, all web processes add theirs in Redis."""

import bisect
import contextlib
import threading
import time
from collections import Counter
from functools import cache
from typing import TYPE_CHECKING, Any

from django.conf import settings

if TYPE_CHECKING:
    from redis import Redis

BOUNDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0)  # in seconds
SHARE_SECONDS = 2

_KEY = "puzzlehall:traffic"
_unshared: Counter[str] = Counter()
_counting = threading.Lock()
_sharing = threading.Lock()


@cache
def redis_client() -> "Redis":
    from redis import Redis  # embedded mode does without this package

    return Redis.from_url(
        settings.REDIS_URL, socket_timeout=2, socket_connect_timeout=2, socket_keepalive=True
    )


def count(status: int, seconds: float) -> None:
    with _counting:
        _unshared[f"status {status // 100}"] += 1
        _unshared[f"bucket {bisect.bisect_left(BOUNDS, seconds)}"] += 1
        _unshared["microseconds"] += round(seconds * 1e6)
    if settings.PRODUCTION and _sharing.acquire(blocking=False):
        threading.Thread(target=_keep_sharing, name="traffic", daemon=True).start()


def totals() -> Counter[str]:
    """By "status 2" to "status 5", "bucket" and an index into `BOUNDS`, and "microseconds"."""
    if settings.PRODUCTION:
        return _share()
    with _counting:
        return _unshared.copy()


def _share() -> Counter[str]:
    """While Redis is away there are no totals, and what was counted meanwhile is dropped."""
    from redis import RedisError

    with _counting:
        counted = _unshared.copy()
        _unshared.clear()
    with contextlib.suppress(RedisError), redis_client().pipeline() as pipeline:
        for name, number in counted.items():
            pipeline.hincrby(_KEY, name, number)
        pipeline.hgetall(_KEY)
        stored: dict[bytes, Any] = pipeline.execute()[-1]
        return Counter({name.decode(): int(number) for name, number in stored.items()})
    return Counter()


def _keep_sharing() -> None:
    while True:
        time.sleep(SHARE_SECONDS)
        if _unshared:
            _share()
