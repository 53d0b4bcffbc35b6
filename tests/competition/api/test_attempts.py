"""Claims, instant checks, windows, browsers and corrections, as a solver's program meets them."""

import uuid
from datetime import datetime, timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

import solvers
from competition import permissions
from competition.models import Board, Claim, Credential, Handover, Try
from competition.refusals import Code, Refused
from competition.services.building import puzzles
from competition.services.enrolling import accounts
from competition.services.playing import claims, tries
from competition.services.playing.browsers import Browser
from competition.services.results import scores
from competition.services.running import rounds
from competition.services.storing import edits
from competition.services.storing.submissions import Submission
from competition.services.verdicts import grading
from tests.support.packages import STAIRS, TABLE, nonogram, round_of, shading, sudoku

FEEDBACK = {"after_wrong": [90, 70, 40, 0]}
MILLISECOND = timedelta(milliseconds=1)
MARK = ["shade", "r1c1", 1]


class Caller:
    """One browser of one person, or a token of theirs."""

    def __init__(self, contest, username="teammate1", *, token=False):
        self.member = contest.members.get(user__username=username)
        self.root = f"/api/v1/contests/{contest.slug}/rounds/01/"
        if token:
            [secret] = accounts.issue([self.member.user], Credential.Kind.TOKEN)
            self.client = Client(headers={"Authorization": f"Token {secret}"})
        else:
            self.client = Client(headers={"User-Agent": "A browser"})
            self.client.force_login(self.member.user)

    @property
    def access(self):
        return permissions.access_now(self.member)["01"]

    def get(self, path=""):
        return self.client.get(self.root + path).json()

    def post(self, path, **body):
        return self.client.post(self.root + path, body, "application/json")

    def edit(self, *marks):
        return self.post("puzzles/01/board/edits/", id=str(uuid.uuid4()), set=marks)

    def check(self):
        reply = self.post("puzzles/01/submit/").json()
        return reply["correct"], reply["value"], reply["counted"]

    def points(self):
        grading.grade(list(Board.objects.values_list("pk", flat=True)))
        round, entrant_id = self.access.round, self.access.entrant_id
        return scores.Records([round]).sheet(round, entrant_id).score.points


@pytest.fixture
def running(install, inline_edits):
    """`running(**settings)` gives a contest whose round began ten minutes ago."""
    start = timezone.now() - timedelta(minutes=10)
    return lambda **settings: install(round_of(starts_at=start, **settings))


def correct(contest, source):
    organizer = Caller(contest, "organizer").access
    puzzles.replace(organizer, "01", solvers.load(source), reason="A clue was misprinted.")


def test_a_claim_on_a_sound_puzzle_earns_nothing_until_a_teammate_withdraws_it(running):
    contest = running()
    solver, mate = Caller(contest), Caller(contest, "teammate2")
    solver.edit(*shading(*STAIRS))
    solver.post("puzzles/01/claim/")
    mate.post("puzzles/01/claim/")
    assert mate.get("attempt/")["claims"] == {"01": {"version": 1, "by": "Teammate 1"}}
    assert Caller(contest, "rival").get("attempt/")["claims"] == {}
    assert solver.points() == 0
    assert mate.client.delete(mate.root + "puzzles/01/claim/").json()["claims"] == {}
    assert solver.points() == 10


@pytest.mark.parametrize("step", [claims.make, claims.withdraw, tries.check])
def test_a_step_one_millisecond_before_the_deadline_counts_and_one_at_it_does_not(running, step):
    access = Caller(running(minutes=5, feedback=FEEDBACK)).access
    deadline = access.reading.stopped_at
    step(access, "01", deadline - MILLISECOND)
    with pytest.raises(Refused) as refusal:
        step(access, "01", deadline)
    assert refusal.value.code is Code.LATE
    assert Claim.objects.count() == (step is claims.make)


