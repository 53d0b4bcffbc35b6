"""A contest in the test database, played through the services at moments of a test's choosing."""

import uuid
from datetime import timedelta

from django.utils import timezone

from competition.models import Claim, Rejudge, Ruling
from competition.services import revisions
from competition.services.judging import rejudges
from competition.services.playing import attempts
from competition.services.results import standings
from competition.services.storing import edits
from competition.services.storing.submissions import Ack, Submission
from tests.support import members
from tests.support.members import Members
from tests.support.stages import RIGHT

START = timezone.now() - timedelta(days=1)


def minute(number):
    return START + timedelta(minutes=number)


class Event(Members):
    """Rounds and puzzles are named by slug."""

    def __init__(self, contest):
        super().__init__(contest)
        self.prove()

    def prove(self):
        members.prove(self.contest, puzzles__isnull=False)

    def edit(self, who, puzzle, marks, at=None, round="01", *, grade=True):
        at = at or timezone.now()
        submission = Submission(
            self.member(who).pk, round, puzzle, False, uuid.uuid4(), marks, None, at
        )
        [answer] = edits.store([submission])
        assert isinstance(answer, Ack), answer
        if grade:
            self.grade()

    def grade(self):
        members.grade()

    def finish(self, who, at=None, round="01"):
        attempts.finish(self.access(who, round), at or timezone.now())

    def attempt(self, who, round="01"):
        access = self.access(who, round)
        return attempts.lock(access.round, access.entrant_id)

    def claim(self, who, puzzle, round="01"):
        attempt = self.attempt(who, round)
        found = attempt.round.puzzles.get(slug=puzzle)
        Claim.objects.create(
            attempt=attempt, puzzle=found, version=found.version, at=timezone.now()
        )
        revisions.touch([(self.contest.pk, round)])

    def rule(self, who, puzzle, outcome, points=None, round="01"):
        attempt = self.attempt(who, round)
        found = puzzle and attempt.round.puzzles.get(slug=puzzle)
        board = attempt.boards.filter(puzzle=found).first()
        ruled = {"outcome": outcome, "points": points, "reason": "Seen.", "at": timezone.now()}
        Ruling.objects.create(attempt=attempt, puzzle=found, seq=board.seq if board else 0, **ruled)
        revisions.touch([(self.contest.pk, round)])

    def preview(self, puzzle=None, round="01"):
        access = self.access("judge", round)
        begun = rejudges.begin(access, puzzle and access.puzzle(puzzle), "A check.")
        rejudges.prepare(begun.pk)
        return Rejudge.objects.get(pk=begun.pk)

    def standings(self, of="teams", who="judge"):
        return standings.seen_by(self.member(who), of)

    def totals(self, of="teams", who="judge"):
        return {row.score.name: row.score.total for row in self.standings(of, who).rows}

    def score(self, name, round="01", of="teams"):
        """An entrant's points and bonus."""
        [score] = [r.score.rounds[round] for r in self.standings(of).rows if r.score.name == name]
        return score.points, score.bonus


class InRound(Event):
    """Paths are those of `round`, which is played through REST."""

    def __init__(self, contest, round):
        super().__init__(contest)
        self.round = round

    def get(self, who, path="", status=200):
        return self.rest(who, f"rounds/{self.round}/{path}", status=status)

    def post(self, who, path, status=200, **body):
        return self.rest(who, f"rounds/{self.round}/{path}", body, status)

    def write(self, who, puzzle, marks=RIGHT, status=200):
        self.post(who, f"puzzles/{puzzle}/board/edits/", status, id=str(uuid.uuid4()), set=marks)
