"""Limits on how fast one sender may go."""

import ipaddress
import time
from collections.abc import Callable
from functools import lru_cache

from django.utils.translation import gettext

from competition.refusals import Code, Refused

BYTES_A_FRAME = 500  # a larger frame counts as several
MARKS_A_FRAME = 20  # about as much, in a request


class Rate:
    """A token bucket: `per_second` on average, and up to `burst` at once."""

    def __init__(
        self, per_second: float, burst: int, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.per_second, self.burst, self.clock = per_second, burst, clock
        self.tokens, self.counted_at = float(burst), clock()

    def take(self, amount: float = 1) -> bool:
        """Whether there was that much to take."""
        now = self.clock()
        self.tokens = min(self.burst, self.tokens + (now - self.counted_at) * self.per_second)
        self.counted_at = now
        if self.tokens < amount:
            return False
        self.tokens -= amount
        return True

    def spend(self, amount: float = 1) -> None:
        if not self.take(amount):
            raise Refused(
                Code.RATE,
                gettext("Too fast: the limit is %(per_second)s a second."),
                {"per_second": format(self.per_second, "g")},
            )


def for_frames() -> Rate:
    """Far above any person's pace, with room for an outbox that returns all at once."""
    return Rate(100, 2000)


def for_wire() -> Rate:
    """For one socket, which is cut off past this: it has gone on in spite of its refusals."""
    return Rate(200, 5000)


@lru_cache(maxsize=50_000)
def frames_of(member_id: int) -> Rate:
    """One person's sockets and REST edits share this, and connecting again does not refill it."""
    return for_frames()


def for_gallery() -> Rate:
    """For one address, which a whole school may share."""
    return Rate(30, 300)


def for_chat() -> Rate:
    return Rate(1, 20)


def for_submissions() -> Rate:
    """For one person's checks, claims and changes of browser."""
    return Rate(2, 120)


def network_of(address: str) -> str:
    """One subscriber has a whole /64 of IPv6."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
