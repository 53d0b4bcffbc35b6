"""Who sees which scores, and what it costs to show them."""

import io
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import openpyxl
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from competition.models import Attempt, Board, Entrant, Member, Try, User, Verdict
from competition.services import revisions
from competition.services.results import standings
from tests.support.event import START, Event, minute
from tests.support.judging import BONUS
from tests.support.packages import STAIRS, TABLE, round_of, shading
from tests.support.people import client_of
from tests.support.sampling import FULL

ALMOST = ("####", "#...")
PEOPLE = """\
username,name,team,role,country,official,born,first_time,categories
organizer,Organizer,,organizer,,,,,
judge,Judge,,judge,,,,,
teammate1,Teammate 1,Herons,solver,Peru,yes,2006,yes,Juniors
teammate2,Teammate 2,Herons,solver,Peru,yes,1974,no,
rival,Rival,Otters,solver,Chad,no,2011,no,Juniors
observer,Observer,,observer,,,,,
"""


def opened(install, *rounds, **settings):
    event = Event(install(*rounds, **settings))
    event.rest("organizer", "rounds/01/open/", {})
    return event


def test_live_standings_tell_entrants_nothing_while_their_own_clock_runs(install):
    event = opened(install, round_of(), standings="live")
    event.edit("teammate1", "01", shading(*STAIRS))
    assert event.totals(who="observer") == {"Herons": 10, "Otters": 0}
    projector = event.client("organizer").get(
        f"/contests/{event.contest.slug}/standings/projector/"
    )
    assert "data-counts-from" in projector.text
    assert "Herons" not in projector.text
    for step in ("pause", "resume"):
        event.rest("organizer", f"rounds/01/{step}/", {})
        assert event.standings(who="teammate1").rounds == []
        assert event.standings(who="teammate1").pending == 0
        event.rest("teammate1", "rounds/01/statistics/", status=403)
    sheet = event.rest("teammate1", f"entrants/{event.member('teammate1').team_id}/sheet/")
    assert (sheet["total"], sheet["rounds"]) == (0, [])
    event.finish("teammate1")
    assert event.totals(who="teammate1") == {"Herons": 10, "Otters": 0}
    assert event.totals(who="rival") == {"Herons": 0, "Otters": 0}


def test_with_feedback_live_standings_show_only_what_a_check_has_told(install):
    event = opened(install, round_of(feedback={"after_wrong": [50]}), standings="live")
    event.edit("teammate1", "01", shading(*STAIRS))
    assert event.totals(who="teammate1")["Herons"] == event.totals(who="observer")["Herons"] == 0
    assert event.rest("teammate1", "rounds/01/statistics/")["puzzles"][0]["solved"] == 0
    Try.objects.create(board=Board.objects.get(), seq=1, correct=True, at=timezone.now())
    revisions.touch([(event.contest.pk, "01")])
    assert event.totals(who="teammate1")["Herons"] == 10


def test_hidden_standings_wait_for_the_reveal(install):
    event = Event(install(round_of(starts_at=START), standings="hidden"))
    event.edit("rival", "01", shading(*STAIRS), minute(1))
    event.rest("organizer", "rounds/01/publish/", {})
    assert event.totals(who="teammate1") == {"Herons": 0, "Otters": 0}
    event.rest("teammate1", "rounds/01/statistics/", status=403)
    event.rest("organizer", "standings/reveal/", {})
    assert event.totals(who="teammate1") == {"Otters": 10, "Herons": 0}