def test_a_claim_is_on_the_version_in_sight_and_neither_a_later_nor_an_earlier_one(running):
    contest = running()
    unaware, aware = Caller(contest), Caller(contest, "rival")
    unaware.get("puzzles/01/")
    aware.get("puzzles/01/")
    correct(contest, nonogram(*TABLE))
    assert unaware.post("puzzles/01/claim/").json()["claims"]["01"]["version"] == 1
    aware.get("puzzles/01/")
    replies = [aware.post("puzzles/01/claim/", version=number) for number in ("x", 1, 3, 2)]
    assert [reply.status_code for reply in replies] == [400, 409, 400, 200]
    assert replies[-1].json()["claims"]["01"]["version"] == 2


def test_each_wrong_answer_lowers_the_value_once_and_a_right_one_locks_the_board(running):
    solver = Caller(running(feedback=FEEDBACK))
    assert solver.check() == (False, 10, False)
    solver.edit(["scratch", "spare-r1c1", "a note"])
    assert solver.check() == (False, 10, False)
    solver.edit(MARK)
    assert solver.check() == (False, 9, True)
    assert solver.check() == (False, 9, False)
    solver.edit(["shade", "r2c1", 1])
    assert solver.check() == (False, 7, True)
    solver.edit(["shade", "r2c1", None], ["scratch", "spare-r1c1", "back"])
    assert solver.check() == (False, 7, False)
    solver.edit(*shading(*STAIRS))
    assert solver.post("puzzles/01/submit/").json() == {
        "correct": True,
        "wrong_tries": 2,
        "value": 7,
        "value_if_wrong": 4,
        "counted": True,
    }
    assert solver.edit(["shade", "r1c1", 0]).status_code == 409
    assert solver.check() == (True, 7, False)
    assert solver.points() == 7


def test_a_check_judges_the_board_as_it_stood_on_arrival(running):
    solver = Caller(running(feedback=FEEDBACK))
    solver.edit(*shading(*STAIRS))
    arrived_at = timezone.now()
    solver.edit(["shade", "r1c1", 0])
    assert tries.check(solver.access, "01", arrived_at)[0].solved


def test_a_board_that_a_correction_makes_right_can_be_checked_again(running):
    contest = running(feedback=FEEDBACK)
    solver, other = Caller(contest), ("..#", ".##", "###")
    solver.edit(*shading(*other))
    assert solver.check() == (False, 9, True)
    correct(contest, nonogram(*other))
    solver.get("puzzles/01/")
    assert solver.check() == (True, 10, True)


def test_nothing_is_checked_in_a_round_without_feedback(running):
    solver = Caller(running())
    solver.edit(*shading(*STAIRS))
    assert solver.post("puzzles/01/submit/").status_code == 409
    assert (solver.get("attempt/")["checks"], Try.objects.count()) == ({}, 0)


def test_a_team_starts_once_within_the_window_and_only_then_sees_the_puzzles(running):
    contest = running(window_minutes=120)
    solver = Caller(contest)
    before = solver.get()
    assert (before["state"], before["puzzles"]) == ("waiting", [])
    closes_at = datetime.fromisoformat(before["window"]["closes_at"])
    assert closes_at == solver.access.round.steps.get().at + timedelta(hours=2)
    assert before["window"]["seconds"] == 1800
    first = solver.post("start/").json()
    again = Caller(contest, "teammate2").post("start/").json()
    assert 1790 < again["seconds_left"] < first["seconds_left"] <= 1800
    assert (len(solver.get()["puzzles"]), Caller(contest, "rival").get()["puzzles"]) == (2, [])


def test_a_late_start_gets_the_rest_of_the_window_and_none_is_taken_after_it(running):
    contest = running(window_minutes=35)
    solver, rival = Caller(contest), Caller(contest, "rival")
    assert solver.get()["window"]["seconds"] == pytest.approx(1500, abs=30)
    assert solver.post("start/").json()["seconds_left"] == pytest.approx(1500, abs=30)
    rounds.close(solver.access.round, Caller(contest, "organizer").member.user)
    assert rival.post("start/").status_code == 403


