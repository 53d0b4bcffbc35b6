"""The contest that a release saves: small, with every kind of round, played to its end."""

import uuid
from datetime import UTC, datetime, timedelta

from django.utils import timezone

import solvers
from competition.exchange import packages, rosters
from competition.services.building import contests
from competition.services.playing import chat
from tests.compatibility.releases import CONTEST
from tests.support import stages
from tests.support.event import Event
from tests.support.linked import answers
from tests.support.packages import (
    HYBRID,
    STAIRS,
    TABLE,
    nonogram,
    round_of,
    shading,
    sudoku,
    write_package,
)

ROSTER = """\
username,name,team,role,country,official,captain,born,first_time,categories
organizer,Organizer,,organizer,,,,,,
judge,Judge,,judge,,,,,,
observer,Observer,,observer,,,,,,
coach,Coach,Herons,coach,,,,,,
solver1,Solver 1,Herons,solver,Norway,yes,yes,2010,yes,Year 9
solver2,选手 2,Herons,solver,Norway,yes,no,1970,no,
solver3,Solver 3,Otters,solver,Peru,yes,no,,no,
solver4,Solver 4,Otters,solver,Chile,no,no,,no,
"""


def _rounds():
    puzzles = [(nonogram(*STAIRS), 10), (nonogram(*TABLE), 2.5), (sudoku(". . . ."), 20)]
    bonus = {"points": 10, "every_seconds": 60, "partial": [60]}
    team = round_of("T", puzzles, bonus=bonus, dispute_minutes=90, instructions="Solve\n\nthem.")
    team["sections"] = [
        {"slug": "first", "title": "First", "text": "Read this.", "walkthrough": "Then this."}
    ]
    team["puzzles"][0] |= {"section": "first", "title": "Stairs", "note": "Up.", "setter": "Setter"}
    alone = {"entrants": "individuals", "require_filled": False}
    return [
        round_of("practice", [(HYBRID, 1)], practice=True, minutes=None),
        {"slug": "P", "paper": True, "puzzles": []},
        team,
        round_of("F", **alone, window_minutes=60, feedback={"after_wrong": [70, 0]}),
        stages.carrying(),
        stages.titled("S", {"01": {}}, **alone, tie_break=True, playoff={}),
        stages.playoff("X", seeds=[1, 2], check_seconds=30, spectators="staff", delay_seconds=5),
        round_of("later", starts_at=datetime(2199, 1, 1, tzinfo=UTC)),
    ]


