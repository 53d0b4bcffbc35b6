"""A list of people, kept from its upload until it is imported."""

import secrets
from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from competition.models import Member, RosterUpload
from competition.refusals import Code, Refused
from competition.services.enrolling import people

LIFETIME = timedelta(hours=2)


@transaction.atomic
def keep(member: Member, name: str, content: bytes) -> RosterUpload:
    """An organizer previews one list at a time."""
    now = timezone.now()
    RosterUpload.objects.filter(at__lt=now - LIFETIME).delete()
    fields = {"key": secrets.token_hex(8), "name": name[:200], "content": content, "at": now}
    return RosterUpload.objects.update_or_create(member=member, defaults=fields)[0]


def kept(member: Member, key: str) -> RosterUpload:
    fresh = RosterUpload.objects.filter(at__gte=timezone.now() - LIFETIME)
    upload = fresh.filter(member=member, key=key).first()
    if upload is None:
        raise Refused(
            Code.MISSING, gettext("That list is imported or no longer kept. Send it again.")
        )
    return upload


def discard(member: Member) -> None:
    RosterUpload.objects.filter(member=member).delete()


@transaction.atomic
def finish(member: Member, entries: Sequence[people.Entry]) -> list[people.Change]:
    changes = people.enrol(member.contest, entries, member.user)
    discard(member)
    return changes
