import uuid
from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from competition import permissions
from competition.models import Board, Edit, LateEdit, Verdict
from competition.refusals import Code
from competition.services import restorations
from competition.services.playing import attempts
from competition.services.results import standings
from competition.services.running import progress, rounds
from competition.services.storing import committer, edits, slates
from competition.services.storing.submissions import Ack, Submission
from competition.services.verdicts import grading
from tests.support.packages import ROSTER, STAIRS, round_of, shading

START = timezone.now() - timedelta(hours=1)
DEADLINE = START + timedelta(minutes=30)
MILLISECOND = timedelta(milliseconds=1)


@pytest.fixture
def contest(install):
    """Its round ended half an hour ago, so every edit here is processed late."""
    return install(round_of(starts_at=START))


def member(contest, username):
    return contest.members.get(user__username=username)


def edit(contest, marks, at, username="teammate1"):
    author = member(contest, username).pk
    return Submission(author, "01", "01", False, uuid.uuid4(), marks, None, at)


def herons(contest):
    seen = standings.seen_by(member(contest, "judge"), "teams")
    return seen.pending, next(row.score.total for row in seen.rows if row.score.name == "Herons")


def test_the_time_of_arrival_decides_and_a_late_edit_is_kept_as_evidence(contest):
    moments = [START - MILLISECOND, START, DEADLINE - MILLISECOND, DEADLINE]
    early, first, last, late = edits.store([edit(contest, shading("#"), at) for at in moments])
    assert (early.code, first, last, late.code) == (Code.WAITING, Ack(1, []), Ack(2, []), Code.LATE)
    assert [kept.arrived_at for kept in LateEdit.objects.all()] == [DEADLINE]


def test_an_edit_that_arrived_before_finished_counts_though_stored_after_it(install):
    contest = install(round_of(starts_at=START, minutes=120))
    before = edit(contest, shading(*STAIRS), timezone.now(), "teammate2")
    attempts.finish(permissions.access_now(member(contest, "teammate1"))["01"], timezone.now())
    taken, refused = edits.store([before, edit(contest, shading("."), timezone.now())])
    assert (taken, refused.code) == (Ack(1, []), Code.LATE)


def test_a_board_that_moves_on_after_grading_is_pending_again(contest):
    edits.store([edit(contest, shading(*STAIRS)[:-1], START)])
    board = Board.objects.get()
    grading.grade([board.pk])
    assert herons(contest) == (0, 0)
    edits.store([edit(contest, shading(*STAIRS)[-1:], DEADLINE - MILLISECOND)])
    assert herons(contest) == (1, 0)
    grading.grade([board.pk])
    grading.grade([board.pk])
    assert herons(contest) == (0, 10)
    assert list(Verdict.objects.order_by("seq").values_list("seq", "blanks")) == [(1, 1), (2, 0)]


def test_an_edit_that_breaks_its_batch_fails_alone(contest):
    batch = [edit(contest, shading("#"), START) for _ in range(5)]
    batch[2] = edit(contest, shading("#"), "not a time")
    answers = committer.commit(batch)
    assert answers.pop(2).code is Code.RETRY
    assert [answer.seq for answer in answers] == [1, 2, 3, 4]


@pytest.mark.django_db(transaction=True)
def test_after_a_database_error_senders_are_told_to_retry_and_the_retry_works(contest):
    def fail_on_insert(execute, sql, *rest):
        if sql.startswith('INSERT INTO "competition_edit"'):
            raise OperationalError("disk I/O error")
        return execute(sql, *rest)

    batch = [edit(contest, shading("#"), START)]
    with connection.execute_wrapper(fail_on_insert):
        assert committer.commit(batch)[0].code is Code.RETRY
    assert not Edit.objects.exists()
    assert committer.commit(batch) == [Ack(1, [])]


def test_a_batch_the_standings_and_progress_take_as_many_queries_for_3_teams_as_for_500(install):
    def queries(teams):
        names = [f"team{number}" for number in range(teams)]
        roster = ROSTER + "".join(f"{name},{name},{name},solver\n" for name in names)
        contest = install(round_of(starts_at=START), roster=roster)
        first, second = ([edit(contest, shading("#"), START, n) for n in names] for _ in range(2))
        edits.store(first)
        grading.grade(list(Board.objects.values_list("pk", flat=True)))
        judge = member(contest, "judge")
        with CaptureQueriesContext(connection) as captured:
            edits.store(second)
            standings.seen_by(judge, "teams")
            progress.of_round(permissions.access_now(judge)["01"])
        return len(captured)

    assert queries(3) == queries(500)


@pytest.mark.parametrize(
    "nearly_full", [{"seq": slates.MAX_EDITS - 1}, {"written": slates.MAX_MARKS_WRITTEN - 1}]
)
def test_a_full_board_takes_no_more_and_its_last_edit_is_still_known(contest, nearly_full):
    edits.store([edit(contest, shading("#"), START)])
    Board.objects.update(**nearly_full)
    last, more = (edit(contest, shading("#"), START) for _ in range(2))
    [taken] = edits.store([last])
    refused, again, rival = edits.store([more, last, edit(contest, shading("#"), START, "rival")])
    assert (refused.code, again, rival) == (Code.CONFLICT, taken, Ack(1, []))
    assert "100,000 edits" in refused.reason


def test_a_board_keeps_only_so_many_late_edits(contest):
    late = edit(contest, shading("#"), DEADLINE)
    for _ in range(2):
        edits.store([late._replace(key=uuid.uuid4()) for _ in range(150)])
    assert LateEdit.objects.count() == 200


def test_past_its_limit_the_committer_refuses_at_once(contest, monkeypatch):
    monkeypatch.setattr(committer, "start", lambda: None)
    monkeypatch.setattr(committer, "MAX_WAITING", 0)
    assert committer.submit(edit(contest, shading("#"), START)).result(0).code is Code.RETRY


def test_a_socket_from_before_a_restore_writes_nothing(contest):
    restorations.record(START)
    stale = edit(contest, shading("#"), START)._replace(socket="old")
    fresh = stale._replace(restored_at=restorations.latest())
    refused, taken = edits.store([stale, fresh])
    assert (refused.code, taken) == (Code.FORBIDDEN, Ack(1, []))


def test_running_boards_are_graded_in_turn_and_stopped_ones_all_together(install, monkeypatch):
    contest, queued = install(round_of(starts_at=START, minutes=120)), []
    monkeypatch.setattr(grading, "RUNNING_BOARDS_A_SWEEP", 1)
    monkeypatch.setattr(grading.app, "send_task", lambda _, given, **__: queued.extend(*given))

    def sweep():
        queued.clear()
        grading.queue_pending()
        grading.grade(queued)
        return sorted(queued)

    swept = []
    for _ in range(4):
        edits.store([edit(contest, shading("#"), START, name) for name in ("teammate1", "rival")])
        swept += sweep()
    both = sorted(Board.objects.values_list("pk", flat=True))
    assert swept == both * 2
    edits.store([edit(contest, shading("#"), START, name) for name in ("teammate1", "rival")])
    rounds.close(contest.rounds.get(), member(contest, "organizer").user)
    assert sweep() == both