class Day(Event):
    """Its clock moves only when it is told to."""

    def __init__(self, folder):
        self.now = datetime(2024, 10, 17, 9, tzinfo=UTC)
        timezone.now = lambda: self.wait(1e-6)
        settings = {"tie_breaks": "wpc", "best_rounds": 2, "year": 2024, "standings": "live"}
        plan = packages.read(write_package(folder, *_rounds(), slug=CONTEST, **settings)).plan
        contest = contests.install(plan, proofs={})
        (folder / "roster.csv").write_text(ROSTER, "utf-8")
        rosters.import_roster(contest, folder / "roster.csv")
        super().__init__(contest)

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)
        return self.now

    def post(self, who, path, **body):
        self.wait(20)
        return self.rest(who, path, body)

    def run(self, round, *steps):
        for step in steps:
            self.grade()
            self.post("organizer", f"rounds/{round}/{step}/")

    def write(self, who, round, puzzle, marks):
        self.edit(who, puzzle, marks, self.wait(45), round)

    def play(self):
        people = [self.member(f"solver{n}").individual_id for n in range(1, 5)]
        typed = zip(people, (40, 12.5, 60, 99), strict=True)
        scores = [{"round": "P", "entrant": pk, "points": points} for pk, points in typed]
        self.post("judge", "scores/", scores=scores)
        self.run("P", "publish")
        self._team_round()
        self._window()
        self.post("organizer", "standings/freeze/")
        self._stages()
        self._playoff()
        penalty = {"kind": "penalty", "entrant": people[1], "points": 1.25, "reason": "Talking."}
        self.post("judge", "decisions/", **penalty)

    def _team_round(self):
        otters = f"rounds/T/entrants/{self.member('solver3').team_id}/"
        first_row = [["number", f"r1c{n}", n] for n in range(1, 5)]
        self.run("T", "open")
        self.write("solver1", "T", "01", [*shading(*STAIRS), ["colour", "r1c1", 2]])
        self.write("solver2", "T", "02", shading("####", "#.##"))
        self.write("solver2", "T", "03", first_row[:2])
        self.run("T", "pause", "resume")
        self.write("solver1", "T", "03", [*first_row[2:], ["scratch", "spare-r1c1", "hm"]])
        chat.say(self.access("solver1", "T"), uuid.uuid4(), "Done?")
        self.post("solver1", "rounds/T/finish/")
        asked = self.post("solver3", "questions/", text="Is 02 right?", round="T", puzzle="02")
        self.post("judge", f"questions/{asked['id']}/answer/", text="It is now.", to_all=True)
        corrected = nonogram("####", "#.#.")
        self.post("organizer", "rounds/T/puzzles/02/versions/", source=corrected, reason="A slip.")
        self.prove()
        self.write("solver3", "T", "02", shading("####", "#.#."))
        self.write("solver4", "T", "01", shading("#..", "##.", "##."))
        self.post("solver4", "rounds/T/puzzles/03/claim/")
        self.post("organizer", otters + "extend/", seconds=120, reason="A flat battery.")
        self.run("T", "close", "publish")
        self.post("solver3", otters + "puzzles/01/disputes/", text="One cell only.")
        seen = self.rest("judge", otters + "puzzles/01/")["judging"]["seen"]
        ruling = {"action": "points", "points": 4.5, "reason": "Half.", "seen": seen}
        self.post("judge", otters + "puzzles/01/rulings/", **ruling)
        self.run("T", "finalize")

    def _window(self):
        self.run("F", "open")
        for who, tries in (("solver1", [("###",), STAIRS]), ("solver3", [STAIRS])):
            self.post(who, "rounds/F/start/")
            for picture in tries:
                self.write(who, "F", "01", shading(*picture))
                self.post(who, "rounds/F/puzzles/01/submit/")
        self.run("F", "close", "publish")

    def _stages(self):
        solved = answers("carried-regions")
        self.run("C", "open")
        self.write("solver3", "C", "T1", solved["T1"][1:])
        for puzzle, stage in (("T1", "T1"), ("A1", "A"), ("B1", "B"), ("T2", "T2")):
            if stage != "T1":
                self.post("solver1", f"rounds/C/stages/{stage}/enter/")
            self.write("solver1", "C", puzzle, solved[puzzle])
            self.post("solver1", f"rounds/C/stages/{stage}/submit/")
        self.run("C", "close", "publish")

    def _playoff(self):
        self.post("organizer", "rounds/X/playoff/seed/")
        for n in (1, 2):
            turn = {"pick": f"X{n}", "slot": n, "discard": f"X{n + 4}"}
            self.post("organizer", "rounds/X/playoff/draft/", **turn)
        self.run("X", "open")
        for puzzle in ("X1", "X2"):  # the second seed wins
            self.write("solver1", "X", puzzle, stages.RIGHT)
            self.post("solver1", f"rounds/X/puzzles/{puzzle}/submit/")
        self.wait(60)
        self.run("X", "publish")


def puzzle_files():
    """Each genre's example, and a hybrid, with a solution."""
    found = {slug: genre.example for slug, genre in solvers.genres().items() if genre.verified}
    for name, puzzle in (found | {"hybrid": solvers.load(HYBRID)}).items():
        yield f"{name}.toml", puzzle, solvers.solve(puzzle, None).solutions[0]
