"""Checking the text that people type."""

import re

from django.utils.translation import gettext

from competition.refusals import Code, Refused

MAX_REASON = 2000

UNSTORABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff]")


def plain(typed: object, what: str, limit: int) -> str:
    """`what` begins the sentence of the refusal, like "A note"."""
    text = typed.replace("\r\n", "\n").strip() if isinstance(typed, str) else None
    if text is None or len(text) > limit or UNSTORABLE.search(text):
        raise Refused(
            Code.MALFORMED,
            gettext("%(what)s is plain text of up to %(limit)s characters.")
            % {"what": what, "limit": format(limit, ",")},
        )
    return text


def reason(typed: object) -> str:
    text = plain(typed, gettext("A reason"), MAX_REASON)
    if not text:
        raise Refused(Code.MALFORMED, gettext("Give a reason."))
    return text


def required(typed: object, what: str, limit: int) -> str:
    text = plain(typed, what, limit)
    if not text:
        raise Refused(Code.MALFORMED, gettext("%(what)s cannot be empty.") % {"what": what})
    return text


def naturally(name: str) -> str:
    """A key that sorts as people count: Team 2 comes before Team 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), name.casefold())
