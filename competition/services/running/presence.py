"""Who is connected, across all web processes."""

from collections.abc import Collection
from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from competition.models import Member, Presence

LIFETIME = timedelta(seconds=15)  # a killed process's rows lapse after this


def report(process: str, member_ids: Collection[int]) -> None:
    """Only the difference is written, since on SQLite edits wait for this transaction."""
    own = Presence.objects.filter(process=process)
    known = set(own.values_list("member_id", flat=True))
    gone, come = known.difference(member_ids), set(member_ids) - known
    with transaction.atomic():
        now = timezone.now()
        own.update(expires_at=now + LIFETIME)
        Presence.objects.filter(
            Q(process=process, member__in=gone) | Q(expires_at__lt=now)
        ).delete()
        Presence.objects.bulk_create(
            Presence(member_id=pk, process=process, expires_at=now + LIFETIME)
            for pk in Member.objects.filter(pk__in=come).values_list("pk", flat=True)
        )


def connected(contest_id: int) -> set[int]:
    """The ids of the members who have a socket open."""
    rows = Presence.objects.filter(member__contest_id=contest_id, expires_at__gt=timezone.now())
    return set(rows.values_list("member_id", flat=True))
