"""The stored values that pages also show as words, and help with plurals."""

from django.utils.translation import pgettext, pgettext_lazy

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


def plural_number(count: float) -> int:
    """The whole number whose plural form a count takes: gettext knows no fractions."""
    return int(count) if count == int(count) else 2
