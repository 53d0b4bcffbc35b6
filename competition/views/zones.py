"""Reading a time that someone typed in a named zone. Nothing is guessed."""

from datetime import UTC, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django import forms
from django.utils import timezone
from django.utils.translation import gettext

from competition.refusals import Code, Refused


@cache
def names() -> list[str]:
    named = (zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    return ["UTC", *sorted(named)]


def moment(local: str, zone: str) -> datetime:
    """The field refuses an hour that a change of clocks skips or repeats."""
    if zone not in names():
        raise Refused(Code.MALFORMED, gettext("Choose the time zone of the start."))
    try:
        with timezone.override(ZoneInfo(zone)):
            start: datetime = forms.DateTimeField(input_formats=["%Y-%m-%d %H:%M"]).clean(local)
        return start.astimezone(UTC)
    except (forms.ValidationError, OverflowError) as error:
        changing = getattr(error, "code", "") == "ambiguous_timezone"
        reason = gettext("Clocks change at that hour; give the start in UTC.") if changing else None
        raise Refused(
            Code.MALFORMED, reason or gettext("Give the date and time of the start.")
        ) from error
