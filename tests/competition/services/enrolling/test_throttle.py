from datetime import timedelta

import pytest
from django.db.models import F

from competition.models import Strike
from competition.refusals import Refused
from competition.services.enrolling.throttle import Guess

SCHOOL = "10.0.0.1"
pytestmark = pytest.mark.django_db


def allowed(username, password, address=SCHOOL, *, right=False):
    try:
        Guess(username, password, address).settle(right=right)
    except Refused:
        return False
    return True


def test_one_password_is_not_sprayed_over_a_roster():
    assert sum(allowed(f"solver{n}", "puzzles2027") for n in range(30)) == 20
    assert allowed("solver29", "their own", right=True)
    assert allowed("solver29", "puzzles2027", "10.0.0.2")


def test_a_flood_from_a_school_slows_guessing_there_and_shuts_no_one_out():
    assert all(allowed(f"solver{n}", f"guess {n}") for n in range(100))
    assert sum(allowed("victim", f"guess {n}") for n in range(10)) == 3
    assert allowed("pupil", "a slip")
    assert allowed("pupil", "their own", right=True)


def test_guesses_from_many_addresses_are_slowed_and_the_owner_still_gets_in():
    tries = [
        sum(allowed("victim", f"guess {n}", f"10.1.0.{a}") for n in range(12)) for a in range(4)
    ]
    assert tries == [10, 10, 10, 3]
    assert allowed("victim", "their own", right=True)


def test_a_hall_signing_in_together_is_not_counted():
    under_way = [Guess(f"solver{n}", "the same", SCHOOL) for n in range(25)]
    for guess in under_way:
        guess.settle(right=True)
    assert not Strike.objects.exists()


def test_a_block_covers_a_subscribers_ipv6_network_and_lapses():
    assert sum(allowed("victim", f"guess {n}", f"2001:db8::{n}") for n in range(12)) == 10
    Strike.objects.update(expires_at=F("expires_at") - timedelta(minutes=5))
    assert allowed("victim", "guess", "2001:db8::1")
