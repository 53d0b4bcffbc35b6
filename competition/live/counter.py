"""Answers to `fetch` frames, made for many sockets at once.

At the start every solver wants the same things. Over REST each would cost a thread and a dozen
queries, and here a hundred share them.
"""

import asyncio
import base64
import gzip
import json
import logging
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

import solvers
from competition import permissions
from competition.live import clerks
from competition.live.seat import Seat
from competition.models import Puzzle, Timetable
from competition.permissions import Access, May
from competition.permissions.scopes import HIDDEN
from competition.refusals import Code, Refused
from competition.services import restorations
from competition.services.playing import handouts, versions
from competition.services.storing import boards

MAX_WAITING = 20  # of one socket
BATCH = 200
REST_SECONDS = 0.02  # between batches, so that edits are not kept waiting

Answer = str | Refused  # the text is a frame's last field

logger = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Order:
    seat: Seat
    id: str
    round: str
    what: str
    puzzle: str | None


Asked = Sequence[tuple[Order, Access]]  # all for one thing, in one round


def _body(content: object) -> str:
    return f'"body": {json.dumps(content)}'


@lru_cache(maxsize=64)
def _packed(described: str, grid: solvers.Puzzle) -> str:
    whole = json.dumps(json.loads(described) | dict(handouts.scene(grid)), separators=(",", ":"))
    return f'"gzip": "{base64.b64encode(gzip.compress(whole.encode())).decode()}"'


def _listing(asked: Asked, puzzles: list[Puzzle]) -> Iterator[Answer]:
    return iter([_body({"puzzles": list(map(handouts.listed, puzzles))})] * len(asked))


def _puzzle(asked: Asked, puzzles: list[Puzzle]) -> Iterator[Answer]:
    named: dict[str | None, Puzzle] = {puzzle.slug: puzzle for puzzle in puzzles}
    versions.note_all_seen([(a, named[o.puzzle]) for o, a in asked if o.puzzle in named])
    made: dict[object, str] = {}
    for order, access in asked:
        if puzzle := named.get(order.puzzle):
            if (key := (puzzle.pk, access.may)) not in made:
                described = json.dumps(handouts.described(access, puzzle))
                made[key] = _packed(described, puzzle.definition.load())
            yield made[key]
        elif access.scope:
            yield Refused(Code.FORBIDDEN, HIDDEN)
        else:
            yield Refused(Code.MISSING, gettext("There is no such puzzle in this round."))


def _boards(asked: Asked, puzzles: list[Puzzle]) -> Iterator[Answer]:
    owners = [access.own_entrant_id(May.SEE_OWN_BOARD) for _, access in asked]
    found, made = boards.of_entrants(asked[0][1].round, set(owners)), {}
    blank = boards.Position(0, solvers.Marks([])).as_json()
    for owner in set(owners):
        own = {pk: position.as_json() for pk, position in found[owner].items()}
        made[owner] = _body({"boards": {p.slug: own.get(p.pk, blank) for p in puzzles}})
    return (made[owner] for owner in owners)


def _attempt(asked: Asked, puzzles: list[Puzzle]) -> Iterator[Answer]:
    askers = [(access, order.seat.ticket.browser) for order, access in asked]
    return map(_body, handouts.attempts(asked[0][1].round, puzzles, askers))


WARES: dict[str, tuple[May, Callable[[Asked, list[Puzzle]], Iterator[Answer]]]] = {
    "puzzles": (May.SEE_PUZZLES, _listing),
    "puzzle": (May.SEE_PUZZLES, _puzzle),
    "boards": (May.SEE_OWN_BOARD, _boards),
    "attempt": (May.SEE_OWN_BOARD, _attempt),
}


def serve(orders: Sequence[Order]) -> dict[Order, Answer]:
    """Rights are read from the database, as for a request."""
    members = [order.seat.member for order in orders]
    entrant_ids = {pk for member in members for pk in member.entrant_ids}
    timetables = {pk: Timetable.load(pk, entrant_ids) for pk in {m.contest_id for m in members}}
    now, restored_at, answers = timezone.now(), restorations.latest(), dict[Order, Answer]()
    groups, puzzles = defaultdict(list), dict[object, list[Puzzle]]()
    for order, member in zip(orders, members, strict=True):
        try:
            if order.seat.ticket.restored_at != restored_at:
                raise restorations.refusal()
            access = permissions.access_in(order.round, member, timetables[member.contest_id], now)
            access.require(WARES[order.what][0])
        except Refused as refusal:
            answers[order] = refusal
            continue
        part = (access.round.pk, access.scope and access.scope.shown)
        groups[part, order.what].append((order, access))
        if not puzzles.get(part):
            puzzles[part] = list(access.puzzles())
    for (part, what), asked in groups.items():
        made = WARES[what][1](asked, puzzles[part])
        answers.update(zip((order for order, _ in asked), made, strict=True))
    return answers


class Counter:
    def __init__(self) -> None:
        self._line: deque[Order] = deque()
        self._rung = asyncio.Event()

    def order(self, order: Order) -> None:
        if order.seat.orders >= MAX_WAITING:
            raise Refused(
                Code.RATE,
                gettext("At most %(max_waiting)s fetches may wait at once."),
                {"max_waiting": MAX_WAITING},
            )
        order.seat.orders += 1
        self._line.append(order)
        self._rung.set()

    async def serve_next(self) -> None:
        if not self._line:
            self._rung.clear()
            await self._rung.wait()
        orders = [self._line.popleft() for _ in range(min(BATCH, len(self._line)))]
        try:
            answers = await clerks.counter.ask(lambda: serve(orders))
        except Exception:
            logger.exception("%d fetches failed", len(orders))
            answers = dict.fromkeys(
                orders, Refused(Code.RETRY, gettext_lazy("That could not be read just now."))
            )
        for order, answer in answers.items():
            order.seat.orders -= 1
            if isinstance(answer, Refused):
                order.seat.refuse(order.id, answer)
            else:
                order.seat.push(f'{{"type": "fetched", "id": {json.dumps(order.id)}, {answer}}}')
        await asyncio.sleep(REST_SECONDS)
