"""A score as people type it and spreadsheets save it."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

from django.utils.translation import gettext

MAX_SCORE = 1_000_000

_BLANK = {"", "-", "\N{EM DASH}", "n/a"}
_SIGNS = str.maketrans("\N{MINUS SIGN}\N{EN DASH}\N{RIGHT SINGLE QUOTATION MARK}", "--'")
_GROUPED = re.compile(
    r"(?P<whole>[+-]?[1-9][0-9]{0,2}(?P<gap>[.,' ])[0-9]{3}(?:(?P=gap)[0-9]{3})*)"
    r"(?P<fraction>(?!(?P=gap))[.,][0-9]+)?"
)
_PLAIN = re.compile(r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[+-]?[0-9]{1,2})?")
_CENT = Decimal("0.01")
_FLOAT_NOISE = Decimal("1e-8")  # a formula's 0.1 + 0.2 is saved as 0.30000000000000004


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The mark that a sheet's scores show it to use, if they all agree."""
    found = (re.search(r"[0-9]([.,])[0-9]{1,2}$", cell) for cell in cells)
    marks = {match[1] for match in found if match}
    return marks.pop() if len(marks) == 1 else None


def score(cell: str, mark: str | None = None) -> Decimal | None:
    """None for a blank. Raises ValueError with the rest of a sentence about the cell."""
    text = unicodedata.normalize("NFKC", cell[:50]).translate(_SIGNS).strip().lower()
    if text in _BLANK:
        return None
    if grouped := _GROUPED.fullmatch(text):
        gap, whole = grouped["gap"], grouped["whole"].replace(grouped["gap"], "")
        if gap in ".," and text.count(gap) == 1 and not grouped["fraction"] and mark in (None, gap):
            raise ValueError(
                gettext("may mean %(whole)s or a fraction; write %(whole)s, or fewer decimals")
                % {"whole": whole}
            )
        text = whole + (grouped["fraction"] or "")
    text = text.replace(",", ".")
    if len(cell) > 50 or not _PLAIN.fullmatch(text):
        raise ValueError(gettext("is not a number"))
    points = Decimal(text)
    if abs(points) > MAX_SCORE:
        raise ValueError(
            gettext("is beyond the limit of %(limit)s points") % {"limit": f"{MAX_SCORE:,}"}
        )
    if abs(points - points.quantize(_CENT)) > _FLOAT_NOISE:
        raise ValueError(gettext("has more than two decimal places"))
    return points.quantize(_CENT)
