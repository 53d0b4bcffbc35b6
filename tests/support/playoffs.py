"""A championship at its playoffs, played through REST on a clock that the test moves."""

from datetime import timedelta

from django.utils import timezone

from competition.models import PaperScore
from competition.services import revisions
from tests.support.event import InRound
from tests.support.stages import RIGHT

TOTALS = {"guest": 995} | {
    f"p{n}": total
    for n, total in enumerate([1000, 990, 950, 900, 890, 870, 800, 790, 775, 700, 10], 1)
}


class Finals(InRound):
    """`round` is the one that is being played, and seconds count from its start."""

    def __init__(self, contest, monkeypatch, **totals):
        super().__init__(contest, "X")
        self.now, self.started = timezone.now(), None
        monkeypatch.setattr(timezone, "now", self._tick)
        paper = contest.rounds.get(slug="01")
        for who, points in (TOTALS | totals).items():
            entrant = self.member(who).individual
            PaperScore.objects.create(round=paper, entrant=entrant, points=points)
        revisions.touch([(contest.pk, "01")])

    def _tick(self):
        self.now += timedelta(microseconds=1)
        return self.now

    def begin(self, round):
        """Seeds it, drafts its first four puzzles in their order, and opens it."""
        self.round = round
        draft = self.post("organizer", "playoff/seed/")
        for n in range(1, 5) if draft["seeds"] else ():
            turn = {"pick": f"{round}{n}", "slot": n, "discard": f"{round}{n + 4}"}
            draft = self.post("organizer", "playoff/draft/", **turn)
        self.post("organizer", "open/")
        self.started = self.now
        return draft["players"]

    def at(self, second):
        assert self.started + timedelta(seconds=second + 1) > self.now
        self.now = max(self.now, self.started + timedelta(seconds=second))
        return self

    def scope(self, who, *keys):
        scope = self.get(who)["scope"]
        return tuple(scope[key] for key in keys)

    def hand_in(self, who, marks=RIGHT):
        [puzzle] = self.get(who)["scope"]["open"]
        self.write(who, puzzle, marks)
        return self.post(who, f"puzzles/{puzzle}/submit/")

    def run(self, **times):
        """Each player hands in a right board at each of their seconds."""
        for second, who in sorted((s, who) for who, own in times.items() for s in own):
            self.at(second).hand_in(who)

    def places(self, who="judge"):
        lanes = self.get(who, "playoff/race/")["lanes"]
        return [lane["name"] for lane in sorted(lanes, key=lambda lane: lane["place"])]
