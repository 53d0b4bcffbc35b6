"""A round with stages, played through REST."""

from datetime import timedelta

from django.utils import timezone

from competition.models import Presence
from tests.support.event import InRound


class Staged(InRound):
    def __init__(self, contest, round):
        super().__init__(contest, round)
        self.post("organizer", "open/")

    def sees(self, who):
        return [puzzle["slug"] for puzzle in self.get(who)["puzzles"]]

    def go(self, who, stage, status=200):
        return self.post(who, f"stages/{stage}/enter/", status).get("detail")

    def hand_in(self, who, stage, status=200):
        return self.post(who, f"stages/{stage}/submit/", status)

    def arrive(self, *people):
        until = timezone.now() + timedelta(hours=1)
        for who in people:
            Presence.objects.create(member=self.member(who), process="test", expires_at=until)

    def move(self, who, stage, status=200, **body):
        member, told = self.member(who), {"stage": stage, "reason": "Asked."}
        path = f"entrants/{member.team_id}/move/"
        return self.post("judge", path, status, person=member.user_id, **told, **body)
