"""The sockets of one contest on this process, and what each of them may hear."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from competition import permissions
from competition.live import admission, clerks
from competition.live.bulletin import Bulletin
from competition.live.outlook import Outlooks
from competition.live.seat import Seat
from competition.models import Board, Timetable
from competition.models.prepared import Among, Argument, Prepared
from competition.permissions import Access, May
from competition.refusals import Code, Refused
from competition.scoring.clock import END_OF_TIME
from competition.services import courtesy, notices

MAX_SOCKETS_A_PERSON = 20
CURSOR_SECONDS = 3  # a cursor that has moved since need not be repeated with a heartbeat

Seqs = dict[tuple[int | None, int, bool], dict[str, int]]  # by entrant, round, and being a copy


@Prepared
def _boards(entrants: Argument) -> QuerySet[Board, Any]:
    return Board.objects.filter(Among("attempt__entrant", entrants)).values_list(
        "attempt__entrant_id", "attempt__round_id", "is_copy", "puzzle__slug", "seq"
    )


def _seqs(seats: Iterable[Seat]) -> Seqs:
    seqs: Seqs = defaultdict(dict)
    entrant_ids = {pk for seat in seats for pk in seat.member.entrant_ids}
    for entrant_id, round_id, is_copy, slug, seq in _boards(entrant_ids):
        seqs[entrant_id, round_id, is_copy][slug] = seq
    return seqs


def _within(access: Access, seqs: dict[str, int]) -> dict[str, int]:
    return {slug: seq for slug, seq in seqs.items() if access.has(slug)} if access.scope else seqs


def _lapsed(seats: Iterable[Seat]) -> list[Seat]:
    by_ticket = {seat.ticket: seat for seat in seats}
    return [by_ticket[ticket] for ticket in admission.lapsed(by_ticket)] if by_ticket else []


class Room:
    def __init__(self, contest_id: int) -> None:
        self.contest_id = contest_id
        self.seats: set[Seat] = set()
        self._by_entrant: defaultdict[int, set[Seat]] = defaultdict(set)
        self._sockets: Counter[int] = Counter()  # of each member
        self._timetable = Timetable({}, {})
        self._bulletin = Bulletin()
        self._shared_change = self._next_change = END_OF_TIME
        self._alarm: asyncio.TimerHandle | None = None
        self._reading = asyncio.Lock()  # so that an older timetable never replaces a newer one

    async def enter(self, seat: Seat) -> None:
        if self._sockets[seat.member.pk] >= MAX_SOCKETS_A_PERSON:
            raise Refused(
                Code.RATE,
                gettext("A person may have %(most)s sockets open."),
                {"most": MAX_SOCKETS_A_PERSON},
            )
        self.seats.add(seat)
        self._sockets[seat.member.pk] += 1
        for entrant_id in seat.member.entrant_ids:
            self._by_entrant[entrant_id].add(seat)
        if len(self.seats) == 1:
            await self.reload()
        async with self._reading:
            self._review([seat])
            self._tell_news(seat)

    def leave(self, seat: Seat) -> None:
        self._sockets[seat.member.pk] -= seat in self.seats
        self.seats.discard(seat)
        for entrant_id in seat.member.entrant_ids:
            self._by_entrant[entrant_id].discard(seat)

    async def reload(self, *, people: bool = True, news: bool = True) -> None:
        """Read the clocks afresh, and tell each socket what has changed for it."""
        async with self._reading:
            pk, seats = self.contest_id, list(self.seats) if people else []
            timetable, bulletin, lapsed = await clerks.rooms.ask(
                lambda: (Timetable.load(pk), Bulletin.load(pk) if news else None, _lapsed(seats))
            )
            for seat in lapsed:
                seat.dismiss()
            bulletin = bulletin or self._bulletin
            changed = timetable.entrants_unlike(self._timetable)
            everyone = changed is None or bulletin.editions != self._bulletin.editions
            self._timetable, self._bulletin = timetable, bulletin
            if everyone:
                self._review_all()
            else:
                self._review({s for pk in changed or () for s in self._by_entrant.get(pk, ())})

    async def beat(self, seats: Sequence[Seat]) -> None:
        """Make up for any notice that those sockets, or this room, may have missed."""
        # Under overload frames are merely late, and a seq would have everyone fetch their boards.
        told = () if courtesy.swamped() else seats
        seqs, lapsed = await clerks.rooms.ask(lambda: (_seqs(told), _lapsed(seats)))
        for seat in lapsed:
            seat.dismiss()
        self._review(seats, tell_all=True)
        for seat in seats:
            boards, copies = (
                {
                    slug: _within(
                        a,
                        seqs[seat.member.entrant_id_in(a.round), a.round.pk, right is May.USE_COPY],
                    )
                    for slug, a in seat.outlook.accesses.items()
                    if right in a.may
                }
                for right in (May.SEE_OWN_BOARD, May.USE_COPY)
            )
            news = self._bulletin.news_for(seat.audiences)
            seat.tell({"type": "heartbeat", "boards": boards, "copies": copies, "news": news})
        lately = time.monotonic() - CURSOR_SECONDS
        self._announce_cursors([s for s in seats if s.pointed_at < lately and s in self.seats])

    def sync(self, seat: Seat) -> None:
        self._review([seat], tell_all=True)

    def access(self, seat: Seat, round_slug: str) -> Access:
        """Its member and entrant may be those of another, who has the same rights."""
        self.catch_up()
        return permissions.pick(seat.outlook.accesses, round_slug)

    def deliver(self, frame: notices.Frame) -> None:
        """Call `catch_up` first."""
        for seat in self._by_entrant.get(frame["entrant"], ()):
            if seat.id != frame["sender"] and self._may(seat, frame):
                seat.push(frame["text"])

    def spread(self, notice: notices.Stamped) -> None:
        self._bulletin.take(notice)
        audiences = set(notice["audiences"])
        for seat in self.seats:
            if not audiences.isdisjoint(seat.audiences):
                self._tell_news(seat)

    def call_roll(self, entrant_id: int) -> None:
        self._announce_cursors(self._by_entrant.get(entrant_id, ()))

    def catch_up(self) -> None:
        """A set start or a deadline holds from its very moment, even if the alarm is late."""
        if self._next_change <= timezone.now():
            self._ring()

    def _tell_news(self, seat: Seat) -> None:
        if news := self._bulletin.news_for(seat.audiences):
            seat.tell({"type": "news", "news": news})

    def _may(self, seat: Seat, frame: notices.Frame) -> bool:
        access = seat.outlook.accesses.get(frame["round"])
        if access is None or frame["right"] not in access.may:
            return False
        if access.scope is None:
            return True
        if "puzzle" in frame:
            return access.has(frame["puzzle"])
        return frame.get("room", "") in ("", access.room)

    def _announce_cursors(self, seats: Collection[Seat]) -> None:
        for seat in seats:
            if seat.cursor and self._may(seat, seat.cursor):
                notices.publish_cursor(seat.cursor)

    def _ring(self) -> None:
        now = timezone.now()
        if self._shared_change <= now:
            self._review_all()
        else:
            self._review([seat for seat in self.seats if seat.outlook.changes_at <= now])
            self._set_alarm()

    def _review_all(self) -> None:
        self._shared_change = self._timetable.next_shared_change(timezone.now()) or END_OF_TIME
        self._review(self.seats)
        self._set_alarm()

    def _set_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        own = (seat.outlook.changes_at for seat in self.seats)
        self._next_change = min([self._shared_change, *own])
        if self._next_change < END_OF_TIME:
            delay = (self._next_change - timezone.now()).total_seconds()
            self._alarm = asyncio.get_running_loop().call_later(max(delay, 0.001), self._ring)

    def _review(self, seats: Collection[Seat], *, tell_all: bool = False) -> None:
        outlooks = Outlooks(self._timetable, self._bulletin.editions, timezone.now())
        for seat in seats:
            told, seat.outlook = seat.outlook.outlines, outlooks.of(seat.member)
            for slug, frame in seat.outlook.frames.items():
                if tell_all or seat.outlook.outlines[slug] != told.get(slug):
                    seat.push(frame)
        if any(seat.outlook.changes_at < self._next_change for seat in seats):
            self._set_alarm()