def everything_seen(event, who):
    """Each page, reply and export about standings, without what differs between any two visits."""
    client, contest = event.client(who), f"/contests/{event.contest.slug}/"
    pages = ["", "standings/", "standings/?round=01", "standings/projector/", "standings.csv"]
    pages += ["rounds/01/charts/", "rounds/02/charts/", "rounds/02/solutions/"]
    pages += ["downloads/", "disputes/"]
    replies = ["standings/", "standings/?round=02", "rounds/02/statistics/", "rounds/02/"]
    paths = [contest + path for path in pages] + [f"/api/v1{contest}{path}" for path in replies]
    seen = {path: client.get(path) for path in paths}
    assert seen[contest + "standings.csv"].status_code == 200
    workbook = openpyxl.load_workbook(io.BytesIO(client.get(contest + "standings.xlsx").content))
    return {"workbook": [list(sheet.values) for sheet in workbook]} | {
        path: (reply.status_code, re.sub(r'value="\w{64}"', "", reply.text))
        for path, reply in seen.items()
    }


@pytest.mark.parametrize("showing", ["published", "live"])
def test_nothing_after_a_freeze_shows_until_the_reveal_and_then_everything_agrees(install, showing):
    rounds = (round_of(slug, starts_at=START, bonus=BONUS) for slug in ("01", "02"))
    event = Event(install(*rounds, standings=showing, tie_breaks="wpc"))
    event.edit("teammate1", "01", shading(*STAIRS), minute(1))
    event.rest("organizer", "rounds/01/publish/", {})
    event.rest("organizer", "standings/freeze/", {})
    event.rest("organizer", "rounds/02/publish/", {})
    audience = ("teammate1", "observer")
    without_results = [everything_seen(event, who) for who in audience]

    event.edit("rival", "01", shading(*STAIRS), minute(1), "02")
    event.finish("rival", minute(28), "02")
    event.rule("rival", "02", "right")
    otters = event.member("rival").team_id
    adjusted = {"kind": "adjustment", "entrant": otters, "points": 1, "reason": "Why."}
    event.rest("judge", "decisions/", adjusted)
    event.edit("rival", "02", shading(*TABLE), minute(2), "02", grade=False)
    assert [everything_seen(event, who) for who in audience] == without_results

    def agreed(who):
        client, page = event.client(who), f"/contests/{event.contest.slug}/standings"
        rows = [(r["name"], str(r["total"])) for r in event.rest(who, "standings/")["rows"]]
        lines = client.get(page + ".csv").content.decode("utf-8-sig").splitlines()[1:]
        assert [tuple(line.split(",")[1:3]) for line in lines] == rows
        shown = r"<bdi>(\w+)</bdi>(?:(?!<tr).)*?<strong>([\d.]+)</strong>"
        assert re.findall(shown, client.get(page + "/").text, re.DOTALL)[:2] == rows
        return rows

    event.grade()
    assert agreed("observer") == [("Herons", "10"), ("Otters", "0")]
    assert agreed("judge") == [("Otters", "36"), ("Herons", "10")]
    event.rest("organizer", "standings/reveal/", {})
    assert agreed("observer") == agreed("judge")


@pytest.fixture
def played(install):
    rounds = [round_of(slug, starts_at=START, entrants="individuals", bonus=BONUS) for slug in "AB"]
    rounds.append(round_of("T", starts_at=START))
    event = Event(install(*rounds, roster=PEOPLE, tie_breaks="wpc", year=2024))
    event.edit("rival", "01", shading("#"), minute(1), "A")
    event.edit("rival", "01", shading(*STAIRS), minute(4), "A")
    event.edit("rival", "02", shading(*ALMOST), minute(5), "A")
    event.finish("rival", minute(22.5), "A")
    event.edit("teammate2", "01", shading(*STAIRS), minute(9), "A")
    event.edit("teammate1", "01", shading(*STAIRS), minute(2), "B")
    event.edit("teammate1", "02", shading(*TABLE), minute(2), "T")
    for slug in "ABT":
        event.rest("organizer", f"rounds/{slug}/publish/", {})
    return event


