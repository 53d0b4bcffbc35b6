"""A score sheet's lines in words."""

from django.utils.translation import gettext, gettext_lazy, ngettext

from competition.scoring.bonus import Mistake
from competition.scoring.marking import Basis, Line
from competition.scoring.points import NOTHING, as_number
from competition.scoring.sheet import Sheet
from competition.words import word

_BASES = {
    Basis.UNTOUCHED: gettext_lazy("Not started."),
    Basis.UPHELD_CLAIM: gettext_lazy("WRONG PUZZLE was claimed, and the puzzle is faulty."),
    Basis.FAILED_CLAIM: gettext_lazy("WRONG PUZZLE was claimed, but the puzzle is sound."),
    Basis.CANCELLED: gettext_lazy("The puzzle is cancelled for everyone."),
}


def _outcome(line: Line) -> str:
    if not line.mistake:
        return gettext("right")
    size = word(line.mistake, "mistake")
    if not line.parts:
        return gettext("wrong, with a %(size)s mistake") % {"size": size}
    said = gettext("right in %(right)s of %(parts)s parts, with a %(size)s mistake")
    return said % {"right": line.parts[0], "parts": line.parts[1], "size": size}


def of_line(line: Line) -> str:
    if line.basis in _BASES:
        return str(_BASES[line.basis])
    if line.basis is Basis.RULING:
        return gettext("Ruled by a judge: %(outcome)s.") % {"outcome": _outcome(line)}
    said = gettext("%(outcome)s.")
    if line.wrong_tries:
        said = ngettext(
            "%(outcome)s, after %(count)s wrong try.",
            "%(outcome)s, after %(count)s wrong tries.",
            line.wrong_tries,
        )
    return said % {"outcome": _outcome(line).capitalize(), "count": line.wrong_tries}


def of_bonus(sheet: Sheet) -> str:
    """Blank in a round that has none."""
    if sheet.ruled_bonus is not None:
        by_rule = as_number(sheet.bonus.points if sheet.bonus else NOTHING)
        return gettext("Set by a judge, where the rules give %(points)s.") % {"points": by_rule}
    if (bonus := sheet.bonus) is None:
        return gettext("Finished was not declared.") if sheet.bonus_rule else ""
    minutes, seconds = divmod(int(bonus.left.total_seconds()), 60)
    said = ngettext(
        "Finished with %(time)s left: %(count)s full interval of %(seconds)s s, "
        "at %(points)s points each, make %(bonus)s.",
        "Finished with %(time)s left: %(count)s full intervals of %(seconds)s s, "
        "at %(points)s points each, make %(bonus)s.",
        bonus.intervals,
    ) % {
        "time": f"{minutes}:{seconds:02}",
        "count": bonus.intervals,
        "seconds": as_number(bonus.rule.every_seconds),
        "points": as_number(bonus.rule.points),
        "bonus": as_number(bonus.intervals * bonus.rule.points),
    }
    if Mistake.MAJOR in bonus.mistakes:
        return said + " " + gettext("A major mistake or a blank puzzle leaves none of it.")
    if count := len(bonus.mistakes):
        kept = ngettext(
            "%(count)s minor mistake leaves %(percent)s%% of it.",
            "%(count)s minor mistakes leave %(percent)s%% of it.",
            count,
        )
        return said + " " + kept % {"count": count, "percent": bonus.percent}
    return said
