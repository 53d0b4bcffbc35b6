"""Limits on guessing and on sign-ups, counted in the database so that all processes agree.

A whole school may share one address, so no number of wrong passwords closes an address.
"""

from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext

from competition.models import Strike
from competition.refusals import Code, Refused
from competition.services.rates import network_of


def _hidden(*parts: str) -> str:
    return salted_hmac("puzzlehall.throttle", ascii(parts), algorithm="sha256").hexdigest()


@dataclass(frozen=True)
class Limit:
    """So many tries in so many minutes, for each key."""

    name: str
    most: int
    minutes: int

    def count(self, *key: str) -> int:
        strikes = Strike.objects.filter(key=_hidden(self.name, *key))
        return strikes.filter(expires_at__gt=timezone.now()).count()

    def is_reached(self, *key: str) -> bool:
        return self.count(*key) >= self.most

    @transaction.atomic
    def strike(self, *key: str) -> Strike:
        now = timezone.now()
        Strike.objects.filter(expires_at__lte=now).delete()
        expires_at = now + timedelta(minutes=self.minutes)
        return Strike.objects.create(key=_hidden(self.name, *key), expires_at=expires_at)

    def spend(self, *key: str, reason: str) -> Strike:
        """Count a try before it is made. Call this outside any transaction that may roll back."""
        if not self.is_reached(*key):
            strike = self.strike(*key)
            if self.count(*key) <= self.most:  # or else parallel tries outran the first count
                return strike
            strike.delete()
        raise Refused(Code.RATE, reason)


_PAIR = Limit("username at an address", 10, minutes=5)
_PAIR_UNDER_ATTACK = Limit(_PAIR.name, 3, minutes=5)
_ADDRESS = Limit("address", 100, minutes=15)
_USERNAME = Limit("username", 30, minutes=15)
_SPRAYED = Limit("password at an address", 20, minutes=15)


class Guess:
    """A password that is about to be checked. Making one is refused if it is one too many."""

    def __init__(self, username: str, password: str, address: str) -> None:
        self.username, self.address = username, network_of(address)
        # Enough to know the password again for a while, and too little to recover it.
        self.trace = _hidden(password)[:5]
        if _SPRAYED.is_reached(self.address, self.trace):
            reason = gettext(
                "That password was tried too often. Wait 15 minutes, or use your sign-in link."
            )
            raise Refused(Code.RATE, reason)
        attacked = _ADDRESS.is_reached(self.address) or _USERNAME.is_reached(username)
        self.strike = (_PAIR_UNDER_ATTACK if attacked else _PAIR).spend(
            username,
            self.address,
            reason=gettext(
                "Too many wrong passwords. Wait five minutes, or use your sign-in link."
            ),
        )

    @transaction.atomic
    def settle(self, *, right: bool) -> None:
        if right:
            self.strike.delete()
        else:
            _ADDRESS.strike(self.address)
            _USERNAME.strike(self.username)
            _SPRAYED.strike(self.address, self.trace)