def test_rows_show_official_ranks_categories_and_the_criterion_that_decided(played):
    reply = played.rest("observer", "standings/?of=individuals")
    fields = ("name", "rank", "official_rank", "total", "categories", "decided_by")
    by_round_a = {"criterion": "rounds_in_order", "round": "A"}
    assert [tuple(row[field] for field in fields) for row in reply["rows"]] == [
        ("Rival", 1, None, 52, {"Under 18": 1, "Juniors": 1}, None),
        ("Teammate 2", 2, 1, 10, {"Over 50": 1}, by_round_a),
        ("Teammate 1", 3, 2, 10, {"Under 18": 2, "First-time": 1, "Juniors": 2}, by_round_a),
    ]
    teams = played.rest("observer", "standings/?of=teams")["rows"]
    assert [(row["total"], row["official_rank"], row["country"]) for row in teams] == [
        (52, None, "Chad"),
        (22.5, 1, "Peru"),
    ]
    page = f"/contests/{played.contest.slug}/standings/?of=individuals"
    text = played.client("teammate1").get(page).text
    assert "tie-break: round A" in text
    assert "Find my row" in text
    assert not re.search(r"\b(1974|2006|2011)\b", text + str(reply))


@pytest.mark.parametrize(
    ("query", "rows"),
    [
        ("category=Under 18", [(1, "Rival"), (2, "Teammate 1")]),
        ("category=Unofficial", [(1, "Rival")]),
        ("country=Peru", [(1, "Teammate 2"), (2, "Teammate 1")]),
        ("round=B", [(1, "Teammate 1"), (2, "Rival"), (2, "Teammate 2")]),
    ],
)
def test_a_filter_ranks_those_who_are_left(played, query, rows):
    found = played.rest("rival", f"standings/?of=individuals&{query}")["rows"]
    assert [(row["rank"], row["name"]) for row in found] == rows


def test_a_board_or_a_finish_that_earns_nothing_moves_no_rank(install):
    criteria = {"teams": ["puzzles_solved", "time_left", "bonus", "rounds_in_order"]}
    round = round_of(starts_at=START)
    round["puzzles"][0]["points"] = 0
    event = Event(install(round, tie_breaks=criteria))
    event.edit("rival", "01", shading(*STAIRS), minute(1))
    event.finish("rival", minute(2))
    assert [(row.rank, row.tied) for row in event.standings().rows] == [(1, True), (1, True)]


def test_a_score_sheet_explains_every_point(played):
    for name, kind, round in [("Teammate 1", "penalty", "B"), ("Teammate 2", "adjustment", None)]:
        pk = played.contest.entrants.get(name=name).pk
        taken = {"kind": kind, "entrant": pk, "round": round, "points": 3, "reason": "Why."}
        played.rest("judge", "decisions/", taken)
    played.rule("teammate2", "02", "points", 1, "A")
    for entrant in played.contest.entrants.all():
        sheet = played.rest("judge", f"entrants/{entrant.pk}/sheet/")
        items = [item for part in (*sheet["rounds"], sheet) for item in part["items"]]
        assert sum(item["points"] for item in items) == played.totals(entrant.kind)[entrant.name]
        page = played.client("judge").get(
            f"/contests/{played.contest.slug}/entrants/{entrant.pk}/sheet/"
        )
        assert f"{sheet['total']} points" in page.text

    rival = played.member("rival").individual_id
    first = played.rest("rival", f"entrants/{rival}/sheet/")["rounds"][0]
    assert [(item["points"], item["explanation"]) for item in first["items"]] == [
        (10, "Right."),
        (0, "Wrong, with a minor mistake."),
        (
            42,
            "Finished with 7:30 left: 7 full intervals of 60 s, at 10 points each, make 70. "
            "1 minor mistake leaves 60% of it.",
        ),
    ]
    played.rest("teammate1", f"entrants/{rival}/sheet/", status=403)


