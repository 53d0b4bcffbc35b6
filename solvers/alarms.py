"""Calls that are made at a set time, unless they are called off.

One thread makes them all, since starting a timer for each would cost a tenth of a typical solve.
"""

import os
import threading
import time
from collections.abc import Callable

_DOZE = 0.5  # seconds between looks when nothing is due sooner; the thread ends at an idle one


class Alarms:
    def __init__(self) -> None:
        self._reset()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._reset)

    def _reset(self) -> None:
        self._lock = threading.Condition()
        self._due: dict[Callable[[], None], float] = {}
        self._watched = False

    def set(self, ring: Callable[[], None], seconds: float) -> None:
        with self._lock:
            if not self._watched:
                threading.Thread(target=self._watch, name="solver alarms", daemon=True).start()
                self._watched = True
            self._due[ring] = time.monotonic() + seconds
            if seconds < _DOZE:
                self._lock.notify()

    def cancel(self, ring: Callable[[], None]) -> None:
        """Once this returns, the call is neither under way nor to come."""
        with self._lock:
            self._due.pop(ring, None)

    def _watch(self) -> None:
        with self._lock:
            while True:
                left = [when - time.monotonic() for when in self._due.copy().values()]
                self._lock.wait(min([_DOZE, *left]))
                if not self._due:
                    self._watched = False
                    return
                self._ring_what_is_due()

    def _ring_what_is_due(self) -> None:
        # A copy, since collecting an abandoned search cancels its alarm, on whatever thread.
        for ring, when in self._due.copy().items():
            if when <= time.monotonic() and self._due.pop(ring, None) is not None:
                ring()


ALARMS = Alarms()
