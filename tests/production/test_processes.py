"""Several web processes, workers and a sweep make one site."""

import json
import re
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import psycopg
import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosed

from competition.environment import POOL_SIZE
from competition.serving import gate
from tests.support.client import Visitor
from tests.support.packages import STAIRS, TABLE, shading
from tests.support.site import eventually


@pytest.fixture
def contest(new_contest):
    contest = new_contest()
    contest.client("organizer").post("rounds/01/open/")
    return contest


def health(site, query=""):
    reply = httpx.get(f"{site.url}/healthz{query}", timeout=60, trust_env=False)
    return reply.status_code, reply.json()["checks"]


def test_teammates_on_two_processes_share_a_board_cursors_and_votes(contest):
    here, there = contest.client("teammate1"), contest.client("teammate2")
    assert here.origin != there.origin
    with here.socket() as one, there.socket() as other:
        for socket in (one, other):
            socket.expect("round")
        for mark in shading(*STAIRS):
            one.edit("01", "01", [mark])
            other.edit("01", "01", [mark])
        seen = [[s.expect("ack", "edit")["seq"] for _ in range(18)] for s in (one, other)]
        assert [sorted(seqs) for seqs in seen] == [list(range(1, 19))] * 2
        one.send("cursor", round="01", puzzle="01", place="r2c2")
        assert other.expect("cursor")["place"] == "r2c2"
        other.send("vote", round="01", id=str(uuid.uuid4()), act="finish", say="ask")
        assert one.expect("vote")["by"] == "Teammate 2"
        here.post("rounds/01/finish/")
        other.expect("round", finished=True)
    assert contest.client("judge").totals() == {"Herons": 10, "Otters": 0}


def test_a_restart_during_a_round_costs_a_reconnection_and_nothing_else(site, contest):
    web, solver, outbox = site.production.web[1], contest.client("teammate2"), {}
    browser = Visitor(web.url, contest.link("teammate2"))
    restart = threading.Thread(target=web.stop)
    with solver.socket() as socket:
        socket.expect("round")
        restart.start()
        with suppress(ConnectionClosed):
            while True:
                key = str(uuid.uuid4())
                outbox[key] = [["shade", "r1c1", len(outbox) % 2]]
                socket.edit("01", "01", outbox[key], id=key)
                socket.expect("ack")
        assert socket.connection.close_code == 1012  # "service restart"
    restart.join()
    acknowledged = [frame["id"] for frame in socket.heard if frame["type"] == "ack"]
    assert contest.client("teammate1").edit("01", "02", shading(*TABLE)).status_code == 200
    web.start()
    with solver.socket() as socket:
        assert socket.expect("round")["state"] == "open"
        for key in outbox.keys() - acknowledged:
            socket.edit("01", "01", outbox[key], id=key)
            socket.expect("ack", id=key)
    assert solver.board("01", "01") == {"seq": len(outbox), "marks": [*outbox.values()][-1]}
    assert browser.get(contest.url("rounds/01/")).status_code == 200


def test_rest_edits_that_wait_to_be_stored_leave_the_pool_to_others(site, contest):
    solver, count = contest.client("teammate1"), POOL_SIZE + 2
    with ThreadPoolExecutor(count) as pool, psycopg.connect(site.env["DATABASE_URL"]) as slow:
        slow.execute("LOCK competition_edit")
        replies = [pool.submit(solver.edit, "01", "01", []) for _ in range(count)]
        time.sleep(count / gate.AT_ONCE * gate.TURN_SECONDS + 0.5)  # until all are let in
        assert solver.get("rounds/01/")["state"] == "open"
    assert sorted(reply.result().json()["seq"] for reply in replies) == list(range(1, count + 1))


