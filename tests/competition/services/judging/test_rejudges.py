"""Corrections, and grading again."""

import pytest
from django.utils import timezone

from competition.models import Board, Try, Verdict
from competition.services import revisions
from competition.services.judging import rejudges
from tests.support.event import START, Event, minute
from tests.support.judging import BONUS
from tests.support.packages import ROSTER, STAIRS, TABLE, nonogram, round_of, shading

MENDED = ("##.", "##.", "###")
AMBIGUOUS = ("#.", ".#")
P = "rounds/01/puzzles/01/"
THREE_TEAMS = ROSTER + "third,Third,Wrens,solver\n"


def correct(event, picture, **more):
    body = {"source": nonogram(*picture), "reason": "A misprint.", **more}
    event.rest("organizer", P + "versions/", body)
    event.prove()
    event.grade()


@pytest.fixture
def running(install):
    def open_round(picture=STAIRS):
        event = Event(install(round_of(puzzles=[(nonogram(*picture), 10)]), roster=THREE_TEAMS))
        event.rest("organizer", "rounds/01/open/", {})
        return event

    return open_round


def test_an_entrant_gets_the_best_verdict_among_the_versions_that_they_saw(running):
    event = running()
    for who in ("teammate1", "rival"):
        event.rest(who, P)
        event.edit(who, "01", shading(*(STAIRS if who == "rival" else MENDED)))
    correct(event, MENDED)
    assert event.totals() == {"Otters": 10, "Herons": 0, "Wrens": 0}

    for who in ("teammate1", "rival", "third"):
        assert event.rest(who, P)["corrections"] == [{"version": 2, "reason": "A misprint."}]
    event.edit("third", "01", shading(*STAIRS))
    assert event.totals() == {"Otters": 10, "Herons": 10, "Wrens": 0}
    assert len(event.rest("rival", P + "board/")["marks"]) == 9
    history = event.rest("judge", P + "versions/")["versions"]
    assert [[sighting["name"] for sighting in version["seen_by"]] for version in history] == [
        ["Herons", "Otters"],
        ["Herons", "Otters", "Wrens"],
    ]


def test_a_claim_on_the_faulty_version_holds_and_one_on_its_correction_fails(running):
    event = running(AMBIGUOUS)
    event.claim("rival", "01")
    event.edit("third", "01", shading(".#", "#."))
    correct(event, TABLE)
    event.claim("teammate1", "01")
    assert event.totals() == {"Otters": 10, "Wrens": 10, "Herons": 0}


def test_a_correction_needs_a_reason_and_a_puzzle(running):
    event = running()
    event.rest("organizer", P + "versions/", {"source": nonogram(*TABLE)}, 400)
    event.rest("organizer", P + "versions/", {"source": "format = 1", "reason": "Why."}, 400)
    assert event.rest("rival", P)["version"] == 1


@pytest.fixture
def corrected(install):
    """Published, with the Herons one cell out. Then their board became the puzzle's answer."""
    puzzles = [(nonogram(*STAIRS), 10), (nonogram(*TABLE), 35)]
    event = Event(
        install(round_of(puzzles=puzzles, starts_at=START, bonus=BONUS), roster=THREE_TEAMS)
    )
    event.edit("teammate1", "01", shading(*MENDED), minute(1))
    for who in ("teammate1", "rival"):
        event.edit(who, "02", shading(*TABLE), minute(2))
    event.edit("rival", "01", shading(*STAIRS), minute(2))
    event.finish("teammate1", minute(28))
    event.finish("rival", minute(29))
    event.rest("organizer", "rounds/01/publish/", {})
    correct(event, MENDED, for_everyone=True)
    return event


def test_a_preview_lists_every_move_and_changes_nothing_until_it_is_applied(corrected):
    path = f"rounds/01/rejudges/{corrected.preview().pk}/"
    preview = corrected.rest("judge", path)

    def moves(kind):
        return [(move["name"], move["before"], move["after"]) for move in preview[kind]]

    assert moves("verdicts") == [
        ("Herons", {"verdict": "minor", "points": 0}, {"verdict": "right", "points": 10})
    ]
    assert moves("bonuses") == [("Herons", 12, 20)]
    assert [(name, old["rank"], new["rank"]) for name, old, new in moves("ranks")] == [
        ("Herons", 2, 1),
        ("Otters", 1, 2),
    ]
    assert corrected.totals() == {"Otters": 55, "Herons": 47, "Wrens": 0}
    for _ in range(2):
        assert corrected.rest("judge", path + "apply/", {})["state"] == "applied"
        assert corrected.totals() == {"Herons": 65, "Otters": 55, "Wrens": 0}
    assert corrected.contest.audit_entries.filter(action="rejudge.applied").count() == 1
    assert corrected.rest("rival", P + "board/verdict/")["correct"]


def test_a_ruling_survives_a_rejudge(corrected):
    corrected.rule("teammate1", "01", "major")
    rejudges.apply(corrected.access("judge"), corrected.preview("01").pk)
    assert corrected.score("Herons") == (35, 0)
    corrected.rule("teammate1", "01", "")
    assert corrected.score("Herons") == (45, 20)


def test_overlapping_and_stale_previews_are_refused(corrected):
    first = corrected.preview("01")
    again = {"reason": "All of it."}
    assert "is open" in corrected.rest("judge", "rounds/01/rejudges/", again, 409)["detail"]
    corrected.rule("rival", "02", "wrong")
    apply = f"rounds/01/rejudges/{first.pk}/apply/"
    assert "have changed" in corrected.rest("judge", apply, {}, 409)["detail"]
    assert corrected.score("Herons") == (35, 12)
    corrected.rest("judge", "rounds/01/rejudges/", again)
    assert "discarded" in corrected.rest("judge", apply, {}, 409)["detail"]


def test_a_rejudge_that_fails_half_way_applies_nothing(corrected, monkeypatch):
    def fail(*_):
        raise OSError

    preview = corrected.preview()
    monkeypatch.setattr(revisions, "touch", fail)
    with pytest.raises(OSError):  # noqa: PT011
        rejudges.apply(corrected.access("judge"), preview.pk)
    herons = Verdict.objects.current().filter(board__attempt__entrant__name="Herons")
    assert herons.get(board__puzzle__slug="01").parts == [False]


def test_an_early_try_that_is_rejudged_right_takes_the_later_penalties_with_it(install):
    round = round_of(starts_at=START, feedback={"after_wrong": [90, 70, 40]})
    event = Event(install(round))
    for number, picture in enumerate([("...",) * 3, MENDED, ("###",) * 3, STAIRS], 1):
        event.edit("rival", "01", shading(*picture), minute(number))
        made = {"correct": picture == STAIRS, "at": timezone.now()}
        Try.objects.create(board=Board.objects.get(), seq=number, **made)
    correct(event, MENDED, for_everyone=True)
    assert event.score("Otters") == (4, 0)
    rejudges.apply(event.access("judge"), event.preview().pk)
    assert event.score("Otters") == (9, 0)
