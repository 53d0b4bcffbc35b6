"""Plays a scenario through REST, with tokens, on a clock that the test moves."""

import re
import uuid
from datetime import timedelta
from functools import cache

from django.test import Client
from django.utils import timezone

import solvers
from competition import tasks
from competition.celery import app
from competition.models import Credential
from competition.services.enrolling import accounts
from tests.support.scenario import FOLDER, ROUNDS, TEAMS, slugs


@cache
def solved(round, slug):
    [source] = [p["source"] for p in ROUNDS[round]["puzzles"] if p["slug"] == slug]
    return solvers.load(FOLDER / source), solvers.load_marks(FOLDER / source)


def in_first_quadrant(grid, place):
    cells = [tuple(map(int, cell)) for cell in re.findall(r"r(\d+)c(\d+)", place)]
    return len(cells) == 2 and all(r <= grid.rows // 2 and c <= grid.columns // 2 for r, c in cells)


@cache
def slipped(round, slug):
    """The solution, less one mark that matters."""
    puzzle, solution = solved(round, slug)
    for missing in (mark for mark in solution if mark[2]):
        marks = [mark for mark in solution if mark != missing]
        inside = round != "A" or in_first_quadrant(puzzle.grid, missing[1])
        if inside and 1 <= solvers.distance(puzzle, solvers.Marks(marks), solution) <= 2:
            return marks
    raise AssertionError(f"No slip was found for {round}.{slug}.")


@cache
def botched(round, slug):
    """One mark of the solution, or none where even that would be nearly right."""
    puzzle, solution = solved(round, slug)
    marks = [mark for mark in solution if mark[2]][:1]
    return marks if solvers.distance(puzzle, solvers.Marks(marks), solution) > 2 else []


class Venue:
    """`round` is the one that is being played, and seconds count from its start."""

    def __init__(self, contest, monkeypatch):
        self.contest, self.round, self.answers = contest, None, {}
        self.now = self.started = timezone.now()
        self.client, self._sent = Client(), []
        monkeypatch.setattr(timezone, "now", self._tick)
        monkeypatch.setattr(app, "send_task", lambda *task, **_: self._sent.append(task))
        users = list(contest.accounts.all())
        secrets = accounts.issue(users, Credential.Kind.TOKEN)
        self._tokens = {user.username: token for user, token in zip(users, secrets, strict=True)}

    def _tick(self):
        self.now += timedelta(microseconds=1)
        return self.now

    def at(self, second):
        assert self.started + timedelta(seconds=second + 0.25) > self.now
        self.now = max(self.now, self.started + timedelta(seconds=second))

    def work(self):
        """As the worker would, until the sweep finds nothing."""
        while tasks.sweep() or self._sent:
            while self._sent:
                name, *arguments = self._sent.pop(0)
                app.tasks[name](*(arguments[0] if arguments else ()))

    def rest(self, who, path, body=None, status=(200, 201)):
        """A GET, or with a body a POST. A path that starts with / is the contest's."""
        path = path if path.startswith("/") else f"/rounds/{self.round}/{path}"
        url = f"/api/v1/contests/{self.contest.slug}{path}"
        headers = {"Authorization": f"Token {self._tokens[who]}"}
        if body is None:
            reply = self.client.get(url, headers=headers)
        else:
            reply = self.client.post(url, body, "application/json", headers=headers)
        assert reply.status_code in status, (who, path, reply.text)
        return reply.json()

    def rows(self, of):
        table = self.rest("solver-1a", f"/standings/?of={of}")
        assert table["pending"] == 0
        return {row["name"]: row for row in table["rows"]}

    def write(self, who, puzzle, marks):
        edit = {"id": str(uuid.uuid4()), "set": list(marks)}
        self.rest(who, f"puzzles/{puzzle}/board/edits/", edit)

    def open(self, round):
        self.round = round
        self.rest("organizer", "open/", {})
        self.started = self.now

    def publish(self, minutes):
        self.at(60 * minutes + 1)
        assert self.rest("organizer", "")["state"] == "closed"
        self.work()
        self.rest("organizer", "publish/", {})

    def play(self, round, plays):
        """`plays` are by the name of a person or a team."""
        self.open(round)
        work = {"C": self._reunion, "D": self._marathon}.get(round, self._in_any_order)
        last_steps = {name: work(TEAMS.get(name, [name]), play) for name, play in plays.items()}
        for second, name in sorted((p.finish, name) for name, p in plays.items() if p.finish):
            self.at(second)
            assert self.rest(TEAMS.get(name, [name])[0], last_steps[name], {})["finished"]
        self.publish(ROUNDS[round]["minutes"])
        for name, play in plays.items():
            for puzzle, action in play.rulings.items():
                self._dispute(name, puzzle, action)
        self.rest("organizer", "finalize/", {})

    def _solve(self, people, play, puzzles):
        for turn, slug in enumerate(puzzles):
            who, place = people[turn % len(people)], (self.round, slug)
            if slug in play.right:
                self.write(who, slug, self.answers.get(place) or solved(*place)[1])
            elif slug in play.touched:
                self.write(who, slug, (slipped if slug in play.slipped else botched)(*place))
            if slug in play.claimed:
                self.rest(who, f"puzzles/{slug}/", None)
                self.rest(who, f"puzzles/{slug}/claim/", {})

    def _in_any_order(self, people, play):
        self._solve(people, play, slugs(self.round))
        return "finish/"

    def _marathon(self, people, play):
        for number in range(8):
            self._solve(people, play, slugs("D")[5 * number : 5 * number + 5])
            if number < 7:
                self.rest(people[number % 4], f"stages/{number + 1}/submit/", {})
        return "stages/8/submit/"

    def _reunion(self, people, play):
        self._solve(people, play, ["T1"])
        self.rest(people[0], "stages/T1/submit/", {})
        for who, area in zip(people, "WSPC", strict=True):
            self.rest(who, f"stages/{area}/enter/", {})
            self._solve([who], play, [f"{area}{n}" for n in range(1, 5)])
        for who, area in zip(people, "WSPC", strict=True):
            if self.rest(who, f"stages/{area}/submit/", {})["scope"]["stage"] != "T2":
                self.rest(who, "stages/T2/enter/", {})
        self._solve(people, play, ["T2"])
        return "stages/T2/submit/"

    def _dispute(self, name, puzzle, action):
        entrant = self.rows("teams" if name in TEAMS else "individuals")[name]["id"]
        case = f"entrants/{entrant}/puzzles/{puzzle}/"
        self.rest(TEAMS.get(name, [name])[0], case + "disputes/", {"text": "Please look again."})
        self.rest("organizer", "finalize/", {}, status=[409])
        seen = self.rest("judge", case)["judging"]["seen"]
        self.rest("judge", case + "rulings/", {"action": action, "seen": seen, "reason": "Seen."})
