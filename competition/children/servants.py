"""A child that stays, and answers one request after another."""

import contextlib
import gc
import math
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from typing import Any, NoReturn

from competition.children import HOME, Gone

WATCH_SECONDS = 1.0


class Servant:
    """Its module calls `serve`. For one thread at a time."""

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
        self._due = math.inf
        threading.Thread(target=self._watch, name="servant", daemon=True).start()

    @property
    def alive(self) -> bool:
        return self._child.poll() is None

    def ask(self, request: object, seconds: float) -> Any:
        """Raises `Gone` if it has died. One that takes longer is killed, which frees its locks."""
        assert self._child.stdin
        assert self._child.stdout
        self._due = time.monotonic() + seconds
        try:
            self._child.stdin.write(pickle.dumps(request))
            self._child.stdin.flush()
            return pickle.load(self._child.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            with contextlib.suppress(OSError), self._child:
                self._child.kill()
            self._child.wait()
            raise Gone from None
        finally:
            self._due = math.inf

    def _watch(self) -> None:
        """A pipe has no timeout on every system, but both of its ends give up on a dead child."""
        while self.alive:
            if time.monotonic() > self._due:
                self._child.kill()
            time.sleep(WATCH_SECONDS)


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
