"""Requests take turns. Django starts a thread for each, and a crowd's would stifle sockets."""

import asyncio
from collections import deque
from collections.abc import Callable, Hashable
from typing import Any

from competition.services.rates import network_of

AT_ONCE = 3
TURN_SECONDS = 0.5  # a request that takes longer, such as for a PDF, goes on without its turn
MAX_WAITING = 1000  # of one sender
SENDERS_AN_ADDRESS = 64


def sender(scope: dict[str, Any]) -> Hashable:
    """A school's people share an address. But no credentials are checked yet, so whoever makes
    up new ones for each request must not get a line for each."""
    headers, address = dict(scope["headers"]), (scope.get("client") or [""])[0]
    credentials = headers.get(b"authorization") or headers.get(b"cookie")
    return network_of(address), hash(credentials) % SENDERS_AN_ADDRESS


class Gate:
    """Senders are served in rotation, so one who sends many delays the others by only one."""

    def __init__(self, at_once: int = AT_ONCE, max_waiting: int = MAX_WAITING) -> None:
        self._free, self._max_waiting = at_once, max_waiting
        self._lines: dict[Hashable, deque[asyncio.Future[bool]]] = {}

    async def turn(self, sender: Hashable, patience: float) -> Callable[[], None] | None:
        """Gives the function that ends the turn, or None if none came in time."""
        loop = asyncio.get_running_loop()
        if self._free:
            self._free -= 1
        elif not await self._wait(sender, patience):
            return None

        def end() -> None:
            if not ended:
                ended.append(True)
                lapse.cancel()
                self._pass_on()

        ended: list[bool] = []
        lapse = loop.call_later(TURN_SECONDS, end)
        return end

    async def _wait(self, sender: Hashable, patience: float) -> bool:
        line, loop = self._lines.setdefault(sender, deque()), asyncio.get_running_loop()
        if len(line) >= self._max_waiting:
            return False
        called: asyncio.Future[bool] = loop.create_future()
        line.append(called)
        timer = loop.call_later(
            patience, lambda: None if called.done() else called.set_result(False)
        )
        try:
            return await called
        except asyncio.CancelledError:
            if not called.cancelled() and called.result():  # its turn had just come
                self._pass_on()
            raise
        finally:
            timer.cancel()

    def _pass_on(self) -> None:
        while self._lines:
            sender = next(iter(self._lines))
            line = self._lines.pop(sender)
            called = line.popleft()
            if line:
                self._lines[sender] = line
            if not called.done():
                called.set_result(True)
                return
        self._free += 1
