import pytest

from competition.models import AuditEntry
from tests.support.event import START, Event, minute
from tests.support.judging import BONUS
from tests.support.packages import STAIRS, TABLE, round_of, shading


@pytest.fixture
def event(install):
    """The Herons solved 10 of round 01 and finished; each of them solved 10 of round 02."""
    solo = round_of("02", starts_at=START, entrants="individuals")
    event = Event(install(round_of(starts_at=START, bonus=BONUS), solo, round_of("03")))
    event.edit("teammate1", "01", shading(*STAIRS), minute(1))
    event.finish("teammate1", minute(27))
    for who in ("teammate1", "teammate2"):
        event.edit(who, "01", shading(*STAIRS), minute(1), "02")
    event.claim("rival", "02")
    return event


def decide(event, kind, who="organizer", status=200, **subject):
    if entrant := subject.get("entrant"):
        subject["entrant"] = event.contest.entrants.get(name=entrant).pk
    return event.rest(who, "decisions/", {"kind": kind, "reason": "Why.", **subject}, status)


@pytest.mark.parametrize(
    ("kind", "subject", "herons", "otters"),
    [
        ("cancel_round", {"round": "02"}, 10, 0),
        ("cancel_puzzle", {"round": "01", "puzzle": "02"}, 60, 0),
        ("faulty", {"round": "01", "puzzle": "02"}, 30, 2.5),
        ("penalty", {"entrant": "Otters", "points": 7}, 30, -7),
        ("penalty", {"entrant": "Teammate 2", "points": 4}, 26, 0),
        ("adjustment", {"entrant": "Teammate 1", "round": "02", "points": "0.5"}, 30.5, 0),
        ("disqualification", {"entrant": "Herons", "round": "01"}, 20, 0),
        ("disqualification", {"entrant": "Herons", "round": "02"}, 10, 0),
        ("disqualification", {"entrant": "Teammate 1"}, 20, 0),
        ("disqualification", {"entrant": "Herons"}, 0, 0),
    ],
)
def test_a_decision_moves_the_standings_until_it_is_reversed(event, kind, subject, herons, otters):
    assert event.totals() == {"Herons": 30, "Otters": 0}
    taken = decide(event, kind, **subject)
    assert event.totals() == {"Herons": herons, "Otters": otters}
    undo = f"decisions/{taken['id']}/reverse/"
    event.rest("organizer", undo, {"reason": " "}, 400)
    event.rest("organizer", undo, {"reason": "A mistake."})
    event.rest("organizer", undo, {"reason": "Again."}, 409)
    assert event.totals() == {"Herons": 30, "Otters": 0}
    logged = event.rest("judge", "audit/?q=decision.")["entries"]
    assert [(e["by"], e["action"], e["details"]["reason"]) for e in logged] == [
        ("Organizer", "decision.reversed", "A mistake."),
        ("Organizer", "decision.taken", "Why."),
    ]


def test_a_decision_that_makes_no_sense_is_refused_with_its_cause(event):
    def refusal(status, kind, **subject):
        return decide(event, kind, status=status, **subject)["detail"]

    assert "reason" in refusal(400, "cancel_round", round="01", reason="")
    assert "needs the points" in refusal(400, "penalty", entrant="Herons")
    assert "take away" in refusal(400, "penalty", entrant="Herons", points=-1)
    assert "teams only" in refusal(400, "penalty", entrant="Rival", round="01", points=1)
    assert "no such puzzle" in refusal(404, "faulty", round="01", puzzle="09")
    assert "no version 2" in refusal(400, "faulty", round="01", puzzle="01", version=2)
    assert "organizer" in refusal(403, "cancel_round", round="01", who="judge")
    assert not event.contest.decisions.exists()
    decide(event, "cancel_round", round="01")
    assert "already" in refusal(409, "cancel_round", round="01")


def test_cancelling_a_running_round_hides_it_and_holds_its_clock(event):
    event.rest("organizer", "rounds/03/open/", {})
    event.edit("rival", "02", shading(*TABLE), round="03")
    taken = decide(event, "cancel_round", round="03")
    seen = event.rest("rival", "rounds/03/")
    assert (seen["state"], seen["puzzles"], seen["may"]) == ("cancelled", [], [])
    event.rest("organizer", "rounds/03/publish/", {}, 409)
    event.rest("organizer", f"decisions/{taken['id']}/reverse/", {"reason": "It is sound."})
    resumed = event.rest("rival", "rounds/03/")
    assert (resumed["state"], resumed["seconds_left"]) == ("paused", seen["seconds_left"])
    assert event.totals()["Otters"] == 2.5


def test_solvers_learn_of_a_cancelled_puzzle_but_not_of_a_faulty_one(event):
    event.rest("organizer", "rounds/03/open/", {})
    before = event.rest("rival", "rounds/03/attempt/")
    decide(event, "faulty", round="03", puzzle="01")
    assert event.rest("rival", "rounds/03/attempt/") == before
    decide(event, "cancel_puzzle", round="03", puzzle="02")
    assert event.rest("rival", "rounds/03/attempt/") == before | {"cancelled": ["02"]}


def test_an_audit_row_is_written_in_the_transaction_of_its_action(event, monkeypatch):
    def fail(**_):
        raise OSError

    monkeypatch.setattr(AuditEntry.objects, "create", fail)
    with pytest.raises(OSError):  # noqa: PT011
        decide(event, "cancel_round", round="01")
    assert not event.contest.decisions.exists()
    assert event.access("judge").state == "closed"


def test_the_audit_log_is_searched_by_any_word_and_exported_as_text(event):
    decide(event, "penalty", who="judge", entrant="Otters", points=1, reason="=迟到 <b>")
    decide(event, "penalty", entrant="Herons", points=1)
    for words in ("迟到", "OTTERS penalty", "judge decision"):
        [entry] = event.rest("judge", f"audit/?q={words}")["entries"]
        assert entry["details"]["entrant"] == "Otters"
    client, page = event.client("judge"), f"/contests/{event.contest.slug}/audit/?q=迟到"
    assert "=迟到 &lt;b&gt;" in client.get(page).text
    assert "Decision taken" in client.get(page).text
    header, row = client.get(page + "&as=csv").content.decode("utf-8-sig").splitlines()
    assert (header, row.split(",")[1:3]) == ("at,by,action,details", ["judge", "decision.taken"])


def test_the_form_keeps_what_was_typed(event):
    typed = {"kind": "penalty", "entrant": "", "points": "3", "reason": "Talking"}
    reply = event.client("judge").post(f"/contests/{event.contest.slug}/decisions/", typed)
    assert reply.status_code == 400
    assert "needs the entrant" in reply.text
    assert 'value="Talking"' in reply.text
