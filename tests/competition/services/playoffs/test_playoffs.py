"""Seeding, the draft, the race, a wrong puzzle, spectators and the final ranks."""

import pytest

import solvers
from competition.services.building import puzzles
from tests.support.packages import nonogram
from tests.support.playoffs import Finals
from tests.support.stages import NEARLY, PLAYERS, PRELIMINARY, RIGHT, SUDOKU, playoffs


@pytest.fixture
def finals(install, inline_edits, monkeypatch):
    def build(**totals):
        contest = install(PRELIMINARY, SUDOKU, *playoffs(), roster=PLAYERS, tie_breaks="wpc")
        return Finals(contest, monkeypatch, **totals)

    return build


def test_x_feeds_y_feeds_z_and_the_final_ranks_join_the_standings(finals):
    event = finals()
    seeded = event.begin("X")
    assert [(p["name"], p["offset"]) for p in seeded] == [
        ("p7", 0),
        ("p8", 5),
        ("p9", 13),
        ("p10", 50),
    ]
    event.run(p10=[60, 130, 200, 270], p8=[100], p9=[90])
    assert event.at(329).get("p7")["state"] == "open"
    assert event.at(331).get("p7")["state"] == "closed"
    assert event.places() == ["p10", "p9", "p8", "p7"]

    seeded = event.begin("Y")
    assert [(p["name"], p["rank"], p["total"], p["offset"]) for p in seeded[2:]] == [
        ("p6", 6, 870, 15),
        ("p10", 10, 800, 50),
    ]
    event.run(p10=[60])
    event.at(1201)
    assert event.places() == ["p10", "p4", "p5", "p6"]

    event.begin("Z")
    event.run(p10=[51, 120, 190, 260], p3=[52, 121, 191, 261], p2=[53, 122, 192, 400], p1=[459])
    assert event.at(461).get("p1")["state"] == "closed"
    assert event.scope("p1", "solved") == (1,)  # handed in before the end, and so still checked
    before = [row["name"] for row in event.rest("judge", "standings/")["rows"]]
    assert before[:3] == ["p1", "guest", "p2"]
    for round in ("01", "X", "Y", "Z"):
        event.rest("organizer", f"rounds/{round}/publish/", {})
    rows = event.rest("p11", "standings/")["rows"]
    assert " ".join(row["name"] for row in rows) == "p10 guest p3 p2 p1 p4 p5 p6 p9 p8 p7 p11"
    assert [row["rank"] for row in rows] == list(range(1, 13))
    assert [row["official_rank"] for row in rows[:3]] == [1, None, 2]
    assert (rows[0]["total"], rows[0]["preliminary_rank"], set(rows[0]["rounds"])) == (
        700,
        11,
        {"01"},
    )
    [category] = rows[0]["categories"]
    assert rows[0]["categories"] == {category: 2}
    firsts = event.rest("p11", f"standings/?category={category}")["rows"]
    assert [row["name"] for row in firsts] == ["p9", "p10", "p11"]
    assert "playoff Z, from rank 11" in event.page("p11", "standings/").text


def test_a_tie_for_a_seed_is_played_off_first(finals):
    event = finals(p11=700)
    assert "p10, p11 share rank 10" in event.post("organizer", "playoff/seed/", 409)["detail"]
    assert [tie["rank"] for tie in event.rest("judge", "ties/")["ties"]] in ([10, 2], [2, 10])
    assert [(p["name"], p["offset"]) for p in event.begin("S")] == [("p10", 0), ("p11", 0)]
    event.rest("organizer", "rounds/X/playoff/seed/", {"by_lot": True}, 409)  # it is under way
    event.run(p11=[30], p10=[31])
    event.at(91).grade()
    assert event.begin("X")[-1]["name"] == "p11"


def test_a_look_at_the_ties_during_the_deciding_check_does_not_outlast_it(finals):
    event = finals(p11=700)
    event.begin("S")
    event.run(p11=[30])
    event.at(40).grade()
    event.rest("judge", "ties/")
    assert event.at(91).begin("X")[-1]["name"] == "p11"


def test_a_tie_that_remains_is_settled_by_a_lot_that_cannot_be_drawn_again(finals):
    event = finals(p6=800)
    first, again = (event.post("organizer", "playoff/seed/", by_lot=True)["players"] for _ in "12")
    above = event.rest("p1", "rounds/Y/playoff/")["players"]
    assert first == again
    assert {first[0]["name"], above[2]["name"], above[3]["name"]} == {"p6", "p7", None}
    event.rest("organizer", "rounds/Y/open/", {}, 409)


