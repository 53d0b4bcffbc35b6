import pytest
from django.db.models import F
from django.utils import timezone

from competition.models import AuditEntry, Board, Puzzle
from competition.services.playing import claims
from competition.services.verdicts import grading
from tests.support.judging import BONUS, Court
from tests.support.packages import STAIRS, TABLE, round_of, shading


@pytest.fixture
def court(install):
    """The Herons finish with ten minutes left, 2.5 points and one wrong cell."""
    court = Court(install(round_of(bonus=BONUS)), ago=25)
    court.write("teammate1", "01", shading("##.", "##.", "###"))
    court.write("teammate2", "02", shading(*TABLE))
    court.finish("teammate1", 20 * 60)
    return court


def test_each_ruling_lies_over_the_verdict_until_it_is_lifted(court):
    case = court.case("teammate1", "01")
    foretold = court.get("judge", case)["judging"]["effects"]
    for action, points, bonus in [
        ("right", 10, 100),
        ("major", 0, 0),
        ("wrong", 0, 60),
        ("minor", 0, 60),
    ]:
        assert court.rule(case, action)["board"]["correct"] is False
        assert court.totals()["Herons"] == 2.5 + points + bonus
        assert foretold[action] == {"points": points, "bonus": bonus}
    court.rule(case, "points", points=7.5)
    assert court.totals()["Herons"] == 70
    assert court.rule(case, "lift")["ruling"] is None
    assert court.totals()["Herons"] == 62.5
    court.rule(case, "lift", 409)


def test_a_ruling_is_audited_and_survives_grading_again(court):
    court.rule(court.case("teammate1", "01"), "right", reason="A stray click.")
    entry = AuditEntry.objects.latest("pk")
    assert (entry.action, entry.actor.username) == ("ruling.made", "judge")
    about = {"round": "01", "entrant": "Herons", "puzzle": "01"}
    assert entry.details == about | {"outcome": "right", "reason": "A stray click."}
    Puzzle.objects.update(edition=F("edition") + 1)
    grading.grade(list(Board.objects.values_list("pk", flat=True)))
    assert court.totals()["Herons"] == 112.5


def test_a_bonus_is_ruled_in_points(court):
    case = court.case("teammate1")
    court.rule(case, "right", 400)
    bonus = court.rule(case, "points", points=80)["bonus"]
    assert bonus["ruled"]
    assert bonus["explanation"] == "Set by a judge, where the rules give 60."
    assert court.totals()["Herons"] == 82.5


def reopen(court):
    team = court.member("teammate1").team_id
    court.post("organizer", f"rounds/01/entrants/{team}/extend/", reason="A slip of the hand.")


def test_a_reopening_takes_back_a_ruled_bonus_and_leaves_the_ruling_on_an_unchanged_board(court):
    court.rule(court.case("teammate1"), "points", points=80)
    court.rule(court.case("teammate1", "01"), "right")
    reopen(court)
    assert court.totals()["Herons"] == 12.5
    court.post("teammate1", "rounds/01/finish/")
    assert court.totals()["Herons"] == 12.5 + 90
    court.rule(court.case("teammate1"), "points", points=70)
    assert court.totals()["Herons"] == 12.5 + 70


def test_a_ruling_on_a_claim_goes_with_the_claim(court):
    court.claim("teammate1", "02")
    court.rule(court.case("teammate1", "02"), "wrong")
    reopen(court)
    assert court.totals()["Herons"] == 0
    claims.withdraw(court.access("teammate1"), "02", timezone.now())
    assert court.totals()["Herons"] == 2.5


def test_a_ruling_needs_a_reason_and_points_that_the_puzzle_has(court):
    case = court.case("teammate1", "01")
    court.rule(case, "right", 400, reason=" ")
    court.rule(case, "splendid", 400)
    for points in (None, -1, 10.01, 1.005, "NaN", "many"):
        court.rule(case, "points", 400, points=points)
    seen = court.get("judge", case)["judging"]["seen"]
    for points in ("", "NaN", "1e999999", "sNaN", "0.001"):
        form = {"action": "points", "points": points, "reason": "Half of it.", "seen": seen}
        reply = court.page("judge", case, form)
        assert (reply.status_code, "Half of it.</textarea>" in reply.text) == (400, True)
    assert court.totals()["Herons"] == 62.5


def test_no_ruling_is_made_while_that_entrants_clock_runs(court):
    court.write("rival", "01", shading(*STAIRS))
    assert "can still solve" in court.rule(court.case("rival", "01"), "wrong", 409)["detail"]
    court.post("organizer", "rounds/01/pause/")
    court.rule(court.case("rival", "01"), "wrong", 409)


def test_two_judges_cannot_rule_on_one_case_unawares(court):
    case = court.case("teammate1", "01")
    first = court.post("judge", case + "look/")
    assert first["opened_by"] == []
    assert court.post("organizer", case + "look/") == first | {"opened_by": ["Judge"]}
    court.rule(case, "minor", by="organizer")
    for action in ("major", "stand", "lift"):
        assert "has changed" in court.rule(case, action, 409, seen=first["seen"])["detail"]
    court.post("judge", court.case("teammate1") + "look/")
    assert court.post("organizer", case + "look/")["opened_by"] == []


def test_a_message_that_the_judge_has_not_seen_outdates_their_view(court):
    court.post("organizer", "rounds/01/close/")
    case = court.publish().case("teammate1", "01")
    seen = court.get("judge", case)["judging"]["seen"]
    court.post("teammate1", case + "disputes/", text="Please look.")
    court.rule(case, "stand", 409, seen=seen)


def test_declaring_a_claimed_puzzle_faulty_upholds_every_claim(install):
    court = Court(install(round_of()))
    for username in ("teammate1", "rival"):
        court.claim(username, "01")
    court.rule(court.case("rival", "02"), "faulty", 409)
    assert "Declare faulty for everyone" in court.page("judge", court.case("rival", "01")).text
    court.rule(court.case("rival", "01"), "faulty")
    assert (court.totals(), court.queue()) == ({"Herons": 10, "Otters": 10}, [])
    assert "Claim upheld · 10 points" in court.publish().page("rival", "rounds/01/results/").text


def test_declaring_a_puzzle_faulty_upholds_the_claims_that_were_ruled_against_before(install):
    court = Court(install(round_of()))
    for username, puzzle in (("teammate1", "01"), ("rival", "01"), ("rival", "02")):
        court.claim(username, puzzle)
        court.rule(court.case(username, puzzle), "wrong")
    court.rule(court.case("rival", "01"), "faulty")
    assert court.totals() == {"Herons": 10, "Otters": 10}
    court.rule(court.case("rival", "01"), "points", points=4)
    assert court.totals() == {"Herons": 10, "Otters": 4}
    court.post("judge", f"decisions/{court.contest.decisions.get().pk}/reverse/", reason="Sound.")
    assert court.get("judge", court.case("teammate1", "01"))["ruling"]["action"] == "Ruled wrong"


def test_an_entrants_results_show_the_ruling_and_the_bonus(court):
    court.post("organizer", "rounds/01/close/")
    page = court.publish().page("teammate1", "rounds/01/results/").text
    assert "2.5 of 12.5 points, and a bonus of 60" in page
    assert ">Dispute</a>" in page
    assert ">Dispute</a>" not in court.page("coach", "rounds/01/results/").text
    court.rule(court.case("teammate1", "01"), "right", reason="A stray click.")
    page = court.page("teammate1", "rounds/01/results/").text
    for words in ("12.5 of 12.5 points, and a bonus of 100", "Ruled right · 10", "A stray click."):
        assert words in page
