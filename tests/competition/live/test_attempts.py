"""Checks, claims, votes and changes of puzzle, as a running site's sockets hear of them."""

import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.packages import STAIRS, round_of, shading


@pytest.fixture
def contest(new_contest):
    contest = new_contest(round_of(feedback={"after_wrong": [90, 70]}))
    contest.client("organizer").post("rounds/01/open/")
    return contest


def test_five_checks_at_once_cost_one_try_and_a_check_sees_edits_not_yet_stored(contest):
    clients = [contest.client(f"teammate{1 + number % 2}") for number in range(5)]
    clients[0].edit("01", "01", shading("#"))
    with ThreadPoolExecutor(5) as pool:
        replies = list(pool.map(lambda c: c.post("rounds/01/puzzles/01/submit/"), clients))
    assert {reply["value"] for reply in replies} == {9}
    assert sum(reply["counted"] for reply in replies) == 1
    with clients[1].socket() as socket:
        socket.expect("round")
        for mark in shading(*STAIRS):
            socket.edit("01", "01", [mark])
        socket.send("no such type", id="all have arrived")
        socket.expect("refused", id="all have arrived")
        assert clients[0].post("rounds/01/puzzles/01/submit/")["correct"]
    assert contest.client("organizer").totals()["Herons"] == 9


def test_a_claim_and_a_vote_reach_teammates_alone(contest):
    author = contest.client("teammate1")
    with (
        author.socket() as own,
        contest.client("teammate2").socket() as mate,
        contest.client("rival").socket() as rival,
    ):
        for socket in (own, mate, rival):
            socket.expect("round")
        author.post("rounds/01/puzzles/01/claim/")
        assert list(mate.expect("news")["news"]) == ["attempt"]
        vote = {"round": "01", "id": str(uuid.uuid4()), "act": "finish"}
        own.send("vote", **vote, say="shout")
        assert "`say` must be one of" in own.expect("refused")["reason"]
        own.send("vote", **vote, say="ask")
        assert mate.expect("vote", **vote, say="ask")["by"] == "Teammate 1"
        rival.send("no such type")
        rival.expect("refused")
    assert not {"news", "vote"} & {frame["type"] for frame in rival.heard}


def test_the_heartbeat_makes_up_for_lost_notices_of_news_and_of_a_changed_puzzle(contest, site):
    if site.env.get("DATABASE_URL"):
        pytest.skip("It writes to the embedded database.")
    with contest.client("teammate1").socket() as socket:
        edition = socket.expect("round")["edition"]
        own = f"(SELECT id FROM competition_contest WHERE slug = '{contest.slug}')"
        site.query(
            "UPDATE competition_puzzle SET note = 'Mind row 2.' WHERE round_id IN "
            f"(SELECT id FROM competition_round WHERE contest_id = {own})"
        )
        site.query(
            "INSERT INTO competition_news (contest_id, audience, topic, stamp) "
            f"VALUES ({own}, 'everyone', 'announcements', 'new')"
        )
        socket.expect("heartbeat", news={"announcements": "new"})
        assert socket.heard[-2]["edition"] != edition
