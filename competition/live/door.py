"""Sockets that wait to be admitted. Until then nothing is known of them but their address.

A whole school may share one, so no number of failures closes it. Addresses take turns instead.
"""

import asyncio
from typing import Any

from django.db import OperationalError

from competition.live import admission, clerks
from competition.refusals import Refused
from competition.serving import gate

# A page gives up after 12 s. In a long outage, its tries would pile up ahead of those who return.
PATIENCE_SECONDS = 10
AT_ONCE = 20  # handed to the clerk, who then never waits for a busy loop
MAX_WAITING = 100  # of each of an address's senders

_gate = gate.Gate(AT_ONCE, MAX_WAITING)


async def ticket_for(scope: dict[str, Any], contest_slug: str) -> admission.Ticket | None:
    if not admission.has_credentials(scope):
        return None
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            if not (end_turn := await _gate.turn(gate.sender(scope), PATIENCE_SECONDS)):
                return None
            try:
                return await clerks.door.ask(lambda: admission.admit(scope, contest_slug))
            finally:
                end_turn()
    except (Refused, TimeoutError, OperationalError):
        return None
