"""Short work in a child that starts in milliseconds, because the engine is loaded in its parent."""

import multiprocessing
import signal
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from competition import children

T = TypeVar("T")

_ASKING_SECONDS = 0.02
# A child imports the main module anew, which is quick only if what that needs is loaded too.
_LOADED = [
    "competition.cli",
    "pysat.solvers",
    "solvers.preloaded",
    "solvers.editing.advising",
    __name__,
]


def context() -> Any:
    """Not plain forking, which is unsafe in a process with threads."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    multiprocessing.set_forkserver_preload(_LOADED)
    return multiprocessing.get_context("forkserver")


def call(work: Callable[[], T], seconds: float, until: Callable[[], bool]) -> T:
    """Raises `Interrupted` once `until` says so, and `Gone` if the child fails or is too slow."""
    ours, theirs = context().Pipe(duplex=False)
    child = context().Process(target=_answer, args=(work, theirs), daemon=True)
    with ours:
        with theirs:
            child.start()
        deadline = time.monotonic() + seconds
        try:
            while not ours.poll(_ASKING_SECONDS):
                if until():
                    raise children.Interrupted
                if time.monotonic() > deadline:
                    raise children.Gone
            result: T = ours.recv()
        except EOFError:
            raise children.Gone from None
        finally:
            child.kill()
            child.join()
    return result


def leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _answer(work: Callable[[], object], pipe: Connection) -> None:
    leave_ctrl_c_to_the_parent()
    children.give_way()
    pipe.send(work())
