"""Several people act at one moment, each on a database connection of their own."""

import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor, wait
from datetime import timedelta
from decimal import Decimal
from functools import partial

import pytest
from django.db import connection, transaction
from django.utils import timezone

import solvers
from competition import permissions
from competition.exchange import packages
from competition.models import AuditEntry, Board, Commission, Dispute, Edit, Ruling, Verdict
from competition.refusals import Code, Refused
from competition.services.building import commissions, contests, groups, programme, proofs
from competition.services.judging import cases, disputes, rulings
from competition.services.playing import attempts
from competition.services.running import extensions, rounds
from competition.services.storing import edits
from competition.services.storing.submissions import Ack, Submission
from competition.services.verdicts import grading
from tests.support.judging import Court
from tests.support.linked import linked_round
from tests.support.packages import STAIRS, TABLE, nonogram, shading, write_package

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(*actions):
    """Each one's result or refusal. They dawdle before writing, so that a missing lock shows."""
    start = threading.Barrier(len(actions))

    def dawdle(execute, sql, *rest):
        if not sql.lstrip().startswith(("SELECT", "SAVEPOINT", "RELEASE")):
            time.sleep(0.03)
        return execute(sql, *rest)

    def act(action):
        try:
            connection.ensure_connection()
            start.wait()
            with connection.execute_wrapper(dawdle):
                return action()
        except Refused as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(act, actions))


def overtaking(first, second, then=lambda: None):
    """The result or refusal of `second`, begun when `first` is done but not yet committed.

    That transaction does `then`, and commits, once `second` waits for a lock or has got through.
    """

    def held_up():
        if connection.vendor == "sqlite":
            return True  # where every transaction waits for the one before
        with connection.cursor() as cursor:
            cursor.execute("SELECT COUNT(*) FROM pg_locks WHERE NOT granted")
            return cursor.fetchone()[0]

    with ThreadPoolExecutor(1) as pool:
        with transaction.atomic():
            first()
            overtaker = pool.submit(at_once, second)
            while not (wait([overtaker], 0.05).done or held_up()):
                pass
            then()
        return overtaker.result()[0]


def refusals(results):
    return [result.code for result in results if isinstance(result, Refused)]


def edit(court, username, marks, puzzle="01", key=None):
    place = (court.member(username).pk, "01", puzzle, False)
    return Submission(*place, key or uuid.uuid4(), marks, None, timezone.now())


def storing(court, username):
    """Stores an edit that arrives when this is called, and gives its answer."""
    return lambda: edits.store([edit(court, username, shading("#"))])[0]


def herons_case(court, username):
    return cases.find(court.access(username), court.access("teammate1").entrant_id, "01")


@pytest.fixture
def running(install):
    return Court(install(), ago=5)


@pytest.fixture
def begun(running):
    """The Herons' rows exist. Making them would order two transactions, even with no lock."""
    storing(running, "teammate1")()
    return running


@pytest.fixture
def over(install):
    court = Court(install())
    court.write("teammate1", "01", shading("##.", "##.", "###"))
    return court


def test_of_two_judges_on_one_case_one_rules_and_the_other_is_told(over):
    views = [herons_case(over, username) for username in ("judge", "organizer")]
    steps = [
        partial(rulings.act, case, "points", "So I find.", case.stamp(), points)
        for case, points in zip(views, (3, 7), strict=True)
    ]
    assert refusals(at_once(*steps)) == [Code.CONFLICT]
    assert over.totals()["Herons"] == Ruling.objects.get().points


def test_a_round_is_published_once_and_no_dispute_slips_past_its_end(over):
    organizer = over.member("organizer").user
    publish = partial(rounds.publish, over.round, organizer)
    assert refusals(at_once(publish, publish, publish)) == [Code.CONFLICT] * 2
    assert AuditEntry.objects.filter(action="round.published").count() == 1

    mates = [herons_case(over, username) for username in ("teammate1", "teammate2")]
    complaints = [partial(disputes.open_on, case, "It is right.") for case in mates]
    results = at_once(*complaints, partial(rounds.finalize, over.round, organizer))
    assert len(refusals(results)) == 2
    assert Dispute.objects.count() == (over.round.finalized_at is None)


def test_five_finishes_against_edits_stop_one_clock_and_every_acknowledged_edit_counts(running):
    access = running.access("teammate1")
    batches = [[edit(running, "teammate2", [mark])] for mark in shading(*STAIRS)[:3]]
    moment = timezone.now()
    batches += [[edit(running, "teammate2", [mark])] for mark in shading(*STAIRS)[3:6]]
    finishes = [partial(attempts.finish, access, moment)] * 5
    results = at_once(*(partial(edits.store, batch) for batch in batches), *finishes)
    answers = [answer for [answer] in results[:6]]
    assert results[6:] == [None] * 5
    assert refusals(answers[:3]) == []
    assert set(refusals(answers)) <= {Code.LATE}
    seqs = sorted(answer.seq for answer in answers if isinstance(answer, Ack))
    assert seqs == list(range(1, Board.objects.get().seq + 1))
    finished_at = Board.objects.get().attempt.finished_at
    assert Edit.objects.filter(arrived_at__lte=finished_at).count() == len(seqs)


