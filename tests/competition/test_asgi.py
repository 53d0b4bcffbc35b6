"""Requests that wait for a turn."""

import asyncio

import pytest

from competition import asgi
from competition.services.monitoring import traffic
from competition.serving import gate


@pytest.fixture
def door(monkeypatch):
    monkeypatch.setattr(gate, "TURN_SECONDS", 60)
    monkeypatch.setattr(asgi, "_gate", gate.Gate(at_once=1))
    return asgi._gate


def get(address, cookie=""):
    request = {"type": "http", "method": "GET", "path": "/api/v1/schema/"}
    return request | {"client": (address, 0), "headers": [(b"cookie", cookie.encode())]}


def test_a_new_cookie_for_each_request_does_not_put_a_flood_ahead_of_others(door):
    served = []

    async def request(scope):
        end = await door.turn(gate.sender(scope), 60)
        served.append(scope["client"][0])
        await asyncio.sleep(0)
        end()

    async def story():
        flood = [get("203.0.113.7", f"sessionid={number}") for number in range(500)]
        await asyncio.gather(*map(request, [*flood, get("198.51.100.1")]))

    asyncio.run(story())
    assert 10 < served.index("198.51.100.1") <= gate.SENDERS_AN_ADDRESS + 1


def test_a_request_that_is_cancelled_as_its_turn_comes_passes_it_on(door):
    async def story():
        end = await door.turn("first", 0)
        cancelled, last = (asyncio.create_task(door.turn(name, 0.5)) for name in "ab")
        await asyncio.sleep(0)
        end()
        cancelled.cancel()
        return await last

    assert callable(asyncio.run(story()))


def test_a_request_that_gets_no_turn_is_told_to_retry_and_is_counted(door, monkeypatch):
    monkeypatch.setattr(asgi, "PATIENCE_SECONDS", 0)
    before, sent = traffic.totals()["status 5"], []

    async def receive():
        return {"type": "http.request"}

    async def send(message):
        sent.append(message)

    async def story():
        await door.turn("slow", 0)
        await asgi._http(get("198.51.100.1"), receive, send)

    asyncio.run(story())
    assert (sent[0]["status"], dict(sent[0]["headers"])[b"retry-after"]) == (503, b"5")
    assert b'"code": "retry"' in sent[1]["body"]
    assert traffic.totals()["status 5"] == before + 1
