"""The frames that a client sends."""

import asyncio
import contextlib
import logging
import re
import time
from datetime import datetime
from typing import Any

from channels.db import database_sync_to_async
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import DatabaseError
from django.utils import timezone
from django.utils.translation import gettext

from competition import permissions
from competition.live import counter, door, wire
from competition.live.hub import hub
from competition.live.seat import Seat
from competition.models import SLUG
from competition.permissions import Access, May
from competition.refusals import Code, Refused
from competition.services import notices, rates, restorations
from competition.services.playing import chat
from competition.services.storing import committer
from competition.services.storing.submissions import Submission, read_edit, read_json, read_key

DISMISSED = 4000  # the close code that asks a client to connect afresh
FRAMES_A_TURN = 20  # before a socket with many waiting lets the others go first
BOARDS_COST = 10  # a fetch of all boards counts as that many frames
CONNECTION_COST = 50

_SLUG = re.compile(SLUG)
_PLACE = re.compile(r"[!-~]{1,50}")
_ACTS = ("start", "check", "hand_in", "finish")
_SAYINGS = ("ask", "last_call", "over", "agree", "object", "saved")

Content = dict[str, Any]

logger = logging.getLogger(__name__)


def _name(content: Content, field: str, form: re.Pattern[str] = _SLUG) -> str:
    value = content.get(field)
    if not isinstance(value, str) or not form.fullmatch(value):
        raise Refused(Code.MALFORMED, f"`{field}` must be the name of a {field}, as text.")
    return value


def _one_of(content: Content, field: str, choices: tuple[str, ...]) -> str:
    if content.get(field) not in choices:
        raise Refused(Code.MALFORMED, f"`{field}` must be one of {', '.join(choices)}.")
    return str(content[field])


