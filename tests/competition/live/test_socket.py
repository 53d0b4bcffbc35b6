import json
import uuid
from datetime import UTC, datetime, timedelta

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.client import Socket
from tests.support.packages import ROSTER, STAIRS, round_of, shading
from tests.support.site import eventually

MARK = ["shade", "r1c1", 1]


@pytest.fixture
def contest(new_contest):
    contest = new_contest(round_of(), round_of("solo", entrants="individuals"))
    contest.client("organizer").post("rounds/01/open/")
    return contest


def test_an_edit_is_acknowledged_and_reaches_teammates_alone(contest):
    with (
        contest.client("teammate1").socket() as author,
        contest.client("teammate2").socket() as teammate,
        contest.client("rival").socket() as rival,
    ):
        teammate.expect("round")  # only then is it sure to hear
        key = author.edit("01", "01", [MARK])
        assert author.expect("ack") == {"type": "ack", "id": key, "seq": 1}
        frame = teammate.expect("edit")
        assert (frame["round"], frame["puzzle"], frame["seq"]) == ("01", "01", 1)
        assert (frame["by"], frame["set"]) == ("Teammate 1", [MARK])

        contest.client("teammate2").edit("01", "01", [["shade", "r1c1", None]])
        assert author.expect("edit")["seq"] == teammate.expect("edit")["seq"] == 2
        teammate.expect("heartbeat", boards={"01": {"01": 2}})
        assert rival.expect("heartbeat")["boards"] == {"01": {}}
        assert {frame["type"] for frame in rival.heard} == {"hello", "round", "heartbeat"}


def test_two_sockets_editing_at_once_get_every_seq_once_and_converge(contest):
    clients = [contest.client("teammate1"), contest.client("teammate2")]
    with clients[0].socket() as first, clients[1].socket() as second:
        sent = {}
        for turn in range(200):
            for socket, value in ((first, 0), (second, 1)):
                marks = [["shade", f"r{turn % 3 + 1}c1", value]]
                sent[socket.edit("01", "01", marks)] = marks
        acks = [socket.expect("ack") for socket in (first, second) for _ in range(200)]
    assert sorted(ack["seq"] for ack in acks) == list(range(1, 401))
    in_order = [sent[ack["id"]][0] for ack in sorted(acks, key=lambda ack: ack["seq"])]
    expected = sorted({mark[1]: mark for mark in in_order}.values())
    assert sorted(clients[0].board("01", "01")["marks"]) == expected


def test_an_edit_refused_for_a_pause_is_taken_on_resuming(contest):
    organizer = contest.client("organizer")
    with contest.client("teammate1").socket() as socket:
        organizer.post("rounds/01/pause/")
        assert "see_puzzles" not in socket.expect("round", slug="01", state="paused")["may"]
        key = socket.edit("01", "01", [MARK])
        assert socket.expect("refused", id=key)["code"] == "paused"
        organizer.post("rounds/01/resume/")
        socket.expect("round", slug="01", state="open")
        socket.edit("01", "01", [MARK], id=key)
        assert socket.expect("ack", id=key)["seq"] == 1


def test_a_set_start_and_the_deadline_are_pushed_with_no_one_acting(new_contest):
    contest = new_contest(round_of(minutes=0.1))
    organizer = contest.client("organizer")
    with contest.client("teammate1").socket() as socket:
        assert socket.expect("round")["starts_in"] is None

        def scheduled():
            """On a busy machine, the start may have passed when the request is read."""
            start = datetime.now(UTC) + timedelta(seconds=2)
            body = {"starts_at": start.isoformat()}
            return organizer.request("POST", "rounds/01/schedule/", json=body).is_success and start

        start = eventually(scheduled)
        socket.expect("round", state="open")
        assert datetime.now(UTC) >= start
        socket.edit("01", "01", shading(*STAIRS))
        socket.expect("round", state="closed")
        socket.edit("01", "01", [["shade", "r1c1", 0]])
        assert socket.expect("refused")["code"] == "late"
    assert organizer.totals() == {"Herons": 10, "Otters": 0}


def test_a_newcomer_learns_where_teammates_are_and_hears_when_they_leave(contest):
    with contest.client("teammate2").socket() as newcomer:
        newcomer.expect("round")
        with contest.client("teammate1").socket() as first:
            first.send("cursor", round="01", puzzle="02", place="r1c2")
            first.send("ping", round="01", puzzle="02", place="r2c2")
            cursor = newcomer.expect("cursor")
            assert (cursor["by"], cursor["puzzle"], cursor["place"]) == ("Teammate 1", "02", "r1c2")
            assert newcomer.expect("ping")["place"] == "r2c2"
        assert newcomer.expect("left")["socket"] == cursor["socket"]


