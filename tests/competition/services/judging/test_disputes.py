from datetime import timedelta

import pytest

from competition.models import PaperScore, Round
from competition.refusals import Refused
from competition.services.judging import cases, disputes
from tests.support.judging import BONUS, Court
from tests.support.packages import round_of, shading

ROSTER = """\
username,name,team,role,captain
organizer,Organizer,,organizer,
judge,Judge,,judge,
teammate1,Teammate 1,Herons,solver,
teammate2,Teammate 2,Herons,solver,
captain,Captain,Herons,solver,yes
rival,Rival,Otters,solver,
coach,Coach,Herons,coach,
"""


@pytest.fixture
def court(install):
    rounds = (
        round_of(entrants="individuals", bonus=BONUS, dispute_minutes=30),
        round_of("02", entrants="individuals"),
    )
    court = Court(install(*rounds, roster=ROSTER))
    court.write("teammate1", "01", shading("##.", "##.", "###"))
    return court


def dispute(court, by="teammate1", puzzle="01", status=200, text="Look again."):
    opened = court.post(by, court.case("teammate1", puzzle) + "disputes/", status, text=text)
    return f"disputes/{opened.get('id')}/"


def unread(court, username):
    return court.get(username, "disputes/unread/")["unread"]


def test_disputes_are_taken_from_publication_until_the_dispute_window_ends(court):
    dispute(court, status=403)
    path = dispute(court.publish())
    Round.objects.filter(slug="01").update(
        published_at=court.round.published_at - timedelta(minutes=30)
    )
    dispute(court, puzzle=None, status=403)
    assert court.post("teammate1", path + "messages/", text="Still here.")["status"] == "open"


def test_the_entrant_or_their_captain_writes_and_a_coach_only_reads(court):
    court.publish()
    for username in ("teammate2", "rival", "coach", "judge"):
        dispute(court, username, status=403)
    path = dispute(court, "captain")
    court.post("teammate1", path + "messages/", text="Yes, please.")
    court.post("coach", path + "messages/", 403, text="I agree.")
    court.post("coach", path + "withdraw/", 403)
    court.post("judge", path + "withdraw/", 403)
    assert [said["by"] for said in court.get("coach", path)["messages"]] == [
        "Captain",
        "Teammate 1",
    ]
    for username in ("teammate2", "rival"):
        court.get(username, path, 404)
        assert court.get(username, "disputes/")["disputes"] == []


def test_each_side_is_told_of_what_the_other_writes_until_they_read_it(court):
    path = dispute(court.publish())
    assert [unread(court, name) for name in ("judge", "organizer", "teammate1")] == [1, 1, 0]
    assert ">1 unread" in court.page("judge", "").text
    court.post("judge", path + "messages/", text="Which cell?")
    assert [unread(court, name) for name in ("judge", "teammate1", "captain")] == [0, 1, 1]
    assert "Which cell?" in court.page("teammate1", path).text
    assert [unread(court, name) for name in ("teammate1", "captain", "rival")] == [0, 1, 0]
    court.rule(court.case("teammate1", "01"), "right", reason="A stray click.")
    assert [unread(court, name) for name in ("teammate1", "organizer")] == [1, 0]
    told = court.get("teammate1", path)
    last = told["messages"][-1]
    assert (told["status"], last["action"], last["text"]) == (
        "answered",
        "Ruled right",
        "A stray click.",
    )
    court.post("teammate1", path + "messages/", 409, text="Thanks.")


def test_a_round_is_not_made_final_while_a_dispute_is_open(court):
    path, case = dispute(court.publish()), court.case("teammate1")
    dispute(court, puzzle=None)
    assert (
        "2 disputes are still open" in court.post("organizer", "rounds/01/finalize/", 409)["detail"]
    )
    court.post("teammate1", path + "withdraw/")
    court.rule(case, "stand", 400, reason="")
    court.post("organizer", "rounds/01/finalize/", 409)
    court.rule(case, "stand")
    court.post("organizer", "rounds/01/finalize/")
    dispute(court, status=403)
    assert "final" in court.rule(case, "points", 409, points=5)["detail"]


def test_a_dispute_begun_before_the_round_was_made_final_is_refused_after(court):
    access = court.publish().access("teammate1")
    case = cases.find(access, access.entrant_id, "01")
    court.post("organizer", "rounds/01/finalize/")
    with pytest.raises(Refused, match="final"):
        disputes.open_on(case, "Too late.")


def test_disputes_are_limited_in_length_and_number(court, monkeypatch):
    court.publish()
    for text in ("", " ", "x" * 2001, "a\x01b"):
        dispute(court, text=text, status=400)
    for _ in range(disputes.MAX_A_CASE):
        path = dispute(court)
        dispute(court, status=409)
        court.post("teammate1", path + "withdraw/")
    dispute(court, status=409)
    monkeypatch.setattr(disputes, "MAX_OPEN", 1)
    monkeypatch.setattr(disputes, "MAX_MESSAGES", 1)
    path = dispute(court, puzzle="02")
    dispute(court, puzzle=None, status=409)
    court.post("teammate1", path + "messages/", 409, text="More.")
    court.post("judge", path + "messages/", text="The judges still can.")


def test_a_dispute_is_no_chat_during_an_individual_round(court):
    path = dispute(court.publish(), "captain", text="Shade the stairwell.")
    court.post("organizer", "rounds/02/open/")
    assert "stairwell" not in str(court.get("teammate1", path))
    assert "stairwell" not in court.page("teammate1", court.case("teammate1", "01")).text
    assert "stairwell" in str(court.get("judge", path))
    court.post("organizer", "rounds/02/close/")
    assert "stairwell" in str(court.get("teammate1", path))


def test_a_paper_rounds_score_is_disputed_and_ruled_over(install):
    paper = round_of(paper=True, minutes=None)
    court = Court(install(paper | {"puzzles": []}))
    PaperScore.objects.create(round=court.round, entrant=court.member("rival").team, points=40)
    case = court.publish().case("rival")
    assert "Dispute the score" in court.page("rival", "rounds/01/results/").text
    assert court.post("rival", case + "disputes/", text="Page 3 was missed.")["points"] == 40
    assert court.queue() == [("Otters", None, "dispute")]
    court.rule(case, "points", points=55)
    assert (court.totals()["Otters"], court.queue()) == (55, [])
    assert "Ruled 55 points" in court.page("judge", case).text
    court.rule(case, "lift")
    assert court.totals()["Otters"] == 40


def test_what_is_typed_stays_text_and_survives_a_refusal(court):
    case, markup = court.publish().case("teammate1", "01"), "<i>x</i>"
    reply = court.page("teammate1", case, {"text": markup + "\x01"})
    assert (reply.status_code, "&lt;i&gt;x" in reply.text) == (400, True)
    for page in (court.page("teammate1", case, {"text": markup}), court.page("judge", case)):
        assert "&lt;i&gt;x" in page.text
        assert markup not in page.text
