import uuid

from django.utils import timezone

from competition.models import Attempt, Board, Verdict
from competition.services import restorations
from competition.services.verdicts import grading
from tests.support.packages import STAIRS, shading


def test_a_verdict_on_a_board_from_before_a_restore_is_dropped(install, monkeypatch):
    round = install().rounds.get()
    attempt = Attempt.objects.create(round=round, entrant=round.contest.entrants.get(name="Otters"))
    board = Board.objects.create(attempt=attempt, puzzle=round.puzzles.first(), seq=1)
    board.edits.create(seq=1, key=uuid.uuid4(), arrived_at=timezone.now(), marks=shading(*STAIRS))
    verdict_on = grading.verdict_on

    def overtaken(*arguments):
        restorations.record(timezone.now())
        return verdict_on(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(grading, "verdict_on", overtaken)
        grading.grade([board.pk])
    assert not Verdict.objects.exists()
    grading.grade([board.pk])
    assert Verdict.objects.get().parts == [True]
