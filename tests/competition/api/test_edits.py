import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import Visitor
from tests.support.packages import STAIRS, TABLE, round_of, shading

EDITS = "rounds/01/puzzles/01/board/edits/"
ONE, ZERO = ["shade", "r1c1", 1], ["shade", "r1c1", 0]


@pytest.fixture
def contest(new_contest):
    contest = new_contest()
    contest.client("organizer").post("rounds/01/open/")
    return contest


def test_teammates_share_a_board_and_null_clears_a_mark(contest):
    one, other = contest.client("teammate1"), contest.client("teammate2")
    assert one.board("01", "01") == {"seq": 0, "marks": []}
    assert one.edit("01", "01", [ONE, ["shade", "r2c1", 1]]).json() == {"seq": 1}
    assert other.edit("01", "01", [["shade", "r2c1", None]]).json() == {"seq": 2}
    assert one.board("01", "01") == {"seq": 2, "marks": [ONE]}
    assert contest.client("rival").board("01", "01") == {"seq": 0, "marks": []}


def test_a_resent_edit_changes_nothing_even_after_the_close(contest):
    solver, key = contest.client("teammate1"), str(uuid.uuid4())
    with ThreadPoolExecutor(5) as pool:
        replies = pool.map(lambda _: solver.edit("01", "01", [ONE], id=key).json(), range(5))
    assert list(replies) == [{"seq": 1}] * 5
    solver.edit("01", "01", [ZERO])
    contest.client("organizer").post("rounds/01/close/")
    assert solver.edit("01", "01", [ONE], id=key).json() == {"seq": 1}
    assert solver.edit("01", "01", [ONE]).status_code == 409
    assert solver.board("01", "01") == {"seq": 2, "marks": [ZERO]}


def test_an_empty_edit_takes_a_seq_and_uses_up_its_id(contest):
    solver, key = contest.client("teammate1"), str(uuid.uuid4())
    assert solver.edit("01", "01", [], id=key).json() == {"seq": 1}
    assert solver.edit("01", "01", [ONE], id=key).json() == {"seq": 1}
    assert solver.board("01", "01") == {"seq": 1, "marks": []}


def test_a_base_skips_what_others_have_changed_since_but_not_ones_own(contest):
    away, present = contest.client("teammate1"), contest.client("teammate2")
    away.edit("01", "01", [["shade", "r3c3", 0]])
    present.edit("01", "01", [ONE])
    reply = away.edit("01", "01", [ZERO, ["shade", "r3c3", 1]], base=0)
    assert reply.json() == {"seq": 3, "skipped": ["r1c1"]}
    assert sorted(away.board("01", "01")["marks"]) == [ONE, ["shade", "r3c3", 1]]
    assert away.edit("01", "01", [ZERO], base=2).json() == {"seq": 4}


def test_a_malformed_edit_is_refused_whole_with_its_cause(contest):
    solver = contest.client("teammate1")
    for mark, cause in [
        (["ink", "r1c2", 1], "ink"),
        (["shade", "r4c1", 1], "r4c1"),
        (["shade", "r1c2", 7], "7"),
        (["shade", "r1c2", True], "Mark 2"),
        (["shade", "r1c2"], "Mark 2"),
    ]:
        reply = solver.edit("01", "01", [ONE, mark])
        assert reply.status_code == 400
        assert cause in reply.json()["detail"]
    as_json = {"Content-Type": "application/json"}
    lone_surrogate = f'{{"id": "{uuid.uuid4()}", "set": [["\\ud800", "r1c1", 1]]}}'
    for body in ("", "{", "[]", "[" * 100_000, b"\xff\xfe\x00", lone_surrogate):
        assert solver.request("POST", EDITS, content=body, headers=as_json).status_code == 400
    assert solver.request("POST", EDITS, content=" " * 600_000).status_code == 413
    assert solver.board("01", "01") == {"seq": 0, "marks": []}


