"""What holds when the server is killed, has no worker, or is not alone."""

import json
import signal
import threading
import time
import uuid
from contextlib import suppress

from websockets.exceptions import ConnectionClosed

from tests.support.client import Client
from tests.support.packages import ROSTER, STAIRS, nonogram, round_of, shading, write_package
from tests.support.site import Site, eventually


def test_no_acknowledged_edit_is_lost_to_kill_9(own_site, tmp_path):
    side = 30
    package = write_package(tmp_path, round_of(puzzles=[(nonogram(*["#" * side] * side), 10)]))
    contest = own_site.add_contest(package, ROSTER)
    own_site.start()
    contest.client("organizer").post("rounds/01/open/")
    marks = iter(shading(*["#" * side] * side))
    sent, acknowledged = {}, {}

    def send(socket):
        with suppress(ConnectionClosed):
            for mark in marks:
                key = str(uuid.uuid4())
                sent[key] = mark
                socket.edit("01", "01", [mark], id=key)
                time.sleep(0.001)

    for _ in range(3):
        socket = contest.client("teammate1").socket()
        sender = threading.Thread(target=send, args=[socket])
        sender.start()
        for _ in range(40):
            socket.expect("ack")
        own_site.stop(signal.SIGKILL)
        with suppress(ConnectionClosed):
            socket.expect("no such type")
        sender.join()
        acknowledged |= {f["id"]: f["seq"] for f in socket.heard if f["type"] == "ack"}
        own_site.start()
        board = contest.client("teammate2").board("01", "01")
        assert [sent[key] for key in acknowledged if sent[key] not in board["marks"]] == []

    assert len(acknowledged) < len(sent), "no kill came while edits were under way"
    with contest.client("teammate1").socket() as socket:
        for key, mark in sent.items():
            socket.edit("01", "01", [mark], id=key)
        again = {ack["id"]: ack["seq"] for ack in (socket.expect("ack") for _ in sent)}
    assert acknowledged.items() <= again.items()
    assert sorted(again.values()) == list(range(1, len(sent) + 1))


def test_no_verdict_is_lost_to_kill_9_during_grading(own_site, tmp_path):
    pictures = [["#" * 40] * (30 + extra) for extra in range(12)]
    teams = [f"team{number}" for number in range(25)]
    roster = ROSTER + "".join(f"{team},{team},{team},solver\n" for team in teams)
    round = round_of(puzzles=[(nonogram(*picture), 1) for picture in pictures])
    contest = own_site.add_contest(write_package(tmp_path, round), roster)
    own_site.start("--no-worker")
    contest.client("organizer").post("rounds/01/open/")
    for team in teams:
        with contest.client(team).socket() as socket:
            for number, picture in enumerate(pictures, 1):
                socket.edit("01", f"{number:02}", shading(*picture))
            for _ in pictures:
                socket.expect("ack")
    contest.client("organizer").post("rounds/01/close/")
    boards = len(teams) * len(pictures)
    assert contest.client("judge").get("standings/")["pending"] == boards
    own_site.stop()

    verdicts = "select id, board_id, seq, parts from competition_verdict"
    own_site.launch()
    eventually(lambda: own_site.query(verdicts), 90)
    own_site.stop(signal.SIGKILL)
    survivors = own_site.query(verdicts)
    assert len(survivors) < boards, "the kill came after the grading"

    own_site.start()
    totals = contest.client("judge").totals()
    assert totals == {**dict.fromkeys(teams, len(pictures)), "Herons": 0, "Otters": 0}
    everything = own_site.query(verdicts)
    assert set(survivors) <= set(everything)
    assert [json.loads(parts) for *_, parts in everything] == [[True]] * boards


def test_the_deadline_holds_with_no_worker_and_a_sweep_grades_later(own_site, tmp_path):
    contest = own_site.add_contest(write_package(tmp_path), ROSTER)
    own_site.start("--no-worker")
    organizer, solver = contest.client("organizer"), contest.client("teammate1")
    organizer.post("rounds/01/open/")
    assert solver.edit("01", "01", shading(*STAIRS)).status_code == 200
    # The round is made so short that it ends a second from now, however slow the edit was.
    allowance = solver.get("rounds/01/")["seconds_used"] + 1
    own_site.query(f"update competition_round set allowance = {allowance * 1e6:.0f}")
    eventually(lambda: solver.get("rounds/01/")["state"] == "closed")
    assert solver.edit("01", "01", [["shade", "r1c1", 0]]).status_code == 409
    standings = organizer.get("standings/")
    assert (standings["pending"], standings["rows"][0]["total"]) == (1, 0)
    own_site.stop()
    own_site.start()
    assert organizer.totals() == {"Herons": 10, "Otters": 0}


def test_two_servers_on_one_database_agree(own_site, tmp_path):
    contest = own_site.add_contest(write_package(tmp_path), ROSTER)
    own_site.start()
    second = Site(own_site.folder).start()
    try:
        contest.client("organizer").post("rounds/01/open/")
        here, there = contest.client("teammate1"), contest.client("teammate2")
        there = Client(second.url, contest.slug, there.headers["Authorization"].split()[1])
        with here.socket() as one, there.socket() as other:
            for _ in range(20):
                for mark in shading(*STAIRS):
                    one.edit("01", "01", [mark])
                    other.edit("01", "01", [mark])
            seqs = [socket.expect("ack")["seq"] for socket in (one, other) for _ in range(180)]
            assert sorted(seqs) == list(range(1, 361))
            other.expect("heartbeat", boards={"01": {"01": 360}})
            contest.client("organizer").post("rounds/01/pause/")
            assert there.edit("01", "01", []).status_code == 409
            other.expect("round", state="paused")
        assert contest.client("judge").totals() == {"Herons": 10, "Otters": 0}
    finally:
        second.stop()
