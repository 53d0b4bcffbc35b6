from datetime import timedelta

import pytest
from django.db import OperationalError, connection, transaction
from django.utils import timezone

from competition.models import AttemptStep, AuditEntry, Outage
from competition.services.playing import attempts
from competition.services.storing.watch import Watch
from tests.support.event import START, Event
from tests.support.packages import ROSTER, round_of

TEAMS = ROSTER + "late,Late,Larks,solver\nabsent,Absent,Auks,solver\n"


@pytest.fixture
def at(db, monkeypatch):
    """Sets the time, from the start of the round."""

    def set_time(minutes=0, seconds=0):
        moment = START + timedelta(minutes=minutes, seconds=seconds)
        monkeypatch.setattr(timezone, "now", lambda: moment)
        monkeypatch.setattr("competition.services.storing.watch.monotonic", moment.timestamp)
        return moment

    return set_time


def recorded():
    def since_start(moment):
        return (moment - START).total_seconds()

    return [
        (o.cause, since_start(o.began_at), since_start(o.ended_at)) for o in Outage.objects.all()
    ]


def outage(at, began, ended):
    return Outage.objects.create(cause="site", began_at=at(began), ended_at=at(ended)).pk


def settle(event, pk, act="give-back", status=200, round="01"):
    return event.rest("organizer", f"rounds/{round}/outages/{pk}/{act}/", {}, status)


def offers(event):
    reports = event.rest("judge", "control/")["outages"]
    return [(o["round"], o["seconds"] / 60, o["reopens"]) for r in reports for o in r["offers"]]


def left(event, *people):
    return [event.rest(who, "rounds/01/")["seconds_left"] / 60 for who in people]


def test_a_gap_in_the_pulse_of_all_processes_is_one_outage(at):
    one, other = Watch(), Watch()
    for second, process in [(0, one), (4, other), (8, other), (12, one), (72, Watch()), (73, one)]:
        at(seconds=second)
        process.pulse()
    assert recorded() == [("site", 12, 72)]


def test_a_database_that_takes_no_pulse_is_named_as_the_cause(at, monkeypatch):
    def away(*_):
        raise OperationalError("gone")

    monkeypatch.setattr(connection, "close", lambda: None)
    watch = Watch()
    at(0)
    watch.pulse()
    with transaction.atomic(), connection.execute_wrapper(away):
        watch.pulse()
    at(1)
    watch.pulse()
    assert recorded() == [("database", 0, 60)]


def test_refused_edits_are_an_outage_though_the_pulse_goes_on_and_one_refusal_is_none(at):
    busy, busier, idle = Watch(), Watch(), Watch()
    for second in range(60):
        at(seconds=second)
        if 10 <= second <= 30 or second == 50:
            busy.edits_refused()
        if 8 <= second <= 33:
            busier.edits_refused()
        for process in (idle, busy, busier):
            process.pulse()
    assert recorded() == [("database", 8, 35)]


def test_no_moment_is_offered_twice_when_a_process_reports_late(install, at):
    event, slow = Event(install(round_of(starts_at=START))), Watch()
    at(1)
    slow.edits_refused()
    settle(event, outage(at, 1, 2))
    at(3)
    slow.pulse()
    assert recorded() == [("database", 120, 180), ("site", 60, 120)]


def test_the_time_is_given_back_once_and_audited(install, at):
    event, pk = Event(install(round_of(starts_at=START), round_of("02"))), outage(at, 5, 8)
    event.finish("rival", at(9))
    [report] = event.rest("judge", "control/")["outages"]
    assert (report["id"], report["cause"], report["seconds"]) == (pk, "site", 180)
    assert offers(event) == [("01", 3, False)]
    event.rest("judge", f"rounds/01/outages/{pk}/give-back/", {}, 403)
    settle(event, pk, status=409, round="02")
    settle(event, pk + 1, status=404)

    assert settle(event, pk) == {"seconds": 180}
    for act in ("give-back", "dismiss"):
        assert "already been given back" in settle(event, pk, act, 409)["detail"]
    assert left(event, "teammate1", "rival") == [24, 0]
    entry = AuditEntry.objects.get(action="outage.given_back")
    assert (entry.actor.username, entry.details["seconds"]) == ("organizer", 180)
    [report] = event.rest("judge", "control/")["outages"]
    assert (report["offers"], report["settlements"]) == ([], [{"round": "01", "seconds": 180}])
    at(20)
    assert event.rest("judge", "control/")["outages"] == []


@pytest.mark.parametrize(
    ("began", "ended", "offered"),
    [
        (-9, -1, []),
        (-9, 2, [("01", 2, False)]),
        (11, 14, []),
        (8, 17, [("01", 4, False)]),
        (31, 90, [("01", 4, True)]),
        (36, 90, []),
    ],
)
def test_only_the_part_in_which_the_clock_ran_is_offered(install, at, began, ended, offered):
    event = Event(install(round_of(starts_at=START)))
    for minute, step in [(10, "pause"), (15, "resume")]:
        at(minute)
        event.rest("organizer", f"rounds/01/{step}/", {})
    outage(at, began, ended)
    assert offers(event) == offered


def test_a_deadline_that_passed_meanwhile_reopens_and_extra_time_is_made_good(install, at):
    event = Event(install(round_of(starts_at=START)))
    at(1)
    extra = {"seconds": 300, "reason": "A laptop failed."}
    event.rest("organizer", f"rounds/01/entrants/{event.member('rival').team_id}/extend/", extra)
    early, pk, after = outage(at, 2, 3), outage(at, 28, 33), outage(at, 34, 40)
    assert offers(event) == [("01", 1, True), ("01", 5, True), ("01", 1, True)]
    settle(event, early, "dismiss")
    assert "dismissed" in settle(event, early, status=409)["detail"]
    settle(event, after)
    assert left(event, "teammate1", "rival") == [0, 1]
    settle(event, pk)
    assert left(event, "teammate1", "rival") == [2, 6]
    event.edit("teammate1", "01", [])


def test_in_a_window_each_clock_gets_what_it_lost_and_the_window_grows(install, at):
    event = Event(install(round_of(starts_at=START, window_minutes=120), roster=TEAMS))
    for who, minute in [("teammate1", 0), ("rival", 20), ("late", 39)]:
        attempts.start(event.access(who), at(minute))
    pk = outage(at, 28, 38)
    at(40)
    assert offers(event) == [("01", 10, True)]
    settle(event, pk)
    assert left(event, "teammate1", "rival", "late", "judge") == [2, 20, 29, 90]

    attempts.start(event.access("absent"), at(110))
    pk = outage(at, 126, 140)
    settle(event, pk)
    assert left(event, "absent", "late") == [4, 0]


def test_nothing_is_offered_once_results_are_published_or_with_no_time_limit(install, at):
    endless = round_of("02", practice=True, minutes=None)
    event, pk = Event(install(round_of(starts_at=START), endless)), outage(at, 25, 35)
    event.rest("organizer", "rounds/01/publish/", {})
    assert offers(event) == []
    for round in ("01", "02"):
        settle(event, pk, status=409, round=round)
    assert not AttemptStep.objects.exists()
    page = event.client("judge").get(f"/contests/{event.contest.slug}/control/?round=01").text
    assert "The site was down for 10:00" in page