def test_a_content_type_in_an_unknown_encoding_is_a_bad_request(contest):
    headers = {"Content-Type": "application/json; charset*=unknown''%ff"}
    reply = contest.client("teammate1").request("POST", EDITS, content="{}", headers=headers)
    assert (reply.status_code, "Content-Type" in reply.json()["detail"]) == (400, True)


def test_a_session_needs_the_csrf_token_to_edit(contest):
    visitor = Visitor(contest.site.url, contest.link("teammate1"))
    url, body = f"/api/v1/contests/{contest.slug}/{EDITS}", {"id": str(uuid.uuid4()), "set": [ONE]}
    assert visitor.post(url, json=body).status_code == 403
    headers = {"X-CSRFToken": visitor.cookies["csrftoken"]}
    assert visitor.post(url, json=body, headers=headers).json() == {"seq": 1}


def test_the_history_offers_the_state_before_a_wipe(contest):
    one, other = contest.client("teammate1"), contest.client("teammate2")
    for mark in shading(*STAIRS):
        one.edit("01", "01", [mark])
    other.edit("01", "01", [[layer, place, None] for layer, place, _ in shading(*STAIRS)])
    contest.client("judge").totals()
    states = one.get("rounds/01/puzzles/01/board/history/")["states"]
    assert [(s["seq"], s["by"]) for s in states[:2]] == [(10, "Teammate 2"), (9, "Teammate 1")]
    assert one.get("rounds/01/puzzles/01/board/?seq=9")["marks"] == shading(*STAIRS)
    assert one.request("GET", "rounds/01/puzzles/01/board/?seq=-1").status_code == 400


def test_finished_is_final_and_stops_one_team_alone(contest):
    one, other = contest.client("teammate1"), contest.client("teammate2")
    one.edit("01", "01", shading(*STAIRS))
    with ThreadPoolExecutor(2) as pool:
        replies = list(pool.map(lambda client: client.post("rounds/01/finish/"), [one, other]))
    assert [(r["finished"], r["seconds_left"]) for r in replies] == [(True, 0)] * 2
    assert other.edit("01", "02", shading(*TABLE)).status_code == 409
    assert contest.client("rival").edit("01", "02", shading(*TABLE)).status_code == 200
    organizer = contest.client("organizer")
    assert organizer.totals() == {"Herons": 10, "Otters": 2.5}
    assert organizer.request("POST", "rounds/01/publish/").status_code == 409
    contest.client("rival").post("rounds/01/finish/")
    assert organizer.post("rounds/01/publish/")["state"] == "published"


def test_the_copy_starts_as_the_board_ended_and_earns_nothing(contest):
    solver, organizer = contest.client("teammate1"), contest.client("organizer")
    solver.edit("01", "01", shading(*STAIRS)[:-1])
    organizer.post("rounds/01/close/")
    organizer.post("rounds/01/publish/")
    copy = "rounds/01/puzzles/01/copy/"
    solver.post(copy + "edits/", {"id": str(uuid.uuid4()), "set": shading(*STAIRS)[-1:]})
    assert solver.get(copy) == {"seq": 1, "marks": shading(*STAIRS)}
    assert solver.get(copy + "verdict/")["correct"]
    verdict = solver.get("rounds/01/puzzles/01/board/verdict/")
    assert not verdict["correct"]
    assert ["r3c3"] in [violation["places"] for violation in verdict["violations"]]
    assert solver.totals() == {"Herons": 0, "Otters": 0}


def test_practice_is_open_at_once_can_be_checked_and_is_not_scored(new_contest):
    contest = new_contest(round_of("try", practice=True, minutes=None), round_of())
    solver = contest.client("teammate1")
    assert solver.get("rounds/try/")["seconds_left"] is None
    solver.edit("try", "01", shading(*STAIRS))
    assert solver.get("rounds/try/puzzles/01/board/verdict/")["correct"]
    assert solver.request("POST", "rounds/try/finish/").status_code == 409
    assert contest.client("judge").totals() == {"Herons": 0, "Otters": 0}
