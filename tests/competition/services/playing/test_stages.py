"""Going through stages, as a solver's program does."""

import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

import solvers
from competition.models import Presence, Sighting
from competition.services.building import puzzles
from competition.services.playing import chat, stages
from tests.support.packages import nonogram, round_of
from tests.support.staged import Staged
from tests.support.stages import FOUR, NEARLY, RIGHT, marathon, reunion

A, B, C, D = (f"teammate{n}" for n in range(1, 5))


@pytest.fixture
def play(install, inline_edits):
    return lambda round, *more: Staged(install(round, *more, roster=FOUR), round["slug"])


def test_sets_come_one_at_a_time_with_no_return(play):
    event = play(marathon(3, 2))
    assert event.sees(A) == ["01", "02"]
    event.write(A, "03", status=403)
    event.hand_in(A, "2", 403)
    event.post(A, "puzzles/03/submit/", 403)
    assert event.go(A, "2", 409) == "Hand in Set 1 first."
    event.write(A, "01")
    assert event.post(A, "puzzles/02/submit/")["scope"]["open"] == ["03", "04"]
    event.post(B, "puzzles/01/submit/")  # a second press does not hand in the next set
    assert (event.sees(B), event.sees("rival")) == (["03", "04"], ["01", "02"])
    event.write(B, "02", status=409)
    event.post(B, "puzzles/02/claim/", 409)
    event.get(B, "puzzles/01/board/", 403)
    event.go(B, "1", 409)
    event.write(B, "03")
    event.post("organizer", "close/")
    event.grade()
    assert event.score("Herons", "D") == (20, 0)  # the open set is marked as it stands
    assert event.sees(A) == ["03", "04"]
    event.post("organizer", "publish/")
    assert len(event.sees(A)) == 6


@pytest.mark.parametrize(("slips", "share"), [(0, 1), (1, 0.8), (2, 0.4), (3, 0)])
def test_handing_in_the_last_set_stops_the_clock_for_the_lenient_bonus(play, slips, share):
    event = play(marathon(4, 1))
    for number in range(1, 5):
        event.edit(A, f"{number:02}", NEARLY if number <= slips else RIGHT, round="D")
        status = event.hand_in(A, number)
        assert status["finished"] == (number == 4)
    assert event.score("Herons", "D") == (40 - 10 * slips, round(70 * 80 * share))


def test_a_dispute_a_replay_and_a_rejudge_reach_a_set_that_was_handed_in(play):
    event = play(marathon(2, 1))
    for number, marks in enumerate([NEARLY, RIGHT], 1):
        event.edit(A, f"{number:02}", marks, round="D")
        event.hand_in(A, number)
    for step in ("close/", "publish/"):
        event.post("organizer", step)
    case = f"entrants/{event.member(A).team_id}/puzzles/01/"
    assert "r2c2" in str(event.get(A, case + "replay/"))
    event.post(A, case + "disputes/", text="A misprint.")
    assert len(event.rest("judge", "disputes/")["disputes"]) == 1
    meant = solvers.load(nonogram("###", "##."))
    puzzles.replace(event.access("organizer", "D"), "01", meant, reason="So.", for_everyone=True)
    event.prove()
    event.post("judge", f"rejudges/{event.preview(round='D').pk}/apply/")
    assert event.score("Herons", "D") == (20, 5600)


def test_an_edit_counts_if_it_arrived_before_the_handing_in_or_was_acknowledged(play):
    event = play(marathon(2, 2))
    before, arrived = timezone.now(), timezone.now()
    event.edit(B, "01", RIGHT, round="D")
    stages.hand_in(event.access(A, "D"), "1", arrived)
    event.edit(B, "02", RIGHT, at=before, round="D")
    assert event.score("Herons", "D") == (20, 0)


def test_only_the_set_that_was_sent_counts_as_seen(play):
    event = play(marathon(2, 1))
    event.get(A, "puzzles/01/")
    assert list(Sighting.objects.values_list("puzzle__slug", flat=True)) == ["01"]


def test_staff_can_take_back_a_set_that_was_handed_in_by_mistake(play):
    event = play(marathon(3, 1))
    event.hand_in(A, "1")
    event.move(A, "1", reopen=True)
    event.write(B, "01")
    assert event.hand_in(B, "1")["scope"]["stage"] == "2"
    assert event.contest.audit_entries.filter(action="stage.reopened").count() == 1