def test_a_resent_message_is_kept_once_and_stays_text(contest):
    key, text = str(uuid.uuid4()), "<b>row 3</b> \x00"
    with contest.client("teammate1").socket() as socket:
        for _ in range(2):
            socket.send("chat", round="01", id=key, text=text)
            socket.expect("chat", id=key)
        socket.send("chat", round="01", id=str(uuid.uuid4()), text="x" * 501)
        assert "500" in socket.expect("refused")["reason"]
    [message] = contest.client("teammate2").get("rounds/01/chat/")["messages"]
    assert (message["by"], message["text"]) == ("Teammate 1", "<b>row 3</b> \ufffd")
    assert contest.client("rival").get("rounds/01/chat/") == {"messages": []}


def test_during_an_individual_round_teammates_can_neither_talk_nor_see_each_other(contest):
    organizer = contest.client("organizer")
    organizer.post("rounds/01/close/")
    organizer.post("rounds/solo/open/")
    with contest.client("teammate1").socket() as one, contest.client("teammate2").socket() as other:
        for round in ("01", "solo"):
            for type in ("chat", "cursor", "ping"):
                fields = {
                    "puzzle": "01",
                    "place": "r1c1",
                    "text": "it is 1",
                    "id": str(uuid.uuid4()),
                }
                one.send(type, round=round, **fields)
                assert one.expect("refused", id=fields["id"])["code"] == "forbidden"
        one.edit("solo", "01", [MARK])
        one.expect("ack")
        assert other.expect("heartbeat")["boards"]["solo"] == {}
    assert {frame["type"] for frame in other.heard} == {"hello", "round", "heartbeat"}


def test_bad_frames_are_refused_and_the_socket_lives_on(contest):
    edit = {"type": "edit", "round": "01", "puzzle": "01", "id": str(uuid.uuid4()), "set": [MARK]}
    faults = [
        *({"id": value} for value in (None, 7, "seven", [])),
        *({"round": value} for value in (None, 1, "\ud800", "\x00", {})),
        *({"set": value} for value in (None, {}, [[]], [["shade", "r1c1", 1.5]], [MARK] * 5001)),
        *({"set": [mark]} for mark in (["ink", "r1c1", 1], ["shade", "r9c9", 1], [*MARK[:2], 2])),
        *({"base": value} for value in (-1, "1", True)),
        {"type": ["edit"]},
    ]
    texts = ["", "{", "[]", "null", "[" * 100_000, b"\xff", "9" * 5000]
    with contest.client("teammate1").socket() as socket:
        for frame in texts + [json.dumps(edit | fault) for fault in faults]:
            socket.connection.send(frame)
            assert socket.expect("refused", "ack").get("code") == "malformed", frame[:100]
        socket.edit("01", "99", [MARK])
        assert socket.expect("refused")["code"] == "missing"
        socket.connection.send(json.dumps(edit))
        assert socket.expect("ack")["seq"] == 1


def test_a_flood_is_refused_and_an_oversized_frame_ends_the_socket(contest):
    with contest.client("teammate1").socket() as socket:
        for _ in range(3000):
            socket.send("cursor", round="01", puzzle="01", place="r1c1")
        assert socket.expect("refused")["code"] == "rate"
        socket.connection.send("x" * 600_000)
        with pytest.raises(ConnectionClosed):
            socket.expect("no such type")


def test_a_person_may_have_twenty_sockets(contest):
    sockets = [contest.client("rival").socket() for _ in range(21)]
    assert sockets[20].expect("refused", "round")["code"] == "rate"
    assert sockets[19].expect("refused", "round")["type"] == "round"
    for socket in sockets:
        socket.connection.close()


def test_a_session_opens_the_socket_from_our_own_origin_only(contest, site, new_contest):
    session = httpx.get(contest.link("teammate1"), trust_env=False).cookies["sessionid"]
    cookie = {"Cookie": f"sessionid={session}"}
    with Socket(site.url, contest.slug, cookie | {"Origin": site.url}) as socket:
        assert socket.expect("round")["state"] == "open"
    for headers in (
        cookie,
        cookie | {"Origin": "http://elsewhere.test"},
        cookie | {"Origin": "http://127.0.0.1:1"},
        {"Origin": site.url},
        {"Authorization": "Token wrong"},
        new_contest().client("teammate1").headers,
    ):
        with pytest.raises(InvalidStatus, match="403"):
            Socket(site.url, contest.slug, headers)


def test_moving_to_another_team_ends_the_socket_that_heard_the_old_one(contest, site, tmp_path):
    with contest.client("teammate2").socket() as socket:
        socket.expect("round")
        (tmp_path / "moved.csv").write_text(ROSTER.replace("2,Herons", "2,Otters"))
        site.run("import_roster", contest.slug, tmp_path / "moved.csv")
        with pytest.raises(ConnectionClosed):
            socket.expect("no such type")
