"""The stored values that pages also show as words, and what else translating needs."""

from typing import TYPE_CHECKING

from django.utils import translation
from django.utils.functional import Promise
from django.utils.translation import pgettext, pgettext_lazy

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Text
else:
    Text = str | Promise  # the latter is translated when it is shown

# Listed so that they reach the catalogs.
WORDS = (
    pgettext_lazy("round", "waiting"),
    pgettext_lazy("round", "open"),
    pgettext_lazy("round", "paused"),
    pgettext_lazy("round", "closed"),
    pgettext_lazy("round", "published"),
    pgettext_lazy("round", "final"),
    pgettext_lazy("round", "cancelled"),
    pgettext_lazy("dispute", "open"),
    pgettext_lazy("dispute", "answered"),
    pgettext_lazy("dispute", "withdrawn"),
    pgettext_lazy("entrants", "teams"),
    pgettext_lazy("entrants", "individuals"),
    pgettext_lazy("role", "organizer"),
    pgettext_lazy("role", "judge"),
    pgettext_lazy("role", "solver"),
    pgettext_lazy("role", "coach"),
    pgettext_lazy("role", "observer"),
    pgettext_lazy("mistake", "minor"),
    pgettext_lazy("mistake", "major"),
    pgettext_lazy("player", "waiting"),
    pgettext_lazy("player", "solving"),
    pgettext_lazy("player", "checking"),
    pgettext_lazy("player", "halted"),
    pgettext_lazy("player", "finished"),
)


def word(value: str, kind: str) -> str:
    """One of `WORDS`, in the reader's language."""
    return pgettext(kind, str(value))


def in_english(text: Text) -> str:
    """For what is stored, which must not depend on who acted."""
    with translation.override("en"):
        return str(text)


def plural_number(count: float) -> int:
    """The whole number whose plural form a count takes: gettext knows no fractions."""
    return int(count) if count == int(count) else 2
