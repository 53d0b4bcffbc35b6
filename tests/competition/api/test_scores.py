import io

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from competition.services.running import rounds
from tests.support.paper import paper_round, scores_of


@pytest.fixture
def contest(install):
    return install(paper_round("01"), paper_round("02"), slug="cup")


@pytest.fixture
def as_(contest, client):
    def sign_in(username):
        client.force_login(contest.accounts.get(username=username))
        return client

    return sign_in


@pytest.fixture
def cell(contest):
    ids = dict(contest.entrants.values_list("name", "pk"))
    return lambda name, round="01", **fields: {"round": round, "entrant": ids[name], **fields}


def enter(client, *scores):
    return client.post("/api/v1/contests/cup/scores/", {"scores": scores}, "application/json")


def test_a_score_that_someone_else_has_changed_is_not_overwritten_unawares(contest, as_, cell):
    assert enter(as_("judge"), cell("Rival", points="12,5", was=None)).json() == {
        "scores": [cell("Rival", points=12.5)]
    }
    late = enter(as_("organizer"), cell("Teammate 1", points=1), cell("Rival", points=9, was=""))
    assert (late.status_code, late.json()["overtaken"]) == (409, [cell("Rival", points=12.5)])
    assert scores_of(contest) == {("01", "Rival"): 12.5}
    # A request that is sent again, its reply having been lost, is no conflict.
    assert enter(as_("judge"), cell("Rival", points=12.5, was=None)).status_code == 200
    assert enter(as_("organizer"), cell("Rival", points=None, was=12.5)).status_code == 200
    assert as_("judge").get("/api/v1/contests/cup/scores/").json() == {"scores": []}
    typed = contest.audit_entries.filter(action="scores.typed").order_by("pk")
    assert [(entry.actor.username, entry.details["scores"][0][1:]) for entry in typed] == [
        ("judge", [None, 12.5]),
        ("organizer", [12.5, None]),
    ]


def test_one_bad_cell_stores_none(contest, as_, cell):
    judge, good = as_("judge"), cell("Teammate 1", points=1)
    for bad, message in [
        (cell("Rival", points="x"), "'x' is not a number"),
        (cell("Rival", points=True), "`scores.1.points`: Not a valid"),
        (cell("Rival"), "points"),
        (cell("Herons", points=1), "Round 01 has no entrant"),
        (cell("Rival", points=1) | {"entrant": 10**30}, "Round 01 has no entrant"),
        (cell("Rival", "03", points=1), "no paper round '03'"),
    ]:
        reply = enter(judge, good, bad)
        assert reply.status_code == 400
        assert message in reply.json()["detail"]
    for step in rounds.publish, rounds.finalize:
        step(contest.rounds.get(slug="02"), None)
    assert "is final" in enter(judge, good, cell("Rival", "02", points=1)).json()["detail"]
    assert scores_of(contest) == {}


def test_a_sheet_is_imported_by_rest_and_by_the_page(contest, as_):
    def send(path, text):
        return as_("judge").post(path, {"file": SimpleUploadedFile("day 1.csv", text.encode())})

    reply = send("/api/v1/contests/cup/scores/import/", "username;01\nrival;2,5")
    assert reply.json() == {"scores": 1, "changed": 1, "warnings": []}
    refused = send("/contests/cup/scores/", "username,02\nrival,4\n<b>,1")
    assert refused.status_code == 400
    assert (
        "day 1.csv, line 3: the contest has no solver with the username &#x27;&lt;b" in refused.text
    )
    assert send("/contests/cup/scores/", "username,02\nrival,3").status_code == 302
    assert scores_of(contest) == {("01", "Rival"): 2.5, ("02", "Rival"): 3}


def test_files_agree_with_the_standings_that_each_person_may_see(contest, as_, cell):
    enter(as_("judge"), cell("Rival", points=-2.5), cell("Teammate 1", "02", points=40))
    rounds.publish(contest.rounds.get(slug="01"), None)
    for username, slugs in ("judge", ["01", "02"]), ("rival", ["01"]):
        client = as_(username)
        rows = client.get("/api/v1/contests/cup/standings/?of=individuals").json()["rows"]
        headings = [f"{slug}: {contest.rounds.get(slug=slug).title}" for slug in slugs]
        table = [("rank", "name", "total", *headings)] + [
            (row["rank"], row["name"], row["total"], *(row["rounds"][s]["points"] for s in slugs))
            for row in rows
        ]
        for prefix in "", "/api/v1":
            path = f"{prefix}/contests/cup/standings.{{}}?of=individuals"
            text = client.get(path.format("csv"), headers={"Accept": "text/csv"}).content
            assert text.decode("utf-8-sig").splitlines() == [",".join(map(str, r)) for r in table]
            book = openpyxl.load_workbook(io.BytesIO(client.get(path.format("xlsx")).content))
            assert list(book.active.values) == table
