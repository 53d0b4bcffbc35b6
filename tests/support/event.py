"""A contest in the test database, played through the services at moments of a test's choosing."""

import uuid
from datetime import timedelta

from django.test import Client
from django.utils import timezone

import solvers
from competition import permissions
from competition.models import Board, Claim, Rejudge, Ruling
from competition.services import revisions
from competition.services.judging import rejudges
from competition.services.playing import attempts
from competition.services.results import standings
from competition.services.storing import edits
from competition.services.storing.submissions import Ack, Submission
from competition.services.verdicts import grading
from tests.support.linked import prove_groups

START = timezone.now() - timedelta(days=1)


def minute(number):
    return START + timedelta(minutes=number)


class Event:
    """People are named by username, rounds and puzzles by slug."""

    def __init__(self, contest):
        self.contest = contest
        self.prove()

    def prove(self):
        prove_groups(self.contest)
        for definition in self.contest.definitions.filter(proof="", puzzles__isnull=False):
            result = solvers.solve(definition.load())
            definition.proof = result.status
            definition.solution = list(result.solutions[0]) if result.solutions else None
            definition.save()

    def member(self, who):
        return self.contest.members.select_related("contest").get(user__username=who)

    def access(self, who, round="01"):
        return permissions.access_now(self.member(who))[round]

    def client(self, who):
        client = Client()
        client.force_login(self.member(who).user)
        return client

    def rest(self, who, path, body=None, status=200):
        """A GET, or with a body a POST."""
        client, path = self.client(who), f"/api/v1/contests/{self.contest.slug}/{path}"
        reply = client.get(path) if body is None else client.post(path, body, "application/json")
        assert reply.status_code == status, reply.text
        return reply.json()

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
        grading.grade(list(Board.objects.pending().values_list("pk", flat=True)))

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
