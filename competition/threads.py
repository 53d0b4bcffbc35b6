"""What threads must mind: their database connections, and the filters of warnings."""

import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db import connection

T = TypeVar("T")

_filtering = threading.RLock()


def with_database(work: Callable[[], T]) -> T:
    """A pooled connection goes back. SQLite's is kept, since opening it costs more than a query."""
    try:
        return work()
    finally:
        if connection.vendor != "sqlite" or connection.errors_occurred:
            connection.close()


def lend_connection() -> None:
    """Before waiting for another thread, which may need the pool. A query takes one again."""
    if connection.vendor != "sqlite" and not connection.in_atomic_block:
        connection.close()


@contextmanager
def caught_warnings() -> Iterator[list[warnings.WarningMessage]]:
    """One thread at a time: `catch_warnings` changes the whole process, and restores it blindly."""
    with _filtering, warnings.catch_warnings(record=True, action="always") as said:
        yield said
