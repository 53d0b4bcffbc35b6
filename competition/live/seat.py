"""One open socket, as the hub knows it."""

import asyncio
import json
import secrets
from collections.abc import Mapping
from typing import Any

from django.utils import translation

from competition.live.admission import Ticket
from competition.live.outlook import Outlook
from competition.live.wire import Wire
from competition.refusals import Refused
from competition.services import notices

MAX_UNSENT = 2 * 1024**2  # characters


class Seat:
    """`wire` is there when the server is our own."""

    def __init__(self, ticket: Ticket, wire: Wire | None = None) -> None:
        self.id = secrets.token_hex(8)
        self.ticket = ticket
        self.member = ticket.member
        self.audiences = notices.audiences_of(ticket.member)
        self.outlook = Outlook()
        self.cursor: notices.Frame | None = None
        self.pointed_at = 0.0  # when teammates last heard of the cursor
        self.orders = 0  # fetches that await their answer
        self.outbox: asyncio.Queue[str | None] = asyncio.Queue()  # None closes the socket
        self.unsent = 0  # in the outbox, or being taken from it
        self.dismissed = False
        self._wire = wire

    def push(self, text: str) -> None:
        """Never waits. A client too slow to keep up is dropped, and catches up on its return."""
        if self.dismissed or (self._wire and not self.unsent and self._wire.write(text)):
            return
        if self.unsent > MAX_UNSENT:
            self.dismiss()
            if self._wire:
                self._wire.hang_up()
        else:
            self.unsent += len(text)
            self.outbox.put_nowait(text)

    def tell(self, frame: Mapping[str, Any]) -> None:
        self.push(json.dumps(frame))

    def refuse(self, key: object, refusal: Refused) -> None:
        key = key if isinstance(key, str) and len(key) <= 50 else None
        with translation.override(self.ticket.language):
            reason = refusal.translated()
        self.tell({"type": "refused", "id": key, "code": refusal.code, "reason": reason})

    def dismiss(self) -> None:
        self.dismissed = True
        while not self.outbox.empty():
            self.outbox.get_nowait()
        self.outbox.put_nowait(None)
