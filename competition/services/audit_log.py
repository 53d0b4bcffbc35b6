"""Reading what staff did."""

import json

from django.db.models import Q, QuerySet, TextField
from django.db.models.functions import Cast
from django.utils.translation import gettext

from competition import permissions
from competition.models import AuditEntry, Member
from competition.services import texts

MAX_WORDS = 10
ENTRIES_A_PAGE = 100


def search(member: Member, words: str = "") -> QuerySet[AuditEntry]:
    """Newest first: the entries that have each word in their actor, action or details."""
    permissions.require_staff(member)
    entries = member.contest.audit_entries.annotate(text=Cast("details", TextField()))
    for word in texts.plain(words, gettext("A search"), 200).split()[:MAX_WORDS]:
        escaped = json.dumps(word)[1:-1]  # as SQLite keeps it
        entries = entries.filter(
            Q(action__icontains=word)
            | Q(actor__name__icontains=word)
            | Q(actor__username__icontains=word)
            | Q(text__icontains=word)
            | Q(text__icontains=escaped)
        )
    return entries.select_related("actor").order_by("-pk")
