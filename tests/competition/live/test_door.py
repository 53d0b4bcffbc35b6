import asyncio
import threading

import pytest
from django.db import OperationalError

from competition.live import admission, door
from competition.refusals import Code, Refused
from competition.serving import gate

SCHOOL, HOME = "203.0.113.7", "198.51.100.1"


def knock(address, token="", slug="cup"):
    headers = [(b"authorization", f"Token {token}".encode())] if token else []
    return door.ticket_for({"client": (address, 0), "headers": headers}, slug)


def all_at_once(knocks):
    async def story():
        return await asyncio.gather(*knocks)

    return asyncio.run(story())


@pytest.fixture
def looked_up(monkeypatch):
    """The addresses whose tokens the clerk has read, in order. Those that begin "good" are so."""
    addresses = []

    def admit(scope, slug):
        addresses.append(scope["client"][0])
        if not scope["headers"][0][1].startswith(b"Token good"):
            raise Refused(Code.FORBIDDEN, "Sign in first.")
        return "ticket"

    monkeypatch.setattr(admission, "admit", admit)
    monkeypatch.setattr(door, "PATIENCE_SECONDS", 120)
    monkeypatch.setattr(gate, "TURN_SECONDS", 120)
    return addresses


def test_a_socket_with_no_credentials_costs_no_query(looked_up):
    assert (all_at_once([knock(SCHOOL)]), looked_up) == ([None], [])


def test_a_school_of_two_thousand_gets_in_from_one_address(looked_up):
    assert all_at_once(knock(SCHOOL, f"good{n}") for n in range(2000)) == ["ticket"] * 2000


def test_few_sockets_with_one_bad_token_may_wait(looked_up):
    assert set(all_at_once(knock(SCHOOL, "bad") for _ in range(1000))) == {None}
    assert len(looked_up) == door.AT_ONCE + door.MAX_WAITING
    assert all_at_once([knock(SCHOOL, "good")]) == ["ticket"]


@pytest.mark.parametrize("address", [SCHOOL, "2001:db8::{:x}"])
def test_made_up_tokens_do_not_put_an_address_ahead_of_others(looked_up, address):
    flood = [knock(address.format(n), f"bad{n}") for n in range(500)]
    assert all_at_once([*flood, knock(HOME, "good")])[-1] == "ticket"
    assert looked_up.index(HOME) <= door.AT_ONCE + gate.SENDERS_AN_ADDRESS


def test_sockets_that_waited_out_a_database_outage_do_not_stand_before_the_next(monkeypatch):
    back, tried = threading.Event(), []

    def admit(scope, slug):
        tried.append(slug)
        back.wait(60)
        raise OperationalError("gone")

    monkeypatch.setattr(admission, "admit", admit)
    with monkeypatch.context() as outage:
        outage.setattr(door, "PATIENCE_SECONDS", 1)
        answers = all_at_once(knock(HOME, "good", slug) for slug in ("first", "second", "third"))
    back.set()
    assert answers + all_at_once([knock(HOME, "good", "next")]) == [None] * 4
    assert tried == ["first", "next"]
