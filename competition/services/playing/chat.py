"""A team's chat in a round."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext

from competition.models import Attempt, ChatMessage
from competition.permissions import Access, May
from competition.refusals import Code, Refused
from competition.services import notices, texts

MAX_LENGTH = 500
HISTORY = 200


def _frame(message: ChatMessage, access: Access) -> dict[str, Any]:
    return {
        "type": "chat",
        "round": access.round.slug,
        "id": str(message.key),
        "person": message.author_id,
        "by": message.author.name,
        "text": message.text,
        "at": message.at.isoformat(),
    }


@transaction.atomic
def say(access: Access, key: UUID, text: object) -> None:
    entrant_id = access.own_entrant_id(May.TALK)
    if not isinstance(text, str) or not 0 < len(text.strip()) <= MAX_LENGTH:
        raise Refused(
            Code.MALFORMED,
            gettext("A message must have 1 to %(max_length)s characters."),
            {"max_length": MAX_LENGTH},
        )
    attempt, _ = Attempt.objects.get_or_create(round=access.round, entrant_id=entrant_id)
    message, _ = attempt.chat.get_or_create(
        key=key,
        defaults={
            "author": access.member.user,
            "text": texts.UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", text.strip()),
            "at": access.at,
            "room": access.room,
        },
    )
    if message.room not in ("", access.room):  # it was stored before its author moved on
        raise Refused(Code.CONFLICT, gettext("That was said in another stage."))
    notices.after_commit([notices.frame(access, May.TALK, _frame(message, access))])


def recent(access: Access) -> list[dict[str, Any]]:
    messages = ChatMessage.objects.filter(
        attempt__round=access.round, attempt__entrant_id=access.own_entrant_id(May.TALK)
    )
    if access.scope:
        messages = messages.filter(room__in=("", access.room))
    newest = messages.select_related("author").order_by("-pk")[:HISTORY]
    return [_frame(message, access) for message in reversed(newest)]
