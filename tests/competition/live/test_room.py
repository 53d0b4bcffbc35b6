import asyncio
import json

import pytest

from competition.live import admission
from competition.live.room import Room
from competition.live.seat import Seat
from competition.models import Credential
from competition.services import courtesy
from competition.services.enrolling import accounts
from tests.support.judging import Court
from tests.support.packages import shading


@pytest.mark.django_db(transaction=True)
def test_a_crowd_that_swamps_the_server_empties_heartbeats_and_one_flood_does_not(
    install, monkeypatch
):
    court = Court(install(), ago=5, proved=False)
    court.write("rival", "01", shading("#"))
    [token] = accounts.issue([court.member("rival").user], Credential.Kind.TOKEN)
    scope = {"headers": [(b"authorization", f"Token {token}".encode())]}
    seat, room = Seat(admission.admit(scope, court.contest.slug)), Room(court.contest.pk)
    for name in ("_busy_until", "_swamped_until"):
        monkeypatch.setattr(courtesy, name, 0.0)

    async def story():
        await room.enter(seat)
        for senders in ([1] * 2000, range(courtesy.SWAMPED_BATCH)):
            courtesy.note_batch(senders)
            await room.beat([seat])

    asyncio.run(story())
    frames = [json.loads(seat.outbox.get_nowait()) for _ in range(seat.outbox.qsize())]
    beats = [frame["boards"] for frame in frames if frame["type"] == "heartbeat"]
    assert beats == [{"01": {"01": 1}}, {"01": {}}]
