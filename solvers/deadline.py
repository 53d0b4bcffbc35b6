"""The time limit of a solve, which any long loop can honour without being handed it."""

import math
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import chain, islice
from operator import length_hint
from typing import TypeVar

T = TypeVar("T")

_END: ContextVar[float] = ContextVar("end", default=math.inf)
_STRIDE = 256


class OutOfTime(Exception):
    pass


@contextmanager
def limited_to(seconds: float) -> Iterator[None]:
    token = _END.set(time.monotonic() + seconds)
    try:
        yield
    finally:
        _END.reset(token)


def seconds_left() -> float:
    return _END.get() - time.monotonic()


def checkpoint() -> None:
    if time.monotonic() >= _END.get():
        raise OutOfTime


def paced(items: Iterable[T]) -> Iterator[T]:
    """The items, with a checkpoint now and then: for long loops of cheap steps."""
    if length_hint(items, _STRIDE) < _STRIDE:
        checkpoint()
        return iter(items)
    return chain.from_iterable(_batches(iter(items)))


def _batches(items: Iterator[T]) -> Iterator[list[T]]:
    while batch := list(islice(items, _STRIDE)):
        checkpoint()
        yield batch
