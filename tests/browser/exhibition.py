"""A site with something on every page, for the tour of `tour.py`."""

import re

import solvers
from tests.browser.hall import example
from tests.support.client import Visitor
from tests.support.linked import linked_round
from tests.support.packages import STAIRS, TABLE, nonogram, round_of, shading, write_package
from tests.support.paper import paper_round
from tests.support.penpa import link_of
from tests.support.people import PASSWORD
from tests.support.site import eventually
from tests.support.stages import BONUS, FOUR, PLAYERS, PRELIMINARY, RIGHT, carrying, playoff

LINKED = {"knot": "one-loop", "solid": "polyhedron", "secret": "symmetries"}


class Exhibition:
    """`values` fills the tour's paths, and `cookies` has each visitor's."""

    def __init__(self, site, folder):
        self.site, self.values, self._visitors = site, {}, {"stranger": Visitor(site.url)}
        kinds = ("nonogram-multicell", "battleships", "sudoku", "slitherlink")
        rounds = [
            round_of("done", bonus=BONUS),
            round_of("open", [(example(genre), 10) for genre in kinds], bonus=BONUS),
            round_of("next"),
            paper_round("paper"),
            *(linked_round(joint, slug) for slug, joint in LINKED.items()),
            carrying(),
        ]
        self.cup = site.add_contest(write_package(folder, *rounds, slug="cup"), FOUR)
        rounds = [PRELIMINARY, playoff("X", seeds=[1, 2, 3, 4]), playoff("Y", seeds=[5, 6, 7, 8])]
        self.finals = site.add_contest(write_package(folder, *rounds, slug="finals"), PLAYERS)
        for name in ("organizer", "judge", "teammate1", "rival"):
            self._visitors[name] = Visitor(site.url, self.cup.link(name))
        for name, username in [("starter", "organizer"), ("racer", "p1")]:
            self._visitors[name] = Visitor(site.url, self.finals.link(username))
        for prepare in (self._judge, self._run, self._build, self._race, self._administer):
            prepare()

    def cookies(self, visitor):
        jar = self._visitors[visitor].cookies
        return [{"name": name, "value": jar[name], "url": self.site.url} for name in jar]

    def close(self):
        for visitor in self._visitors.values():
            visitor.close()

    def _judge(self):
        organizer, judge, herons, otters = map(
            self.cup.client, ("organizer", "judge", "teammate1", "rival")
        )
        organizer.post("rounds/done/open/")
        herons.edit("done", "01", shading("##.", "##.", "###"))
        herons.edit("done", "02", shading(*TABLE))
        herons.post("rounds/done/finish/")
        otters.edit("done", "01", shading(*STAIRS))
        otters.post("rounds/done/puzzles/02/claim/")
        organizer.post("rounds/done/close/")
        judge.totals()
        organizer.post("rounds/done/publish/")
        rows = judge.get("standings/?of=teams")["rows"]
        [team] = [row["id"] for row in rows if row["name"] == "Herons"]
        case = f"rounds/done/entrants/{team}/puzzles/01/"
        dispute = herons.post(case + "disputes/", {"text": "That was a stray key."})["id"]
        judge.post(f"disputes/{dispute}/messages/", {"text": "Which cell?"})
        reason = {"reason": "As the jury found."}
        judge.post("decisions/", {"kind": "penalty", "entrant": team, "points": 1, **reason})
        corrected = {"source": nonogram("##.", "##.", "###"), "for_everyone": True, **reason}
        organizer.post("rounds/done/puzzles/01/versions/", corrected)
        rejudge = judge.post("rounds/done/rejudges/", reason)["id"]
        eventually(lambda: judge.get(f"rounds/done/rejudges/{rejudge}/")["state"] == "ready")
        self.values |= {"team": team, "dispute": dispute, "rejudge": rejudge}

    def _run(self):
        organizer, solver = map(self.cup.client, ("organizer", "teammate1"))
        for round in ("open", "C", *LINKED):
            organizer.post(f"rounds/{round}/open/")
        solver.edit("open", "04", [["edge", "r1c1-top", 1]])
        for step in ("T1/submit", "A/enter"):
            self.cup.client("rival").post(f"rounds/C/stages/{step}/")
        organizer.post("announcements/", {"text": "Lunch is at noon."})
        solver.post("questions/", {"text": "May ships touch?", "round": "open", "puzzle": "02"})

    def _build(self):
        organizer, cup = self._visitors["organizer"], "/contests/cup/"
        round = cup + "setup/rounds/next/"

        def find(pattern, path):
            return re.search(pattern, organizer.get(path).text)[1]

        def send(path, **form):
            return organizer.submit(path, **form).headers["Location"].split("/")[-2]

        self.values |= {
            "item": find(r"/puzzles/(\d+)/", round),
            "section": find(r"/sections/(\d+)/", round + "sections/"),
            "person": find(r'/people/(\d+)/"[^\n]*Rival', cup + "people/"),
            "upload": send(round + "add/", links=link_of(solvers.genres()["nurikabe"].example)),
            "roster": send(cup + "people/import/", paste="Solver 8\tVoles\nSolver 9\tVoles"),
        }
        organizer.submit(cup + "registration/", is_open="on")

    def _race(self):
        organizer = self.finals.client("organizer")
        scores = "username,01\n" + "".join(f"p{n},{1000 - n}\n" for n in range(1, 9))
        sheet = {"file": ("scores.csv", scores.encode())}
        assert organizer.request("POST", "scores/import/", files=sheet).is_success
        for round in "XY":
            organizer.post(f"rounds/{round}/playoff/seed/")
        for n in range(1, 5):
            turn = {"pick": f"X{n}", "slot": n, "discard": f"X{n + 4}"}
            organizer.post("rounds/X/playoff/draft/", turn)
        organizer.post("rounds/X/open/")
        self.finals.client("p1").edit("X", "X1", RIGHT[:2])

    def _administer(self):
        head = self._visitors["head"] = Visitor(self.site.url)
        account = {"name": "Head", "username": "head", "password": PASSWORD, "again": PASSWORD}
        invitation = re.search(r"/invitation/\w+/", self.site.output())[0]
        assert head.submit(invitation, **account).status_code == 302
        invited = head.submit("/administration/", note="The teacher of 7b").text
        self.values["invitation"] = re.search(r"/invitation/(\w+)/", invited)[1]
        link = self.site.run("reset_password", "head").stdout
        self.values["reset"] = re.search(r"/reset/(\w+)/", link)[1]
