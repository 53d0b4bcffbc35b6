"""Telling every web process what happened, so that each can tell its own sockets.

Delivery is at most once. Whatever matters is also in the database, which the hubs read again at
each heartbeat.
"""

import asyncio
import json
import logging
from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypedDict

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

from competition.permissions import Access, May

GROUP = "notices"

logger = logging.getLogger(__name__)
_loop: asyncio.AbstractEventLoop | None = None


class ContestChanged(TypedDict):
    """A clock or a member changed, so access must be worked out afresh."""

    kind: Literal["changed"]
    contest: int


class RollCall(TypedDict):
    """A teammate has connected, and would like to hear where the others are."""

    kind: Literal["roll-call"]
    contest: int
    entrant: int


class Frame(TypedDict):
    """For the sockets of an entrant's people, if they have the right at that moment."""

    kind: Literal["frame"]
    contest: int
    entrant: int
    round: str
    right: str
    sender: str  # the socket that caused it, which is left out
    text: str


Notice = ContestChanged | RollCall | Frame


def frame(access: Access, right: May, content: Mapping[str, Any], sender: str = "") -> Frame:
    assert access.entrant_id is not None
    return Frame(
        kind="frame",
        contest=access.member.contest_id,
        entrant=access.entrant_id,
        round=access.round.slug,
        right=right.value,
        sender=sender,
        text=json.dumps(content),
    )


def reworded(earlier: Frame, content: Mapping[str, Any]) -> Frame:
    """Another frame for the same people."""
    return {**earlier, "text": json.dumps(content)}


def use_loop(loop: asyncio.AbstractEventLoop) -> None:
    """Name the loop that listens. The in-memory layer must be used from that loop alone."""
    global _loop
    _loop = loop


async def _send(notices: Sequence[Notice]) -> None:
    try:
        layer = get_channel_layer()
        assert layer is not None
        await layer.group_send(GROUP, {"type": "notices", "notices": list(notices)})
    except Exception:
        logger.exception("Notices were lost; the next heartbeat makes up for them")


def publish(notices: Sequence[Notice]) -> None:
    if not notices:
        return
    if _loop is None:
        async_to_sync(_send)(notices)
    else:
        asyncio.run_coroutine_threadsafe(_send(notices), _loop)


def after_commit(notices: list[Notice]) -> None:
    transaction.on_commit(lambda: publish(notices))


def contest_changed(contest_id: int) -> None:
    after_commit([ContestChanged(kind="changed", contest=contest_id)])
