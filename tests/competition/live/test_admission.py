import asyncio
import threading
import uuid

from asgiref.testing import ApplicationCommunicator
from django.db import OperationalError
from django.utils import timezone

from competition.live import admission, consumer
from competition.models import Credential, Edit
from competition.refusals import Code
from competition.services import restorations
from competition.services.enrolling import accounts
from competition.services.storing import edits
from competition.services.storing.submissions import Ack, Submission
from tests.support.judging import Court


def test_a_restore_dismisses_a_socket_whose_person_looks_the_same(install):
    contest = install()
    [token] = accounts.issue([contest.accounts.get(username="rival")], Credential.Kind.TOKEN)
    scope = {"headers": [(b"authorization", f"Token {token}".encode())]}
    earlier = admission.admit(scope, contest.slug)
    assert admission.lapsed([earlier]) == []
    restorations.record(timezone.now())
    assert admission.lapsed([earlier, admission.admit(scope, contest.slug)]) == [earlier]


def test_an_edit_from_a_socket_older_than_a_restore_is_refused_at_once(install):
    """The socket may not have heard yet, and its member's id may now be someone else's."""
    court = Court(install(), ago=1)

    def edit(restored_at):
        place = (court.member("rival").pk, "01", "01", False, uuid.uuid4(), [], None)
        return Submission(*place, timezone.now(), socket="one", restored_at=restored_at)

    restorations.record(timezone.now())
    stale, fresh = edits.store([edit(None), edit(restorations.latest())])
    assert (stale.code, fresh) == (Code.FORBIDDEN, Ack(1, []))
    assert Edit.objects.count() == 1


def test_sockets_that_waited_out_a_database_outage_do_not_stand_before_the_next(monkeypatch):
    back, tried = threading.Event(), []

    def admit(scope, slug):
        tried.append(slug)
        back.wait(2)
        raise OperationalError("gone")

    async def connect(slug):
        scope = {"type": "websocket", "url_route": {"kwargs": {"contest": slug}}}
        socket = ApplicationCommunicator(consumer.ContestConsumer(), scope)
        await socket.send_input({"type": "websocket.connect"})
        try:
            return (await socket.receive_output(5))["type"]
        finally:
            socket.stop()

    async def outage():
        answers = await asyncio.gather(*map(connect, ["first", "second", "third"]))
        back.set()
        return [*answers, await connect("next")]

    monkeypatch.setattr(admission, "admit", admit)
    monkeypatch.setattr(consumer, "DOOR_SECONDS", 0.3)
    assert asyncio.run(outage()) == ["websocket.close"] * 4
    assert tried == ["first", "next"]