def test_a_new_browser_takes_over_and_the_old_one_must_ask_to_have_it_back(running):
    contest = running(entrants="individuals", feedback=FEEDBACK)
    old, new = Caller(contest), Caller(contest)
    assert [caller.edit(MARK).status_code for caller in (old, new, new)] == [200] * 3
    assert [c.get("attempt/")["browser"] for c in (old, new)] == ["displaced", "here"]
    steps = [old.post(path) for path in ("puzzles/01/claim/", "puzzles/01/submit/", "finish/")]
    assert {(r.status_code, r.json()["code"]) for r in [old.edit(MARK), *steps]} == {
        (409, "elsewhere")
    }
    assert old.post("browser/").json()["browser"] == "here"
    assert [caller.edit(MARK).status_code for caller in (old, new)] == [200, 409]
    first, second, third = Handover.objects.all()
    assert first.browser == third.browser != second.browser
    assert first.agent == "A browser"


def test_a_token_is_one_browser_that_never_has_to_ask(running):
    contest = running(entrants="individuals")
    token, page = Caller(contest, token=True), Caller(contest)
    replies = [caller.edit(MARK) for caller in (token, token, page, token, page)]
    assert [reply.status_code for reply in replies] == [200, 200, 200, 200, 409]
    agents = Handover.objects.values_list("agent", flat=True)
    assert list(agents) == ["API token", "A browser", "API token"]


def test_a_team_round_takes_any_number_of_browsers(running):
    contest = running()
    first, second = Caller(contest), Caller(contest)
    first.post("browser/")
    assert {caller.edit(MARK).status_code for caller in (first, second, first)} == {200}
    assert not Handover.objects.exists()


def test_holding_to_one_browser_adds_no_query_to_an_edit(running):
    member = Caller(running(entrants="individuals")).member

    def queries(browser):
        aim = (member.pk, "01", "01", False, uuid.uuid4())
        with CaptureQueriesContext(connection) as captured:
            edits.store([Submission(*aim, [MARK], None, timezone.now(), browser=browser)])
        return len(captured)

    browser = Browser.of_session("a key", "A browser")
    queries(browser)
    assert queries(browser) == queries(None)


def test_marks_that_a_smaller_grid_has_no_room_for_hold_up_no_others(running):
    contest = running()
    solver = Caller(contest)
    trial = f"trial.{solver.member.user_id}.shade"
    solver.edit(["shade", "r3c3", 1], [trial, "r3c1", 1])
    correct(contest, nonogram(*TABLE))
    waiting = [*shading(*TABLE), ["shade", "r3c2", 1], [trial, "r3c1", None]]
    assert solver.edit(*waiting).json() == {"seq": 2, "skipped": ["r3c2"]}
    marks = solver.get("puzzles/01/board/")["marks"]
    assert sorted(marks) == sorted([*shading(*TABLE), ["shade", "r3c3", 1]])
    assert solver.edit(["shade", "r9c9", 1]).status_code == 400
    assert solver.points() == 10


def test_a_mark_in_a_cell_that_a_correction_fills_is_no_mistake(running):
    contest = running(puzzles=[(sudoku(". . . ."), 10)], require_filled=False)
    solver = Caller(contest)
    solver.edit(["number", "r1c1", 2], ["number", "r1c2", 2])
    correct(contest, sudoku("1 . . ."))
    solver.edit(["number", "r1c3", 3], ["number", "r1c4", 4])
    assert solver.points() == 10


@pytest.mark.parametrize(
    ("settings", "tie_breaks", "expected"),
    [
        ({}, "wpc", False),
        ({"tie_break": True}, "wpc", True),
        ({}, {"teams": ["time_left"]}, True),
        ({}, {"individuals": ["time_left"]}, False),
    ],
)
def test_time_counts_in_a_tie_break_round_and_under_the_criterion_for_it(
    install, settings, tie_breaks, expected
):
    contest = install(round_of(**settings), tie_breaks=tie_breaks)
    assert Caller(contest).get()["time_breaks_ties"] is expected
