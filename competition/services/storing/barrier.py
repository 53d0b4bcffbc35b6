"""Waiting until the edits that have arrived are stored, whichever web process they came to."""

import contextlib
import secrets
import threading
import time
from typing import Any

from django.conf import settings

from competition.services.monitoring import traffic
from competition.services.storing import committer

PATIENCE_SECONDS = 5  # for a process that hangs


def _channel() -> str:
    return f"{settings.CHANNEL_LAYERS['default']['CONFIG']['prefix']}:barrier"


def wait() -> None:
    """While Redis is away, it can wait for this process's edits only."""
    if not settings.PRODUCTION:
        committer.catch_up()
        return
    from redis import RedisError

    redis: Any = traffic.redis_client()
    replies, awaited = f"{_channel()}:{secrets.token_hex(8)}", 0
    with contextlib.suppress(RedisError):
        awaited = redis.publish(_channel(), replies)
    committer.catch_up()
    deadline = time.monotonic() + PATIENCE_SECONDS
    with contextlib.suppress(RedisError):
        while awaited and time.monotonic() < deadline:
            awaited -= bool(redis.blpop([replies], timeout=1))


def start() -> None:
    """Have this web process answer those who wait."""
    if settings.PRODUCTION:
        threading.Thread(target=_answer, name="barrier", daemon=True).start()


def _answer() -> None:
    from redis import RedisError

    redis: Any = traffic.redis_client()
    while True:
        with contextlib.suppress(RedisError), redis.pubsub() as calls:
            calls.subscribe(_channel())
            while True:
                heard = [calls.get_message(timeout=60), *iter(calls.get_message, None)]
                asking = [call["data"] for call in heard if call and call["type"] == "message"]
                committer.catch_up()
                with redis.pipeline(transaction=False) as pipeline:
                    for replies in asking:
                        pipeline.rpush(replies, "").expire(replies, 2 * PATIENCE_SECONDS)
                    pipeline.execute()
        time.sleep(0.5)
