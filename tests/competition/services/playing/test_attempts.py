"""Editing, finishing and scoring in every state of the clock."""

import uuid

import pytest

from competition import permissions
from competition.models import Board, ClockStep
from competition.refusals import Code, Refused
from competition.services.playing import attempts
from competition.services.results import scores
from competition.services.storing import edits
from competition.services.storing.submissions import Submission
from competition.services.verdicts import grading
from tests.support.event import minute
from tests.support.packages import STAIRS, nonogram, round_of, shading

BONUS = {"points": 10, "every_seconds": 60}


@pytest.mark.parametrize(
    ("steps", "at", "refusal", "total"),
    [
        ({}, 5, Code.WAITING, 0),
        ({"start": 10}, 5, Code.WAITING, 0),
        ({"start": 0}, 5, None, 10 + 250),
        ({"start": 0, "pause": 2}, 5, Code.PAUSED, 0),
        ({"start": 0, "pause": 2, "resume": 62}, 65, None, 10 + 250),
        ({"start": 0, "pause": 6, "resume": 62}, 5, None, 10 + 250),
        ({"start": 0, "pause": 2, "resume": 62}, 90, Code.LATE, 0),
        ({"start": 0, "stop": 4}, 5, Code.LATE, 0),
        ({"start": 0}, 30, Code.LATE, 0),
    ],
)
def test_only_a_running_clock_takes_edits_and_finished_and_a_pause_changes_no_bonus(
    install, steps, at, refusal, total
):
    contest = install(round_of(puzzles=[(nonogram(*STAIRS), 10)], bonus=BONUS))
    round, member = contest.rounds.get(), contest.members.get(user__username="teammate1")
    for step, when in steps.items():
        ClockStep.objects.create(round=round, step=step, at=minute(when))
    aim = (member.pk, "01", "01", False, uuid.uuid4())
    [answer] = edits.store([Submission(*aim, shading(*STAIRS), None, minute(at))])
    finishing = None
    try:
        attempts.finish(permissions.access_now(member)["01"], minute(at))
    except Refused as refused:
        finishing = refused.code
    assert getattr(answer, "code", None) == finishing == refusal
    grading.grade(list(Board.objects.values_list("pk", flat=True)))
    assert scores.Records([round]).sheet(round, member.team_id).score.total == total
    assert permissions.access_now(member)["01"].reading.used <= round.allowance
