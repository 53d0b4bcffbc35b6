"""One piece of work for each of many inputs, on every core, with a count of those done."""

import os
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from operator import call
from typing import TypeVar

from django.core.management.base import OutputWrapper

import solvers
from competition.children import forks

T = TypeVar("T")

_LINES = 20  # of progress, where it cannot be redrawn


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def run(
    works: Sequence[Callable[[], T]], jobs: int, progress: OutputWrapper
) -> Iterator[tuple[int, T | solvers.PuzzleError]]:
    """Each result with its index, as soon as it is there. One bad input stops no other."""
    if not works:
        return
    total, stride = len(works), max(1, len(works) // _LINES)
    numbered = [partial(_attempt, index, work) for index, work in enumerate(works)]
    with forks.context().Pool(min(jobs, total), forks.leave_ctrl_c_to_the_parent) as pool:
        for done, result in enumerate(pool.imap_unordered(call, numbered), 1):
            yield result
            if progress.isatty():
                progress.write(f"{done} of {total}", str, "\r" if done < total else "\n")
            elif done % stride == 0 or done == total:
                progress.write(f"{done} of {total}")


def _attempt(index: int, work: Callable[[], T]) -> tuple[int, T | solvers.PuzzleError]:
    try:
        return index, work()
    except solvers.PuzzleError as error:
        return index, error