def test_committers_that_meet_the_same_new_boards_in_opposite_orders_store_each_edit_once(running):
    batch = [
        edit(running, username, shading("#"), puzzle)
        for username in ("teammate1", "rival", "teammate2")
        for puzzle in ("01", "02")
    ]
    one, other = at_once(partial(edits.store, batch), partial(edits.store, batch[::-1]))
    assert one == other[::-1]
    assert sorted(ack.seq for ack in one) == [1, 1, 1, 1, 2, 2]
    assert Edit.objects.count() == 6


def test_two_workers_and_an_edit_leave_one_verdict_a_state_and_the_right_score(running):
    edits.store([edit(running, "rival", shading(*TABLE), "02"), edit(running, "teammate1", [])])
    ids = list(Board.objects.values_list("pk", flat=True))
    last = partial(edits.store, [edit(running, "teammate2", shading(*STAIRS))])
    at_once(partial(grading.grade, ids), partial(grading.grade, ids[::-1]), last)
    grading.grade(ids)
    assert Verdict.objects.current().count() == 2
    assert running.totals() == {"Herons": 10, "Otters": 2.5}


def test_an_edit_waits_for_another_process_that_writes_on_its_board(begun):
    assert overtaking(storing(begun, "teammate1"), storing(begun, "teammate2")).seq == 3


def test_finished_waits_for_an_edit_that_overtook_it_and_the_edit_counts(begun):
    finish = partial(attempts.finish, begun.access("teammate1"), timezone.now())
    overtaking(storing(begun, "teammate2"), finish)
    assert Board.objects.get().attempt.finished_at == Edit.objects.get(seq=2).arrived_at


def test_a_second_finish_waits_for_the_first_and_does_not_move_it(begun):
    access, moment = begun.access("teammate1"), timezone.now()
    later = partial(attempts.finish, access, moment + timedelta(seconds=1))
    overtaking(partial(attempts.finish, access, moment), later)
    assert Board.objects.get().attempt.finished_at == moment


@pytest.mark.parametrize("step", ["finish", "pause", "close"])
def test_an_edit_is_not_acknowledged_past_a_stop_that_is_being_stored(begun, step):
    if step == "finish":
        stop = partial(attempts.finish, begun.access("teammate1"), timezone.now())
    else:
        stop = partial(rounds.ACTIONS[step], begun.round, begun.member("organizer").user)
    answer = overtaking(stop, storing(begun, "teammate2"))
    assert refusals([answer]) == [Code.PAUSED if step == "pause" else Code.LATE]


def test_a_slow_worker_does_not_put_its_old_verdict_over_a_newer_one(begun):
    def graded():
        marks = solvers.Marks(shading("#"))
        return [(grading.verdict_on(Board.objects.get(), marks), marks)]

    old = graded()
    storing(begun, "teammate2")()
    overtaking(partial(grading.store, graded()), partial(grading.store, old))
    assert Board.objects.get().graded_seq == 2


def test_two_organizers_who_give_the_same_extra_time_give_it_once(running):
    give = partial(extensions.extend_all, running.round, timedelta(minutes=2), "A drill.", None, 0)
    assert refusals([overtaking(give, give)]) == [Code.CONFLICT]


def test_replacing_a_contest_waits_for_a_change_to_its_round_with_no_deadlock(install, tmp_path):
    contest = install()
    member = contest.members.get(user__username="organizer")
    plan = packages.read(write_package(tmp_path, slug=contest.slug)).plan
    overtaking(
        partial(programme.lock_contest, member),
        partial(contests.install, plan, {}, replace=True),
        partial(programme.change_round, permissions.access_now(member)["01"], {"title": "Mine"}),
    )
    assert contest.rounds.get().title == plan.rounds[0].title


def test_a_generated_puzzle_is_dropped_with_its_round_with_no_deadlock(install, monkeypatch):
    member = install().members.get(user__username="organizer")
    access = permissions.access_now(member)["01"]
    member.contest.definitions.update(proof="unique")
    commissions.order(access, "nonogram", None, "easy", count=1, points=Decimal(1))
    monkeypatch.setattr(commissions, "_claim", Commission.objects.get)
    monkeypatch.setattr(commissions, "_generate", lambda *_: [solvers.load(nonogram("#.", "##"))])
    result = overtaking(
        partial(programme.lock_round, access),
        commissions.make_next,
        partial(programme.delete_round, member, access.round.pk),
    )
    assert (result, member.contest.definitions.count()) == (None, 0)


def test_a_proof_and_a_change_to_its_group_never_wait_for_each_other(install):
    court = Court(install(linked_round("symmetries")), proved=False)
    [group] = groups.of(court.round)
    members = groups.linked_with(group.definition)
    found = dict.fromkeys(members, proofs.Proof(solvers.Status.MULTIPLE))

    def relink():
        groups.relink(programme.lock_round(court.access("organizer")), {group.key})

    proving = partial(proofs.store, members, found)
    assert overtaking(relink, proving, then=lambda: contests.tidy(court.contest)) is None
    assert set(court.contest.definitions.exclude(link="").values_list("proof")) == {("",)}


@pytest.mark.skipif(connection.vendor == "sqlite", reason="it has one level of isolation")
def test_a_transaction_sees_what_its_lock_waited_for_whatever_the_servers_default():
    with connection.cursor() as cursor:
        cursor.execute("SET default_transaction_isolation = 'repeatable read'")
        with transaction.atomic():
            cursor.execute("SHOW transaction_isolation")
            level = cursor.fetchone()
        cursor.execute("RESET default_transaction_isolation")
    assert level == ("read committed",)
