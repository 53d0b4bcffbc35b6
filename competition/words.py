"""The stored values that pages also show as words, and what else translating needs."""

import re
from typing import TYPE_CHECKING

from django.utils import translation
from django.utils.functional import Promise
from django.utils.translation import gettext, gettext_noop, ngettext, pgettext, pgettext_lazy

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    Text = StrOrPromise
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
    pgettext_lazy("mistake", "right"),
    pgettext_lazy("mistake", "minor"),
    pgettext_lazy("mistake", "major"),
    pgettext_lazy("player", "waiting"),
    pgettext_lazy("player", "solving"),
    pgettext_lazy("player", "checking"),
    pgettext_lazy("player", "halted"),
    pgettext_lazy("player", "finished"),
    pgettext_lazy("category", "Official"),
    pgettext_lazy("category", "Unofficial"),
    pgettext_lazy("category", "Under 18"),
    pgettext_lazy("category", "Over 50"),
    pgettext_lazy("category", "First-time"),
    pgettext_lazy("tie-break", "the earlier round"),
    pgettext_lazy("tie-break", "the later round"),
    pgettext_lazy("tie-break", "puzzles solved"),
    pgettext_lazy("tie-break", "bonus points"),
    pgettext_lazy("tie-break", "time left when Finished"),
    pgettext_lazy("tie-break", "the tie-break round"),
    pgettext_lazy("tie-break", "the total of the team rounds"),
    pgettext_lazy("tie-break", "the earlier team round"),
    pgettext_lazy("tie-break", "the members' scores"),
    pgettext_lazy("action", "Ruled right"),
    pgettext_lazy("action", "Ruled wrong"),
    pgettext_lazy("action", "Ruled a minor mistake"),
    pgettext_lazy("action", "Ruled a major mistake"),
    pgettext_lazy("action", "Lifted the ruling"),
    pgettext_lazy("action", "Let it stand"),
    pgettext_lazy("action", "Declared the puzzle faulty"),
    pgettext_lazy("action", "Withdrew the dispute"),
    pgettext_lazy("draft", "pick"),
    pgettext_lazy("draft", "discard"),
    pgettext_lazy("done to a round", "scheduled"),
    pgettext_lazy("done to a round", "opened"),
    pgettext_lazy("done to a round", "paused"),
    pgettext_lazy("done to a round", "resumed"),
    pgettext_lazy("done to a round", "closed"),
    pgettext_lazy("done to a round", "published"),
    pgettext_lazy("done to a round", "made final"),
    pgettext_lazy("done to a round", "given extra time"),
    pgettext_lazy("done to a round", "given time back"),
    pgettext_lazy("done to a round", "rejudged"),
    pgettext_lazy("done to a round", "seeded"),
    pgettext_lazy("done to a round", "halted"),
    pgettext_lazy("done to a round", "disputed"),
    pgettext_lazy("done to a round", "drafted"),
    pgettext_lazy("done to a round", "played"),
    pgettext_lazy("done to a round", "given another puzzle"),
)

# What `scoring` and `solvers` say, which cannot import Django.
PHRASES = (
    gettext_noop("a playoff that a winner joins needs seeds"),
    gettext_noop("the seeds must be ranks in a row, such as 7, 8, 9, 10"),
    gettext_noop("a playoff has from 2 to %(most)s players"),
    gettext_noop("there are more finishers than players"),
    gettext_noop("some of these ranks play in round %(round)s"),
    gettext_noop("the winner must come from an earlier playoff for rank %(rank)s on"),
    gettext_noop("everyone starts in the first stage, so none can be beside it"),
    gettext_noop("everyone starts in the first stage, so it has seats for all"),
    gettext_noop("%(stage)s is not an earlier stage"),
    gettext_noop("Whole grid"),
    gettext_noop("Region at %(cell)s"),
    gettext_noop("Top left"),
    gettext_noop("Top right"),
    gettext_noop("Bottom left"),
    gettext_noop("Bottom right"),
    gettext_noop("Top corner"),
    gettext_noop("Left corner"),
    gettext_noop("Right corner"),
    gettext_noop("Centre"),
)


def phrase(english: str) -> str:
    """One of `PHRASES` as it was filled in, in the reader's language. Any other stays as it is."""
    for known in PHRASES:
        pattern = re.sub(r"%\\\((\w+)\\\)s", r"(?P<\1>.+)", re.escape(known))
        if found := re.fullmatch(pattern, english):
            return gettext(known) % found.groupdict()
    return english


def word(value: str, kind: str) -> str:
    """One of `WORDS`, in the reader's language. Any other value stays as it is."""
    return pgettext(kind, str(value))


def action(stored: str) -> str:
    """A step in a dispute or a ruling's history, which is stored in English."""
    if ruled := re.fullmatch(r"Ruled (\S+) points", stored):
        return gettext("Ruled %(points)s points") % {"points": ruled[1]}
    return word(stored, "action")


def in_english(text: Text) -> str:
    """For what is stored, which must not depend on who acted."""
    with translation.override("en"):
        return str(text)


def plural_number(count: float) -> int:
    """The whole number whose plural form a count takes: gettext knows no fractions."""
    return int(count) if count == int(count) else 2


def counted(count: float, noun: str) -> str:
    n = plural_number(count)
    forms = {
        "hour": ngettext("%(count)s hour", "%(count)s hours", n),
        "minute": ngettext("%(count)s minute", "%(count)s minutes", n),
        "player": ngettext("%(count)s player", "%(count)s players", n),
        "point": ngettext("%(count)s point", "%(count)s points", n),
        "puzzle": ngettext("%(count)s puzzle", "%(count)s puzzles", n),
        "seat": ngettext("%(count)s seat", "%(count)s seats", n),
        "second": ngettext("%(count)s second", "%(count)s seconds", n),
    }
    return forms[noun] % {"count": f"{round(count, 2):.10g}"}