class ContestConsumer(AsyncWebsocketConsumer):
    channel_layer_alias = None  # type: ignore[assignment]  # the hub listens for everyone
    writer: asyncio.Task[None] | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels' own loop makes a task, and hops to the database's thread, for every frame."""
        self.scope, self.base_send = scope, send
        try:
            with contextlib.suppress(StopConsumer):
                while True:
                    for _ in range(FRAMES_A_TURN):
                        await self.dispatch(await receive())
                    await asyncio.sleep(0)
        finally:
            if self.writer:
                self.writer.cancel()
                self._leave()

    async def dispatch(self, message: Content) -> None:
        await getattr(self, message["type"].replace(".", "_"))(message)

    async def connect(self) -> None:
        scope: Content = dict(self.scope)
        ticket = await door.ticket_for(scope, scope["url_route"]["kwargs"]["contest"])
        if ticket is None:
            await self.close()
            return
        self.seat = Seat(ticket, scope.get("extensions", {}).get(wire.EXTENSION, {}).get("wire"))
        self.frames, self.messages = rates.frames_of(ticket.member.pk), rates.for_chat()
        self.room = hub.room(self.seat.member.contest_id)
        self.writer = asyncio.create_task(self._write())
        self.seat.tell({"type": "hello", "person": self.seat.member.user_id})
        try:
            self.frames.spend(CONNECTION_COST)
            await self.room.enter(self.seat)
        except Refused as refusal:
            self.seat.refuse(None, refusal)
            self.seat.outbox.put_nowait(None)
            self.seat.dismissed = True
        hub.presence_changed()

    def _leave(self) -> None:
        self.room.leave(self.seat)
        hub.presence_changed()
        if cursor := self.seat.cursor:
            left = {"type": "left", "socket": self.seat.id}
            notices.publish([notices.reworded(cursor, left)])

    async def _write(self) -> None:
        try:
            await self.accept()
            while (text := await self.seat.outbox.get()) is not None:
                await self.send(text)
                self.seat.unsent -= len(text)
            await self.close(DISMISSED)
        except (OSError, RuntimeError):  # how servers say that the client has gone
            self.seat.dismiss()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        arrived_at, content = timezone.now(), None
        if self.writer is None or self.seat.dismissed:
            return
        try:
            data = text_data or bytes_data or ""
            try:
                content = read_json(data)
            finally:
                self.frames.spend(max(1, len(data) / rates.BYTES_A_FRAME))
            if not isinstance(content, dict):
                raise Refused(Code.MALFORMED, gettext("A frame must be a JSON object."))
            match content.get("type"):
                case "edit":
                    self._edit(content, arrived_at)
                case "cursor":
                    self._cursor(content)
                case "ping":
                    self._ping(content)
                case "vote":
                    self._vote(content)
                case "chat":
                    await self._chat(content)
                case "fetch":
                    self._fetch(content)
                case "sync":
                    self.room.sync(self.seat)
                case _:
                    types = "edit, cursor, ping, vote, chat, fetch or sync"
                    raise Refused(Code.MALFORMED, f"`type` must be {types}.")
        except Refused as refusal:
            self.seat.refuse(content.get("id") if isinstance(content, dict) else None, refusal)

    def _fetch(self, content: Content) -> None:
        key, what = content.get("id"), _one_of(content, "what", tuple(counter.WARES))
        if not isinstance(key, str) or len(key) > 50:
            raise Refused(Code.MALFORMED, "`id` must be text of up to 50 characters.")
        puzzle = _name(content, "puzzle") if what == "puzzle" else None
        if what == "boards":
            self.frames.spend(BOARDS_COST - 1)
        hub.counter.order(counter.Order(self.seat, key, _name(content, "round"), what, puzzle))

    def _edit(self, content: Content, arrived_at: datetime) -> None:
        key, marks, base = read_edit(content)
        submission = Submission(
            member_id=self.seat.member.pk,
            round=_name(content, "round"),
            puzzle=_name(content, "puzzle"),
            is_copy=content.get("copy") is True,
            key=key,
            marks=marks,
            base=base,
            arrived_at=arrived_at,
            socket=self.seat.id,
            browser=self.seat.ticket.browser,
            restored_at=self.seat.ticket.restored_at,
        )
        loop, seat, sent_as = asyncio.get_running_loop(), self.seat, content["id"]
        cursor = notices.recall_cursor(seat.id)

        def reply(answer: committer.Answer) -> None:
            if cursor and cursor is seat.cursor and seat in self.room.seats:
                notices.publish_cursor(cursor)
            if isinstance(answer, Refused):
                seat.refuse(sent_as, answer)
            else:
                seat.tell({"type": "ack", "id": sent_as, **answer.as_json()})

        committer.submit_from(loop, submission, reply)

    def _pointing(self, content: Content, access: Access, **fields: object) -> notices.Frame:
        user = self.seat.member.user
        frame = {"type": content["type"], "round": access.round.slug, **fields}
        frame |= {"person": user.pk, "by": user.name}
        team = self.seat.member.entrant_id_in(access.round)
        assert team is not None
        return {**notices.frame(access, May.TALK, frame, self.seat.id), "entrant": team}

    def _talking_in(self, content: Content) -> Access:
        access = self.room.access(self.seat, _name(content, "round"))
        access.require(May.TALK)
        return access

    def _cursor(self, content: Content) -> None:
        access = self._talking_in(content)
        puzzle = None if content.get("puzzle") is None else _name(content, "puzzle")
        place = None if content.get("place") is None else _name(content, "place", _PLACE)
        cursor = self._pointing(content, access, socket=self.seat.id, puzzle=puzzle, place=place)
        notices.publish_cursor(cursor)
        if self.seat.cursor is None:
            contest, entrant = cursor["contest"], cursor["entrant"]
            notices.publish([notices.RollCall(kind="roll-call", contest=contest, entrant=entrant)])
        self.seat.cursor, self.seat.pointed_at = cursor, time.monotonic()

    def _ping(self, content: Content) -> None:
        access = self._talking_in(content)
        puzzle, place = _name(content, "puzzle"), _name(content, "place", _PLACE)
        notices.publish([self._pointing(content, access, puzzle=puzzle, place=place)])

    def _vote(self, content: Content) -> None:
        """The pages count votes and keep the time. The server only passes them on."""
        access = self._talking_in(content)
        fields = {
            "id": str(read_key(content)),
            "act": _one_of(content, "act", _ACTS),
            "say": _one_of(content, "say", _SAYINGS),
            "puzzle": None if content.get("puzzle") is None else _name(content, "puzzle"),
        }
        notices.publish([self._pointing(content, access, **fields)])

    async def _chat(self, content: Content) -> None:
        slug, key = _name(content, "round"), read_key(content)
        self.messages.spend()

        def say() -> None:
            if restorations.latest() != self.seat.ticket.restored_at:
                raise restorations.refusal()
            access = permissions.pick(permissions.access_now(self.seat.member), slug)
            chat.say(access, key, content.get("text"))

        try:
            await database_sync_to_async(say)()
        except DatabaseError:
            logger.exception("A chat message could not be stored")
            raise Refused(
                Code.RETRY, gettext("The message could not be stored. Send it again.")
            ) from None
