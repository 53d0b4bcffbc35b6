from concurrent.futures import ThreadPoolExecutor, wait
from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import connection
from django.utils import timezone

from competition import permissions
from competition.models import Claim, Edit
from competition.refusals import Code, Refused
from competition.services.playing import claims
from competition.services.running import rounds
from competition.services.storing import edits
from competition.services.storing.submissions import Submission
from tests.support.packages import round_of, shading


def edit(solver):
    made = Submission(solver.pk, "01", "01", False, uuid4(), shading("#"), None, timezone.now())
    return edits.store([made])[0]


def claim(solver):
    try:
        return claims.make(permissions.access_now(solver)["01"], "01", timezone.now())
    except Refused as refusal:
        return refusal


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("step", "work", "code"),
    [("close", edit, Code.LATE), ("pause", edit, Code.PAUSED), ("close", claim, Code.LATE)],
)
def test_with_a_step_and_later_work_at_once_the_work_does_not_count(install, step, work, code):
    contest = install(round_of(starts_at=timezone.now() - timedelta(minutes=1)))
    solver, organizer = (contest.members.get(user__username=n) for n in ("rival", "organizer"))
    arriving = []

    def elsewhere():
        try:
            return work(solver)
        finally:
            connection.close()

    def after_the_step_has_its_time(execute, sql, *rest):
        if sql.startswith('INSERT INTO "competition_clockstep"'):
            arriving.append(pool.submit(elsewhere))
            wait(arriving, 0.5)
        return execute(sql, *rest)

    with ThreadPoolExecutor(1) as pool, connection.execute_wrapper(after_the_step_has_its_time):
        rounds.ACTIONS[step](contest.rounds.get(), organizer.user)
    assert arriving[0].result().code is code
    assert (Edit.objects.count(), Claim.objects.count()) == (0, 0)
