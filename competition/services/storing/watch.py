"""Noticing outages. Nothing can be written during one, so it is the gap between two pulses."""

import logging
import math
from datetime import datetime, timedelta
from time import monotonic

from django.db import connection, transaction
from django.utils import timezone

from competition.models import Outage, Pulse

PULSE_SECONDS = 1
SHORTEST = timedelta(seconds=5)
CALM = timedelta(seconds=2)  # longer than a page waits to send a refused edit again

logger = logging.getLogger(__name__)


class Watch:
    """Kept by the thread that stores edits, so that the pulse stops whenever they do.

    A full disk may still take the pulse, and even some edits. So after a refusal it is held back
    until there has been none for a while.
    """

    def __init__(self) -> None:
        self._refused: tuple[datetime, datetime] | None = None  # the first time and the latest
        self._pulsed = math.inf  # by the monotonic clock, which stands while a laptop sleeps

    def edits_refused(self) -> None:
        now = timezone.now()
        self._refused = (self._refused[0] if self._refused else now), now

    def pulse(self) -> None:
        now, tried = timezone.now(), monotonic()
        if self._refused and now - self._refused[1] < CALM:
            return
        unbroken = Pulse.objects.filter(at__range=(now - SHORTEST, now))
        try:
            if self._refused or not unbroken.update(at=now):
                self._resume()
        except Exception as error:  # whatever it is, the thread must go on storing edits
            logger.warning("The pulse was not stored: %s", error)
            connection.close()
        else:
            self._refused, self._pulsed = None, tried

    @transaction.atomic
    def _resume(self) -> None:
        """Refusals count even if another process, with no edits to store, kept the pulse going."""
        locked = Pulse.objects.select_for_update()
        last, _ = locked.get_or_create(pk=1, defaults={"at": timezone.now()})
        now = timezone.now()
        Pulse.objects.update(at=now)
        began_at = min(last.at, self._refused[0] if self._refused else now)
        if now - began_at >= SHORTEST:
            # A process that was running all the while can only have been kept waiting.
            waited = self._refused or monotonic() - self._pulsed > CALM.total_seconds()
            _record(Outage.Cause.DATABASE if waited else Outage.Cause.SITE, began_at, now)


def _record(cause: Outage.Cause, began_at: datetime, now: datetime) -> None:
    """Several processes may report one outage. No moment is in two, to be given back twice."""
    outage = Outage(cause=cause)
    for earlier in Outage.objects.filter(ended_at__gte=began_at).select_for_update():
        if earlier.settlements.exists():
            began_at = earlier.ended_at
            break
        if outage.pk:
            outage.delete()
        outage, began_at = earlier, min(began_at, earlier.began_at)
    outage.began_at, outage.ended_at = began_at, now
    if now - began_at >= SHORTEST:
        outage.save()
        logger.info("%s for %d seconds.", outage.get_cause_display(), outage.seconds)
