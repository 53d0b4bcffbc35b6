"""How a running site learns that a restore has replaced its rows."""

from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext

from competition.models import Contest, Restoration
from competition.models.prepared import Prepared
from competition.refusals import Code, Refused
from competition.services import audit, notices


def record(backup_made_at: datetime) -> None:
    """Call this in the restore's own transaction."""
    Restoration.objects.create(backup_made_at=backup_made_at)
    for contest_id in Contest.objects.values_list("pk", flat=True):
        audit.record(contest_id, None, "site.restored", backup=backup_made_at.isoformat())
        notices.contest_changed(contest_id)


@Prepared
def _latest() -> QuerySet[Restoration, Any]:
    return Restoration.objects.order_by("-pk").values_list("at")[:1]


def latest() -> datetime | None:
    """Whatever was read while this had another value is void."""
    return next((at for (at,) in _latest()), None)


def refusal() -> Refused:
    """For a socket from before a restore, whose member's id may now be someone else's."""
    return Refused(
        Code.FORBIDDEN, gettext("The site has been restored from a backup. Reload the page.")
    )
