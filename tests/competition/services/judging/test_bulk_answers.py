"""Answering together the disputes that a rejudge has settled."""

import re

import pytest

from competition.models import Dispute
from competition.services.judging import bulk_answers, rejudges
from tests.support.judging import BONUS, Court
from tests.support.packages import STAIRS, TABLE, nonogram, round_of, shading

MENDED = ("##.", "##.", "###")
ANSWER = "It counts now."


@pytest.fixture
def court(install):
    """Two have the answer of the corrected puzzle, and the third is wrong in either version."""
    puzzles = [(nonogram(*STAIRS), 10), (nonogram(*TABLE), 20)]
    court = Court(install(round_of(puzzles=puzzles, entrants="individuals", bonus=BONUS)))
    boards = {"teammate1": MENDED, "teammate2": MENDED, "rival": ("###", "###", "##.")}
    for who, picture in boards.items():
        court.write(who, "01", shading(*picture))
    court.write("teammate1", "02", shading(*TABLE))
    court.finish("teammate1", 20 * 60)
    court.publish()
    for who, puzzle in [*((who, "01") for who in boards), ("teammate1", None), ("teammate2", "02")]:
        court.post(who, court.case(who, puzzle) + "disputes/", text="Look again.")
    correction = {"source": nonogram(*MENDED), "reason": "A misprint.", "for_everyone": True}
    court.post("organizer", "rounds/01/puzzles/01/versions/", **correction)
    pk = court.post("judge", "rounds/01/rejudges/", reason="A misprint.")["id"]
    rejudges.prepare(pk)
    court.path = f"rounds/01/rejudges/{pk}/"
    assert ticked(court) == []
    court.post("judge", court.path + "apply/")
    return court


def ticked(court):
    return re.findall(r'name="dispute" value="([^"]+)"', court.page("judge", court.path).text)


def still_open():
    disputes = Dispute.objects.filter(status="open")
    return list(disputes.values_list("attempt__entrant__name", "puzzle__slug"))


def test_the_disputes_of_raised_scores_are_answered_at_once_and_each_is_audited(court, monkeypatch):
    totals = court.totals()
    monkeypatch.setattr(bulk_answers, "AT_ONCE", 2)
    assert "These are the first 2" in court.page("judge", court.path).text
    for said in ("2 disputes are answered", "1 dispute is answered"):
        assert (
            said
            in court.page("judge", court.path, {"dispute": ticked(court), "reason": ANSWER}).text
        )
    assert still_open() == [("Rival", "01"), ("Teammate 2", "02")]
    rows = court.contest.audit_entries.filter(action="score.confirmed").order_by("pk")
    assert [
        (row.details["entrant"], row.details.get("puzzle"), row.details["reason"]) for row in rows
    ] == [
        ("Teammate 1", "01", ANSWER),
        ("Teammate 2", "01", ANSWER),
        ("Teammate 1", None, ANSWER),
    ]
    assert ANSWER in court.page("teammate2", court.case("teammate2", "01")).text
    assert court.totals() == totals


def test_one_that_is_unticked_or_was_written_in_meanwhile_stays_open(court):
    first, second, _ = ticked(court)
    assert "Give a reason" in court.page("judge", court.path, {"dispute": first}).text
    court.post("teammate2", f"disputes/{second.split()[0]}/messages/", text="And another thing.")
    page = court.page("judge", court.path, {"dispute": [first, second, "x"], "reason": ANSWER})
    assert "2 disputes have changed since you saw them" in page.text
    assert "And another thing." in page.text
    assert still_open() == [
        ("Teammate 2", "01"),
        ("Rival", "01"),
        ("Teammate 1", None),
        ("Teammate 2", "02"),
    ]


def test_hidden_names_are_hidden_on_the_whole_page(court):
    assert "Teammate 1" in court.page("judge", court.path).text
    court.page("judge", "queue/names/", {"names": "hidden"})
    assert "Teammate" not in court.page("judge", court.path).text