def test_without_redis_the_site_is_degraded_and_it_recovers_unaided(site, contest):
    well = dict.fromkeys(("database", "redis", "grading", "solving"), "ok")
    eventually(lambda: health(site, "?strict") == (200, well))
    solver = contest.client("teammate1")
    with contest.client("teammate2").socket() as socket:
        socket.expect("round")
        site.production.redis.kill()
        try:
            status, checks = health(site, "?strict")
            assert (status, checks["redis"], health(site)[0]) == (503, "does not answer", 200)
            assert solver.edit("01", "01", shading(*STAIRS)).json() == {"seq": 1}
            assert solver.post("rounds/01/finish/")["finished"]
            socket.expect("round", finished=True)
        finally:
            site.production.redis.start()
    assert contest.client("judge").totals()["Herons"] == 10
    eventually(lambda: health(site, "?strict") == (200, well), 60)
    site.excuse_errors()


def test_a_worker_whose_task_ends_while_redis_is_away_takes_tasks_again(site, new_contest):
    contest, redis = new_contest(), site.production.redis
    contest.client("organizer").post("rounds/01/open/")
    with psycopg.connect(site.production.env["DATABASE_URL"]) as database:
        database.execute("LOCK TABLE competition_rejudge")  # the last that a sweep reads
        waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"
        eventually(lambda: database.execute(waiting).fetchall())
        redis.kill()
    time.sleep(1)
    redis.start()
    contest.client("teammate1").edit("01", "01", shading(*STAIRS))
    eventually(lambda: not contest.client("organizer").get("standings/")["pending"], 60)
    assert contest.client("organizer").totals()["Herons"] == 10
    site.excuse_errors()


def test_without_its_database_the_site_is_down_and_logs_no_secret(site, contest):
    postgres, name = site.production.postgres, site.env["DATABASE_URL"].rpartition("/")[2]
    link, token = contest.link("rival"), contest.client("rival").headers["Authorization"][6:]
    assert contest.client("teammate2").edit("01", "01", []).json() == {"seq": 1}
    browser = Visitor(site.url, link)
    assert browser.get(link[:-3] + "/").status_code == 404
    browser.submit("/sign-in/", username="rival", password="herons at dawn")
    with psycopg.connect(postgres.url(), autocommit=True) as server:
        server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        try:
            ending = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s"
            server.execute(ending, [name])
            entering = threading.Thread(target=browser.get, args=[link])
            entering.start()
            assert health(site) == (503, {"database": "does not answer", "redis": "ok"})
            entering.join()
        finally:
            server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    eventually(lambda: health(site, "?strict")[0] == 200, 60)
    assert contest.client("teammate2").edit("01", "01", shading(*STAIRS)).json() == {"seq": 2}
    assert contest.client("organizer").totals()["Herons"] == 10
    site.excuse_errors()

    log = site.output()
    lines = sorted(map(json.loads, log.splitlines()), key=lambda line: line["time"])
    entries = [line["status"] for line in lines if line.get("route") == "enter/<str:secret>/"]
    assert entries[-3:-1] == [302, 404]
    assert entries[-1] >= 500
    assert any("/enter/[hidden]" in line["message"] for line in lines)
    key = (site.folder / "data/secret-key").read_text()
    secrets = [link.split("/")[-2][:20], token, browser.cookies["sessionid"], "herons at dawn"]
    secrets += [key, postgres.password, site.production.redis.password]
    assert [secret for secret in secrets if secret in log] == []
    assert not re.search(r"/invitation/\w", log)


def test_either_process_gives_the_metrics_of_both(site, contest):
    def figure(web, name, **labels):
        headers = contest.client("judge").headers
        text = httpx.get(f"{web.url}/metrics", headers=headers, trust_env=False, timeout=30).text
        samples = [s for family in text_string_to_metric_families(text) for s in family.samples]
        [value] = [s.value for s in samples if (s.name, s.labels) == (f"puzzlehall_{name}", labels)]
        return value

    first, second = site.production.web
    figure(second, "requests_total", status="4xx")  # a scrape hands in that process's counts
    before = figure(first, "requests_total", status="4xx")
    for username in ("teammate1", "teammate2", "teammate2"):
        assert contest.client(username).request("GET", "queue/").status_code == 403
    eventually(lambda: figure(first, "requests_total", status="4xx") == before + 3)
    with contest.client("teammate1").socket(), contest.client("teammate2").socket():
        eventually(lambda: figure(second, "people_connected", contest=contest.slug) == 2)