def test_the_draft_goes_in_rank_order_and_the_organizer_can_stand_in(finals):
    event = finals()
    event.post("organizer", "open/", 409)
    event.post("organizer", "playoff/seed/")

    def turn(who, pick, slot, discard, status=200):
        return event.post(who, "playoff/draft/", status, pick=pick, slot=slot, discard=discard)

    for intruder in ("p8", "p1", "judge"):
        turn(intruder, "X1", 1, "X2", 403)
    turn("p7", "X8", 3, "X8", 409)
    turn("p7", "X8", 3, "X1")
    for taken in [
        ("X8", 1, "X2"),
        ("X1", 1, "X2"),
        ("X2", 3, "X3"),
        ("X2", 5, "X3"),
        ("X2", 1, None),
    ]:
        turn("p8", *taken, 409)
    turn("organizer", "X2", 4, "X3")
    event.post("organizer", "playoff/seed/")  # the same seeds keep their draft
    turn("p9", "X5", 1, "X4")
    event.post("organizer", "open/", 409)
    draft = turn("p10", "X7", None, None)
    assert draft["order"] == ["X5", "X7", "X8", "X2"]
    assert [(p["discard"], p["offset"]) for p in draft["players"]] == [
        ("X1", 0),
        ("X3", 11),
        ("X4", 28),
        ("X6", 110),
    ]
    event.post("organizer", "open/")
    assert event.scope("p7", "shown") == (["X5"],)


def test_a_check_locks_the_board_for_a_minute_and_tells_nothing_before(finals):
    event = finals()
    event.begin("X")
    assert event.at(4).scope("p8", "doing", "shown") == ("waiting", [])
    event.write("p8", "X1", status=403)
    event.write("p1", "X1", status=403)
    event.write("p7", "X2", status=403)
    for refused in ("puzzles/X1/submit/", "puzzles/X1/claim/", "finish/"):
        event.post("p7", refused, 409)
    right, wrong = event.at(10).hand_in("p7")["scope"], event.hand_in("p8", NEARLY)["scope"]
    assert right | {"wait": 0} == wrong | {"wait": 0}
    for who in ("p7", "p8"):
        event.at(69).write(who, "X1", status=409)
        event.post(who, "puzzles/X1/submit/", 409)
    lanes = event.get("p1", "playoff/race/")["lanes"]
    assert [(lane["solved"], lane["wrong"]) for lane in lanes[:2]] == [([], False)] * 2
    assert event.at(71).scope("p7", "open", "solved", "wrong") == (["X2"], 1, False)
    assert event.scope("p8", "open", "solved", "wrong") == (["X1"], 0, True)
    event.post("p8", "puzzles/X1/submit/", 409)  # unchanged
    event.hand_in("p8")
    assert event.at(132).scope("p8", "open") == (["X2"],)


def test_a_pause_holds_up_the_deciding_check_and_the_end_with_it(finals):
    event = finals()
    event.begin("X")
    event.run(p7=[1, 62, 123, 184])
    event.at(200).post("organizer", "pause/")
    event.at(500).post("organizer", "resume/")
    assert event.at(543).scope("p7", "doing") == ("checking",)
    assert event.get("p8")["state"] == "open"
    assert event.at(545).get("p8")["state"] == "closed"


def cancel(event):
    told = {"kind": "cancel_round", "round": event.round, "reason": "By mistake."}
    return event.rest("organizer", "decisions/", told)["id"]


def test_a_cancellation_that_is_reversed_costs_the_race_no_time(finals):
    event = finals()
    event.begin("X")
    event.run(p7=[1, 62, 123, 184])
    decision = cancel(event.at(200))
    event.at(500).rest("organizer", f"decisions/{decision}/reverse/", {"reason": "Not meant."})
    event.post("organizer", "resume/")
    assert [event.at(second).get("p8")["state"] for second in (543, 545)] == ["open", "closed"]


def test_a_race_that_is_cancelled_before_its_start_shows_no_puzzle(finals):
    event = finals()
    event.post("organizer", "playoff/seed/")
    event.post("p7", "playoff/draft/", pick="X1", slot=1, discard="X5")
    cancel(event)
    assert event.get("p1", "playoff/race/")["lanes"] == []


def test_after_a_wrong_puzzle_each_player_resumes_from_their_own_time(finals):
    event = finals()
    event.begin("X")
    event.run(p7=[40], p8=[70])  # they get the second puzzle at 100 and 130
    event.at(300).post("organizer", "playoff/halt/", slot=2, reason="It has no solution.")
    assert [event.scope(who, "doing")[0] for who in ("p7", "p8", "p9")] == ["halted"] * 2 + [
        "solving"
    ]
    event.run(p9=[310])
    assert event.at(400).scope("p9", "doing", "shown") == ("halted", [])
    event.post("organizer", "playoff/go-on/", 409)
    assert event.get("p8", "playoff/")["options"] == ["X6", "X7", "X8"]
    event.post("p7", "playoff/replace/", 403, pick="X6")
    event.post("p8", "playoff/replace/", 409, pick="X5")
    assert event.post("p8", "playoff/replace/", pick="X6")["order"] == ["X1", "X6", "X3", "X4"]
    event.at(1300).post("organizer", "publish/", 409)  # p10 has run to the limit
    event.post("organizer", "playoff/go-on/")
    assert event.at(1301).scope("p7", "open") == (["X6"],)
    waits = [round(event.scope(who, "wait")[0]) for who in ("p8", "p9", "p10")]
    assert (waits, round(event.get("p7")["seconds_left"])) == ([29, 269, 1099], 1099)
    event.run(p7=[1350], p8=[1340])
    lanes = event.at(1420).get("judge", "playoff/race/")["lanes"]
    assert [list(map(round, lane["solved"])) for lane in lanes] == [[40, 150], [70, 140], [310], []]


