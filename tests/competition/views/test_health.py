import uuid

from competition.models import Board
from competition.services.monitoring import workers
from competition.services.storing import edits
from competition.services.storing.submissions import Submission
from competition.services.verdicts import grading
from tests.support.judging import Court


def test_a_queue_is_unwell_with_no_worker_or_with_old_work(install, client):
    def grading_check():
        plain, strict = client.get("/healthz"), client.get("/healthz?strict")
        assert plain.status_code == 200
        return strict.status_code, plain.json()["status"], plain.json()["checks"]["grading"]

    court = Court(install(), ago=10)
    assert grading_check() == (503, "degraded", "has no worker")
    workers.beat("one", ["grading", "solving"])
    assert grading_check() == (200, "ok", "ok")
    place = (court.member("rival").pk, "01", "01", False)
    edits.store([Submission(*place, uuid.uuid4(), [], None, court.at(60))])
    assert grading_check() == (503, "degraded", "is slow")
    assert client.get("/healthz").json()["queue_seconds"]["grading"] >= 540
    grading.grade([Board.objects.get().pk])
    assert grading_check() == (200, "ok", "ok")
