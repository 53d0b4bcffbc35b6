"""A broker may deliver a task twice, or never."""

from datetime import timedelta

from django.apps import apps
from django.contrib.sessions.models import Session
from django.utils import timezone

from competition import tasks
from competition.celery import app
from competition.models import Rejudge
from competition.services.building import commissions
from competition.services.judging import rejudges
from competition.services.monitoring import workers
from tests.support.event import START, Event, minute
from tests.support.packages import STAIRS, round_of, shading


def everything():
    models = apps.get_app_config("competition").get_models()
    return {model: list(model.objects.order_by("pk").values()) for model in models}


def test_the_sweep_finds_all_work_whose_task_was_lost_and_a_second_run_changes_nothing(
    install, monkeypatch
):
    sent, ran = [], set()
    monkeypatch.setattr(app, "send_task", lambda name, args=(), **_: sent.append((name, args)))
    event = Event(install(round_of(starts_at=START), round_of("02")))
    event.edit("teammate1", "01", shading(*STAIRS), minute(1), grade=False)
    rejudges.begin(event.access("judge"), None, "A check.")
    event.contest.definitions.filter(puzzles__slug="01").update(proof="")
    commissions.order(
        event.access("organizer", "02"), "nonogram", (4, 4), "easy", count=1, points=1
    )
    sent.clear()
    assert workers.queues()["grading"].seconds > 60

    tasks.sweep()
    tasks.sweep()
    for name, args in [*sent, ("sweep", ())]:
        app.tasks[name](*args)
    for name, args in sent:  # with those that they send, such as to generate once proofs are done
        app.tasks[name](*args)
        ran.add(name)
    once = everything()
    for name, args in list(sent):
        app.tasks[name](*args)
    assert everything() == once
    assert ran | set(app.conf.beat_schedule) == {
        name for name in app.tasks if not name.startswith("celery.")
    }
    assert [queue.length for queue in workers.queues().values()] == [0, 0]
    assert Rejudge.objects.get().state == Rejudge.State.READY
    assert event.access("organizer", "02").round.puzzles.count() == 3
    assert event.totals() == {"Herons": 10, "Otters": 0}


def test_a_round_opens_and_locks_on_time_with_no_task_run(install, monkeypatch):
    event, states = Event(install(round_of(starts_at=START))), []
    for moment in (START, minute(30)):
        for now in (moment - timedelta(microseconds=1), moment):
            monkeypatch.setattr(timezone, "now", lambda now=now: now)
            states.append(event.access("teammate1").state)
    assert states == ["waiting", "open", "open", "closed"]


def test_expired_sessions_are_cleared(db):
    for key, days in (("old", -1), ("new", 1)):
        Session.objects.create(pk=key, expire_date=timezone.now() + timedelta(days=days))
    app.tasks[app.conf.beat_schedule["clear-sessions"]["task"]]()
    assert Session.objects.get().pk == "new"
