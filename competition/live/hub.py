"""The one listener of a process: it hears notices, and keeps its rooms up to date."""

import asyncio
import contextlib
import contextvars
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Sequence

from channels.db import database_sync_to_async
from channels.layers import get_channel_layer

from competition.live.counter import Counter
from competition.live.room import Room
from competition.services import notices
from competition.services.running import presence

HEARTBEAT_SECONDS = 5
SEATS_A_BEAT = 40

logger = logging.getLogger(__name__)


class Hub:
    def __init__(self) -> None:
        self._rooms: dict[int, Room] = {}
        self._process = secrets.token_hex(16)
        self._tasks: list[asyncio.Task[None]] = []
        self._channel = ""
        self._came_or_went = asyncio.Event()
        self._heard: list[notices.Notice] = []
        self._has_heard = asyncio.Event()
        self._beat_due = 0.0
        self.counter = Counter()

    async def start(self) -> None:
        if self._tasks:
            return
        notices.listen(asyncio.get_running_loop(), self._hear)
        self._beat_due = time.monotonic() + HEARTBEAT_SECONDS
        jobs = (
            self._listen,
            self._pass_on,
            self._beat,
            self._report_presence,
            self.counter.serve_next,
        )
        # In a context of their own: that of the request which starts them will end.
        self._tasks = [
            asyncio.create_task(_forever(job), context=contextvars.Context()) for job in jobs
        ]

    def room(self, contest_id: int) -> Room:
        if contest_id not in self._rooms:
            self._rooms[contest_id] = Room(contest_id)
        return self._rooms[contest_id]

    def presence_changed(self) -> None:
        self._came_or_went.set()

    async def _join(self) -> None:
        """Membership of a group expires, so this is done again at every heartbeat."""
        layer = get_channel_layer()
        assert layer is not None
        self._channel = self._channel or await layer.new_channel()
        await layer.group_add(notices.GROUP, self._channel)

    async def _listen(self) -> None:
        layer = get_channel_layer()
        assert layer is not None
        await self._join()
        while True:
            self._hear(notices.read(await layer.receive(self._channel)))

    def _hear(self, heard: Sequence[notices.Notice]) -> None:
        if heard:
            self._heard += heard
            self._has_heard.set()

    async def _pass_on(self) -> None:
        """In order. One reading of the database serves all the changes heard before it."""
        await self._has_heard.wait()
        self._has_heard.clear()
        heard, self._heard = self._heard, []
        reloaded = set()
        for each in self._rooms.values():
            each.catch_up()
        for notice in heard:
            contest_id, room = notice["contest"], self._rooms.get(notice["contest"])
            if room is None or not room.seats:
                continue
            if notice["kind"] == "frame":
                room.deliver(notice)
            elif notice["kind"] == "roll-call":
                room.call_roll(notice["entrant"])
            elif notice["kind"] == "news":
                room.spread(notice)
            elif (contest_id, notice["kind"]) not in reloaded:
                reloaded.add((contest_id, notice["kind"]))
                everything = notice["kind"] == "changed"
                await room.reload(people=everything, news=everything)

    async def _beat(self) -> None:
        """A few sockets at a time, spread over the interval: all at once would hold up edits."""
        await asyncio.sleep(self._beat_due - time.monotonic())
        began = time.monotonic()
        self._beat_due = began + HEARTBEAT_SECONDS
        turns = []
        for room in [room for room in self._rooms.values() if room.seats]:
            await room.reload(people=False)
            seats = sorted(room.seats, key=lambda seat: (seat.member.team_id or 0, seat.member.pk))
            turns += [
                (room, seats[n : n + SEATS_A_BEAT]) for n in range(0, len(seats), SEATS_A_BEAT)
            ]
        pause = min(0.1, HEARTBEAT_SECONDS / (len(turns) + 1))
        for number, (room, seats) in enumerate(turns):
            await asyncio.sleep(began + number * pause - time.monotonic())
            await room.beat(seats)
        await self._join()

    async def _report_presence(self) -> None:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._came_or_went.wait(), HEARTBEAT_SECONDS)
        members = {seat.member.pk for room in self._rooms.values() for seat in room.seats}
        if members or self._came_or_went.is_set():
            self._came_or_went.clear()
            await database_sync_to_async(presence.report)(self._process, members)
            await asyncio.sleep(0.5)  # a hall that connects at once causes few writes


async def _forever(job: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await job()
        except Exception:
            logger.exception("%s failed, and will run again", job.__name__)
            await asyncio.sleep(1)


hub = Hub()