def test_statistics_give_solve_rates_times_and_scores_over_time(played):
    figures = played.rest("observer", "rounds/A/statistics/")
    assert (figures["entrants"], figures["puzzles"]) == (
        2,
        [
            {"slug": "01", "solved": 2, "seconds": [0, 45, 90, 135, 180]},
            {"slug": "02", "solved": 0, "seconds": []},
        ],
    )
    assert figures["courses"][str(played.member("rival").individual_id)] == [[240, 10], [1350, 52]]


def crowd(contest, size):
    """Solvers who each finished every round with one puzzle right."""
    users = User.objects.bulk_create(User(contest=contest, username=n) for n in range(size))
    entrants = Entrant.objects.bulk_create(
        Entrant(contest=contest, kind="individuals", name=user.username) for user in users
    )
    Member.objects.bulk_create(
        Member(contest=contest, user=user, individual=entrant)
        for user, entrant in zip(users, entrants, strict=True)
    )
    for round in contest.rounds.all():
        puzzle = round.puzzles.first()
        attempts = Attempt.objects.bulk_create(
            Attempt(round=round, entrant=entrant, finished_at=minute(9)) for entrant in entrants
        )
        boards = Board.objects.bulk_create(
            Board(attempt=attempt, puzzle=puzzle, seq=1, graded_seq=1, graded_edition=1)
            for attempt in attempts
        )
        Verdict.objects.bulk_create(
            Verdict(board=board, seq=1, parts=[True], blanks=0, graded_at=START) for board in boards
        )
    revisions.touch([(contest.pk, "")])
    if connection.vendor == "postgresql":  # its own analysis sees only what tests rolled back
        connection.cursor().execute("ANALYZE")


def test_a_crowd_in_eighteen_rounds_takes_the_same_queries_as_three_entrants(install):
    def queries(size, rounds):
        solo = (round_of(f"{n}", starts_at=START, entrants="individuals") for n in range(rounds))
        contest = install(*solo, tie_breaks="wpc")
        crowd(contest, size - 3)
        client, counts = Event(contest).client("judge"), []
        for path in ("/api/v1", "/api/v1", ""):
            with CaptureQueriesContext(connection) as made:
                reply = client.get(f"{path}/contests/{contest.slug}/standings/?of=individuals")
            assert reply.status_code == 200
            counts.append(len(made))
        rows = standings.for_staff(contest, "individuals").rows
        assert sum(row.score.total for row in rows) == (size - 3) * rounds * 10
        return counts

    few = queries(3, 2)
    assert queries(2000 if FULL else 200, 18) == few
    assert few[1] < few[0] / 1.5


def test_many_viewers_at_once_cause_one_rebuild():
    rebuilds, gate = [], threading.Barrier(8)

    def rebuild():
        rebuilds.append(sum(range(200_000)))  # long enough for the others to ask
        return len(rebuilds)

    def view(stamp):
        gate.wait()
        return revisions.once("a table", stamp, rebuild)

    with ThreadPoolExecutor(8) as viewers:
        assert set(viewers.map(view, ["first"] * 8)) == {1}
        assert set(viewers.map(view, ["second"] * 8)) == {2}


@pytest.mark.django_db(transaction=True)
def test_viewers_who_load_the_standings_at_once_share_one_rebuild(install, monkeypatch):
    event, gate = Event(install(round_of(starts_at=START))), threading.Barrier(8)
    event.edit("rival", "01", shading(*STAIRS), minute(1))
    build, builds = standings.build, []

    def slowly(*arguments):
        builds.append(time.sleep(0.2))
        return build(*arguments)

    def view(client):
        gate.wait()
        try:
            return client.get(f"/api/v1/contests/{event.contest.slug}/standings/").json()
        finally:
            connection.close()

    monkeypatch.setattr(standings, "build", slowly)
    judge = event.member("judge").user
    with ThreadPoolExecutor(8) as viewers:
        tables = list(viewers.map(view, [client_of(judge) for _ in range(8)]))
    assert ([table["rows"][0]["total"] for table in tables], len(builds)) == ([10] * 8, 1)