def test_a_check_that_fails_while_a_puzzle_is_replaced_is_still_told(finals):
    event = finals()
    event.begin("X")
    event.at(10).hand_in("p7", NEARLY)
    for slot, pick, second, wrong in [(2, "X6", 20, True), (1, "X7", 100, False)]:
        event.at(second).post("organizer", "playoff/halt/", slot=slot, reason="It has no solution.")
        event.post("organizer", "playoff/replace/", pick=pick)
        event.post("organizer", "playoff/go-on/")
        assert event.at(second + 60).scope("p7", "doing", "wrong") == ("solving", wrong)


@pytest.mark.parametrize(("marks", "outcome"), [(RIGHT, (1, False)), (NEARLY, (0, True))])
def test_going_on_in_the_middle_of_a_check_does_not_tell_its_outcome(finals, marks, outcome):
    event = finals()
    event.begin("X")
    event.run(p8=[40])  # they get the second puzzle at 100
    event.at(190).hand_in("p7", marks)
    event.at(200).post("organizer", "playoff/halt/", slot=2, reason="It has no solution.")
    event.post("organizer", "playoff/replace/", pick="X6")
    event.at(210).post("organizer", "playoff/go-on/")  # back to 100, with 40 s of the check left

    def told(second):
        *scope, wait = event.at(second).scope("p7", "doing", "shown", "solved", "wrong", "wait")
        lane = event.get("p1", "playoff/race/")["lanes"][0]
        assert [len(lane["solved"]), lane["wrong"]] == scope[2:]
        return *scope, wait and round(wait)

    assert told(211) == ("waiting", [], 0, False, 109)
    assert told(321) == ("checking", ["X1"], 0, False, 39)
    assert told(361)[2:4] == outcome


def test_a_race_that_is_reopened_stays_delayed(finals):
    event = finals()
    event.begin("X")
    event.post("organizer", "playoff/spectators/", spectators="everyone", delay_seconds=300)
    event.at(10).post("organizer", "close/")
    event.at(200).post("organizer", "extend/", seconds=600, reason="Closed by mistake.")
    event.run(p7=[210])
    lane = event.at(320).get("p1", "playoff/race/")["lanes"][0]
    assert (lane["solved"], lane["board"]["puzzle"]) == ([], "X1")


def test_spectators_can_be_restricted_and_delayed_and_players_never_watch(finals):
    event = finals()
    event.begin("X")
    event.at(20).write("p7", "X1", [["shade", "r1c1", 1]])

    def marks(who):
        return event.get(who, "playoff/race/")["lanes"][0]["board"]["marks"]

    assert marks("p1") == [["shade", "r1c1", 1]]
    event.get("p10", "playoff/race/", 403)
    event.post("organizer", "playoff/spectators/", spectators="observers", delay_seconds=30)
    event.get("p1", "playoff/race/", 403)
    assert event.get("observer", "playoff/race/")["lanes"] == []
    assert (event.at(45) and marks("observer"), len(marks("judge"))) == ([], 1)
    assert len(event.at(51) and marks("observer")) == 1
    event.post("organizer", "playoff/spectators/", spectators="staff")
    event.get("observer", "playoff/race/", 403)
    for step, status in [("close/", 403), ("publish/", 200)]:
        event.post("organizer", step)
        event.get("p10", "playoff/race/", status)
    assert event.page("p1", "rounds/X/results/").status_code == 200


def test_a_ruling_a_rejudge_and_a_disqualification_move_the_places(finals):
    event = finals()
    event.begin("X")
    event.at(60).hand_in("p10", NEARLY)
    event.at(70).hand_in("p9", NEARLY)
    for step in ("close/", "publish/"):
        event.post("organizer", step)
    assert event.places() == ["p7", "p8", "p9", "p10"]
    event.rule("p9", "X1", "right", round="X")
    assert event.places() == ["p9", "p7", "p8", "p10"]
    meant = solvers.load(nonogram("###", "##."))
    puzzles.replace(event.access("organizer", "X"), "X1", meant, reason="So.", for_everyone=True)
    event.prove()
    preview = event.preview(round="X")
    moved = {move["entrant"]: move["after"]["rank"] for move in preview.moves["ranks"]}
    assert moved[event.member("p10").individual_id] == 8
    event.post("judge", f"rejudges/{preview.pk}/apply/")
    assert event.places() == ["p10", "p9", "p7", "p8"]
    barred = {"round": "X", "entrant": event.member("p10").individual_id, "reason": "Helped."}
    event.rest("judge", "decisions/", {"kind": "penalty", "points": 1, **barred}, 409)
    event.rest("judge", "decisions/", {"kind": "disqualification", **barred})
    assert event.places() == ["p9", "p7", "p8", "p10"]
