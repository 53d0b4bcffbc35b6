"""Heavy work happens in a child process, where it cannot hold up the one that serves solvers."""

import contextlib
import gc
import os
import pickle
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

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
    """The child ended before it had answered."""


class Servant:
    """A child that stays, and answers one request after another. Its module calls `serve`."""

    def __init__(self, module: str) -> None:
        from django.conf import settings

        self._child = subprocess.Popen(
            [sys.executable, "-m", module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PUZZLEHALL_DATA": str(settings.DATA_FOLDER)},
            cwd=HOME,
            process_group=0 if os.name == "posix" else None,  # it ends with its input, not Ctrl+C
        )

    @property
    def alive(self) -> bool:
        return self._child.poll() is None

    def ask(self, request: object) -> Any:
        assert self._child.stdin
        assert self._child.stdout
        try:
            self._child.stdin.write(pickle.dumps(request))
            self._child.stdin.flush()
            return pickle.load(self._child.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            with contextlib.suppress(OSError), self._child:
                self._child.kill()
            self._child.wait()
            raise Gone from None


def set_up_django() -> None:
    """For a servant to call before it imports what it needs."""
    import django

    os.environ["DJANGO_SETTINGS_MODULE"] = "competition.settings"
    gc.disable()
    django.setup()


def serve(answer: Callable[[Any], object]) -> NoReturn:
    """Ends with the parent, and at once: a usual exit would wait for the pool of connections."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 1000)
    gc.enable()
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    while True:
        try:
            request = pickle.load(sys.stdin.buffer)
        except (EOFError, pickle.UnpicklingError):
            os._exit(0)
        reply = pickle.dumps(answer(request))
        try:
            replies.write(reply)
            replies.flush()
        except OSError:
            os._exit(0)


def give_way() -> None:
    """For the child to call first: it takes a low priority, and a limit on its memory."""
    if sys.platform != "win32":
        import resource

        os.nice(10)
        with contextlib.suppress(ValueError, OSError):  # macOS refuses; so does a lower limit
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
