"""Carried regions in their stages: what each person carries, and the judging of such a round."""

import pytest

import solvers
from competition.services.building import puzzles
from tests.support.linked import answers
from tests.support.staged import Staged
from tests.support.stages import FOUR, carrying

A, B, C, D = (f"teammate{n}" for n in range(1, 5))
SOLVED = {"A": "##/#./#.", "B": ".#/##/##"}


class Carried(Staged):
    def trace(self, who, puzzle, sheet, text, status=200):
        self.write(who, puzzle, [["tracing", f"sheet-{sheet}", text]], status)

    def carries(self, who, puzzle):
        tracings = self.get(who, f"puzzles/{puzzle}/tracings/")["tracings"]
        return {each["label"]: each["shape"] for each in tracings}


@pytest.fixture
def play(install, inline_edits):
    return lambda **settings: Carried(install(carrying(**settings), roster=FOUR), "C")


def test_each_person_carries_what_was_traced_when_they_left(play):
    event = play()
    event.arrive(A, B, C, D)
    event.go(D, "B")
    event.trace(C, "T1", 1, "A ##")
    event.go(A, "A")
    event.trace(C, "T1", 1, "A ###")
    event.trace(C, "T1", 2, "B #")
    event.go(B, "A")
    event.trace(C, "T1", 2, None)
    event.grade()
    assert event.carries(D, "B1") == {}
    assert event.carries(A, "A1") == {"A": "##"}
    assert event.carries(B, "A1") == {"A": "###", "B": "#"}
    assert event.carries("rival", "T1") == {}
    event.trace(A, "T1", 3, "Hello #", 403)
    event.get(A, "puzzles/B1/tracings/", 403)
    event.hand_in(C, "T1")
    assert event.carries(A, "A1") == event.carries(C, "T1") == SOLVED


def test_the_last_stage_has_the_pieces_of_the_areas_that_are_handed_in(play):
    event = play()
    event.hand_in(A, "T1")
    for who, area in [(A, "A"), (B, "B"), (C, "B")]:
        event.go(who, area)
    event.trace(A, "A1", 1, "A1a ##/##")
    event.trace(B, "B1", 1, "B1a #")
    event.hand_in(A, "A")
    event.trace(A, "A1", 2, "A1b #", 409)
    event.go(A, "T2")
    assert event.carries(A, "T2") == SOLVED | {"A1a": "##/##"}
    assert event.carries(B, "B1") == SOLVED | {"B1a": "#"}

    event.move(C, "T2")
    event.trace(B, "B1", 1, "B1a ##")
    assert event.carries(C, "T2")["B1a"] == "#"
    event.hand_in(B, "B")
    assert event.carries(A, "T2")["B1a"] == event.carries(C, "T2")["B1a"] == "##"
    event.trace(A, "T2", 1, "B1a ##./.##")  # from the board that they look back on
    assert event.carries(C, "T2")["B1a"] == "##./.##"

    event.move(B, "A", reopen=True)
    event.trace(B, "A1", 1, "A1a #")
    assert event.carries(A, "T2")["A1a"] == "##/##"


@pytest.mark.parametrize(
    "mark",
    [
        ["tracing", "sheet-129", "A #"],
        ["tracing", "sheet-1", "A ../.."],
        ["tracing", "sheet-1", "<b> #"],
        ["tracing", "sheet-1", "A " + "#" * 1001],
        ["laid", "sheet-1", "A # 0,1"],
    ],
)
def test_a_sheet_takes_only_a_tracing(mark):
    [first, *_] = (each["source"] for each in carrying()["puzzles"])
    solvers.notation.validate(solvers.load(first), [["laid", "sheet-128", "A #./## 2,1"]])
    with pytest.raises(solvers.PuzzleError, match="sheet-1"):
        solvers.notation.validate(solvers.load(first), [mark])


def test_one_person_alone_carries_from_area_to_area(play):
    event = play(entrants="individuals")
    event.hand_in(A, "T1")
    for area in "AB":
        event.go(A, area)
        event.trace(A, f"{area}1", 1, f"{area}1a #")
        event.hand_in(A, area)
    assert event.carries(A, "B1") == SOLVED | {"A1a": "#", "B1a": "#"}
    assert event.carries(B, "T1") == {}


def test_the_bonus_a_dispute_a_replay_a_ruling_and_a_rejudge_reach_every_area(play):
    event = play(bonus={"points": 10, "every_seconds": 60, "partial": [60]})
    right = answers("carried-regions")
    event.write(A, "T1", right["T1"])
    event.hand_in(A, "T1")
    event.go(A, "A")
    event.go(B, "B")
    slips = [
        ["border", "r3c1-r4c1", None],
        ["border", "r3c2-r4c2", None],
        ["border", "r4c2-r4c3", 1],
    ]
    event.write(A, "A1", right["A1"] + slips)
    event.write(B, "B1", [*right["B1"], ["laid", "sheet-1", "B .#/##/## 2,1"]])
    event.hand_in(A, "A")
    event.go(A, "T2")
    event.write(A, "T2", right["T2"])
    assert not event.hand_in(A, "T2")["finished"]
    assert event.hand_in(B, "B")["finished"]
    event.grade()
    assert event.score("Herons", "C") == (400, 360)  # one minor mistake, with 60 minutes left
    for step in ("close/", "publish/"):
        event.post("organizer", step)

    cases = f"entrants/{event.member(A).team_id}/puzzles/"
    assert "Teammate 1" in str(event.get(B, cases + "A1/replay/"))  # B was never in that area
    event.post(B, cases + "A1/disputes/", text="It is clear.")
    assert len(event.rest("judge", "disputes/")["disputes"]) == 1

    def rule(puzzle, action):
        seen = event.get("judge", f"{cases}{puzzle}/")["judging"]["seen"]
        event.post("judge", f"{cases}{puzzle}/rulings/", action=action, seen=seen, reason="Seen.")
        return event.score("Herons", "C")

    assert rule("A1", "right") == (500, 600)
    assert rule("A1", "lift") == (400, 360)

    # A1 is corrected to the puzzle that they solved.
    source = event.contest.rounds.get().puzzles.get(slug="A1").definition.source
    meant = solvers.load(source.replace("2 . . .\n. 3 .", "4 . . .\n. . 1"))
    puzzles.replace(event.access("organizer", "C"), "A1", meant, reason="So.", for_everyone=True)
    event.prove()
    event.post("judge", f"rejudges/{event.preview(round='C').pk}/apply/")
    assert event.score("Herons", "C") == (500, 600)