def test_members_move_on_separately_and_two_fill_an_area(play):
    event = play(reunion())
    event.arrive(A, B, C, D)
    event.go(A, "W")
    event.go(B, "W")
    assert event.go(C, "W", 409) == "Area W is full."
    event.go(C, "S")
    assert [event.sees(who) for who in (A, C, D)] == [["W1", "W2"], ["S1", "S2"], ["T1"]]
    assert event.go(D, "P", 409) == "You are the last one in Stage 1, so hand it in first."
    assert event.go(A, "P", 409) == "Hand in Area W first."
    event.write(A, "T1", status=403)
    event.hand_in(A, "T1", 403)
    event.hand_in(A, "W")
    event.write(B, "W1", status=409)
    event.get(A, "puzzles/W1/solution/", 403)
    assert event.go(A, "T2", 409) == "A teammate is still in Stage 1."
    event.get(A, "puzzles/T1/solution/", 403)

    event.hand_in(D, "T1")
    assert sorted(event.get(A, "puzzles/T1/solution/")["marks"]) == sorted(RIGHT)
    event.get(A, "puzzles/T1/board/", 403)  # on which those who stayed could have written to them
    event.get("rival", "puzzles/T1/solution/", 403)
    event.write(D, "T1", status=409)
    event.move(D, "T1", 409, reopen=True)
    event.go(D, "W", 409)
    event.go(D, "P")
    event.go(A, "T2")
    event.go(A, "C", 409)
    assert event.sees(A) == ["T1", "W1", "W2", "T2"]
    event.go(B, "C")
    assert (event.sees(B), event.sees(D)) == (["C1", "C2"], ["T1", "P1", "P2"])
    ends = [event.hand_in(*pair)["finished"] for pair in [(A, "T2"), (B, "C"), (C, "S"), (D, "P")]]
    assert ends == [False, False, False, True]


def test_an_absent_member_blocks_no_one(play):
    event = play(reunion())
    event.arrive(A, B)
    event.move(C, "W")
    event.go(A, "W")
    Presence.objects.filter(member=event.member(B)).delete()
    event.hand_in(A, "T1")  # from afar, since those who are left in it are away
    event.go(B, "W")
    assert (event.sees(B), event.sees(C)) == (["T1", "W1", "W2"], [])
    event.move(D, "W", 409)
    event.hand_in(A, "W")
    event.go(A, "T2")
    event.go(C, "S")
    places = {
        s["slug"]: [p["name"][-1] for p in s["people"]] for s in event.get(A, "stages/")["stages"]
    }
    assert places == {"T1": ["4"], "W": ["2"], "S": ["3"], "P": [], "C": [], "T2": ["1"]}


def test_an_area_whose_people_are_away_can_be_handed_in_from_the_last_stage(play):
    event = play(reunion())
    event.hand_in(A, "T1")
    for who, stage in [(A, "T2"), (B, "W"), (C, "S")]:
        event.move(who, stage)
    event.arrive(B)
    for area, status in [("W", 403), ("P", 403), ("S", 200)]:
        event.hand_in(A, area, status)
    assert event.sees(A) == ["T1", "S1", "S2", "T2"]


def test_one_person_keeps_the_order_of_the_stages(play):
    event = play(reunion(entrants="individuals"))
    event.go(A, "W", 409)
    event.hand_in(A, "T1")
    event.go(A, "T2", 409)
    event.go(A, "S")
    assert (event.sees(A), event.sees(B)) == (["T1", "S1", "S2"], ["T1"])


def test_chat_stays_in_its_stage_and_no_other_round_carries_it(play):
    event = play(reunion(), round_of("01"), round_of("02", entrants="individuals"))
    event.arrive(A, B, C)
    event.go(A, "W")
    for who in (A, B):
        chat.say(event.access(who, "C"), uuid.uuid4(), f"From {who}")

    def heard(who):
        return [message["text"] for message in event.get(who, "chat/")["messages"]]

    assert (heard(A), heard(C)) == ([f"From {A}"], [f"From {B}"])
    event.rest(A, "rounds/01/chat/", status=403)
    event.rest("organizer", "rounds/02/open/", {})
    event.get(A, "chat/", 403)
    event.rest("organizer", "rounds/02/close/", {})
    for step in ("close/", "publish/"):
        event.post("organizer", step)
    assert len(heard(A)) == 2


def test_an_edit_in_another_round_reads_nothing_of_the_stages(play):
    event = play(marathon(2, 1), round_of("01"))
    event.hand_in(A, "1")
    event.rest("organizer", "rounds/01/open/", {})
    with CaptureQueriesContext(connection) as plain:
        event.edit(A, "01", RIGHT, grade=False)
    with CaptureQueriesContext(connection) as staged:
        event.edit(A, "02", RIGHT, round="D", grade=False)
    assert ["passage" in str(list(queries)) for queries in (plain, staged)] == [False, True]


def test_four_who_enter_an_area_at_once_get_its_two_seats(new_contest):
    contest = new_contest(reunion(), roster=FOUR)
    contest.client("organizer").post("rounds/C/open/")
    clients = [contest.client(who) for who in (A, B, C, D)]
    with ThreadPoolExecutor(4) as pool:

        def all_ask(path):
            replies = pool.map(lambda client: client.request("POST", f"rounds/C/{path}"), clients)
            return sorted(reply.status_code for reply in replies)

        assert all_ask("stages/T1/submit/") == [200] * 4
        assert all_ask("stages/W/enter/") == [200, 200, 409, 409]
    assert clients[0].get("rounds/C/")["scope"]["moves"] == 3
