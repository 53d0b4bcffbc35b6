"""A round in the test database that is played in the past, and judged by REST."""

import uuid
from datetime import timedelta

from django.utils import timezone

from competition.models import ClockStep
from competition.services.playing import attempts, claims
from competition.services.storing import edits
from competition.services.storing.submissions import Submission
from tests.support.members import Members, grade, prove

BONUS = {"points": 10, "every_seconds": 60, "partial": [60]}


class Court(Members):
    """Round 01 began `ago` minutes ago. Times are seconds from its start."""

    def __init__(self, contest, ago=60, proved=True):
        super().__init__(contest)
        self.start = timezone.now() - timedelta(minutes=ago)
        if not self.round.paper:
            self.step("start", 0)
        if proved:
            prove(contest)

    @property
    def round(self):
        return self.contest.rounds.get(slug="01")

    def at(self, seconds):
        return self.start + timedelta(seconds=seconds)

    def step(self, step, at):
        ClockStep.objects.create(round=self.round, step=step, at=self.at(at))

    def write(self, username, puzzle, marks, at=60, pace=None):
        """As one edit, or with a `pace` as one for each mark."""
        place = (self.member(username).pk, "01", puzzle, False)
        sets = [[mark] for mark in marks] if pace else [list(marks)]
        edits.store(
            [
                Submission(*place, uuid.uuid4(), each, None, self.at(at + number * (pace or 0)))
                for number, each in enumerate(sets)
            ]
        )
        grade()

    def claim(self, username, puzzle, at=90):
        claims.make(self.access(username), puzzle, self.at(at))

    def finish(self, username, at):
        attempts.finish(self.access(username), self.at(at))

    def case(self, username, puzzle=None):
        """The path of a solver's case, for pages and REST alike."""
        entrant = self.member(username).entrant_id_in(self.round)
        return f"rounds/01/entrants/{entrant}/" + (f"puzzles/{puzzle}/" if puzzle else "bonus/")

    def get(self, username, path, status=200):
        return self.rest(username, path, status=status)

    def post(self, username, path, status=200, **body):
        return self.rest(username, path, body, status)

    def publish(self):
        self.post("organizer", "rounds/01/publish/")
        return self

    def rule(self, case, action, status=200, reason="So I find.", by="judge", **more):
        body = {"action": action, "reason": reason, "seen": self.get(by, case)["judging"]["seen"]}
        return self.post(by, case + "rulings/", status, **body | more)

    def queue(self, query=""):
        items = self.get("judge", f"queue/?{query}")["items"]
        return [(item["name"], item["puzzle"], *item["grounds"]) for item in items]

    def totals(self):
        rows = self.get("judge", f"standings/?of={self.round.entrants}")["rows"]
        return {row["name"]: row["total"] for row in rows}
