"""Heavy work happens in a child process, where it cannot hold up the one that serves solvers."""

import contextlib
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

HOME = Path(__file__).resolve().parents[2]  # from where `python -m` finds this very package
MEMORY_BYTES = 4 * 1024**3
ASKING_SECONDS = 2.0
_PROGRESS = re.compile(rb"^progress (\d+)%", re.MULTILINE)


class Interrupted(Exception):
    """The child was stopped for something more pressing."""


def run(
    module: str,
    *arguments: str,
    given: bytes = b"",
    seconds: float,
    until: Callable[[], bool] = lambda: False,
    on_progress: Callable[[int], None] = lambda percent: None,
) -> bytes:
    """What the module prints. Raises `SubprocessError` if it fails or runs out of time.

    `until` is asked now and then whether to stop it with `Interrupted`. As often,
    `on_progress` gets the latest of what the child has told with `tell_progress`.
    """
    command = [sys.executable, "-m", module, *arguments]
    deadline = time.monotonic() + seconds
    # From a file, since `communicate` does not go on writing to a pipe after a timeout.
    with tempfile.TemporaryFile() as source:
        source.write(given)
        source.seek(0)
        child = subprocess.Popen(
            command,
            stdin=source,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=HOME,
            start_new_session=os.name == "posix",  # Ctrl+C must not pass for its own failure
        )
    with child:
        try:
            while (left := deadline - time.monotonic()) > 0:
                try:
                    output, errors = child.communicate(timeout=min(left, ASKING_SECONDS))
                except subprocess.TimeoutExpired as unfinished:
                    if told := _PROGRESS.findall(unfinished.stderr or b""):
                        on_progress(int(told[-1]))
                else:
                    if child.returncode:
                        raise subprocess.CalledProcessError(child.returncode, command, None, errors)
                    return output
                if until():
                    raise Interrupted
            raise subprocess.TimeoutExpired(command, seconds)
        finally:
            child.kill()


def tell_progress(done: int, steps: int) -> None:
    """For the child to call."""
    sys.stderr.write(f"progress {100 * done // steps}%\n")
    sys.stderr.flush()


class Gone(Exception):
    """The child ended, or ran out of time, before it had answered."""


def give_way() -> None:
    """For the child to call first: it takes a low priority, and a limit on its memory."""
    if sys.platform != "win32":
        import resource

        os.nice(10)
        with contextlib.suppress(ValueError, OSError):  # macOS refuses; so does a lower limit
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
