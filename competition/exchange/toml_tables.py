"""Taking typed values out of a TOML file, and noting each fault with its line."""

import difflib
import re
import tomllib
from dataclasses import dataclass, field
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext

from competition.exchange.faults import BadFile, Fault
from competition.exchange.toml_lines import Lines, Route
from competition.models import SLUG
from solvers.formats.text import unpasted
from solvers.formats.toml_syntax import refuse_deep_nesting

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


@dataclass
class Findings:
    file: str
    lines: Lines
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)


def parse(text: str, file: str) -> "Table":
    """Raises `PuzzleError` for nesting that is too deep."""
    refuse_deep_nesting(text)
    try:
        values = tomllib.loads(text, parse_float=Decimal)
        return Table(values, (), Findings(file, Lines(text)))
    except (ValueError, ArithmeticError) as error:
        if unpasted(text) != text:  # only now, since a title may hold a no-break space on purpose
            return parse(unpasted(text), file)
        place = re.search(r" \(at (?:line (\d+), column \d+|end of document)\)", str(error))
        line = int(place[1]) if place and place[1] else text.rstrip().count("\n") + 1
        cause = str(error)[: place.start()] if place else str(error)
        if re.search("[\u201c\u201d\u2018\u2019]", text.split("\n")[line - 1]):
            cause += gettext('; write straight quotes ("), not curly ones')
        raise BadFile(
            Fault(file, line, gettext("this is not valid TOML: %(cause)s") % {"cause": cause})
        ) from error


@dataclass
class Table:
    """After a fault, each reader gives a stand-in, so that reading can go on to find the rest."""

    values: dict[str, Any]
    route: Route
    findings: Findings

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def at(self, key: str, message: str) -> Fault:
        return Fault(self.findings.file, self.findings.lines.of((*self.route, key)), message)

    def fault(self, key: str, message: str) -> None:
        self.findings.faults.append(self.at(key, message))

    def warn(self, key: str, message: str) -> None:
        self.findings.warnings.append(self.at(key, message))

    def allow(self, *keys: str) -> None:
        """A mistyped key must not silently leave a setting at its default."""
        for key in self.values:
            if key not in keys:
                like = difflib.get_close_matches(key[:50].lower(), keys, n=1)
                advice = (
                    gettext("did you mean `%(like)s`?") % {"like": like[0]}
                    if like
                    else gettext("known are %(keys)s") % {"keys": ", ".join(keys)}
                )
                self.fault(
                    key,
                    gettext("unknown key %(key)s; %(advice)s")
                    % {"key": repr(key[:50]), "advice": advice},
                )

    def require(self, key: str) -> bool:
        if key not in self:
            self.fault(key, gettext("`%(key)s` is missing") % {"key": key})
        return key in self

    def text(self, key: str, default: str = "", *, limit: int = 200) -> str:
        value = self.values.get(key, default)
        if not isinstance(value, str):
            self.fault(key, gettext("`%(key)s` must be text in quotes") % {"key": key})
        elif len(value) > limit:
            self.fault(
                key,
                gettext("`%(key)s` is over the limit of %(limit)s characters")
                % {"key": key, "limit": f"{limit:,}"},
            )
        elif _CONTROL.search(value):
            self.fault(
                key,
                gettext("`%(key)s` holds a control character; is a backslash to blame?")
                % {"key": key},
            )
        else:
            return value.strip() or default
        return default

    def slug(self, taken: set[str]) -> str:
        """A name for URLs, which is added to those `taken`."""
        if not self.require("slug"):
            return ""
        slug = self.values["slug"]
        if not isinstance(slug, str) or not re.fullmatch(SLUG, slug):
            self.fault(
                "slug",
                gettext(
                    "`slug` must be text in quotes: up to 50 of A-Z, a-z, 0-9, '.', '_' "
                    "and '-', starting with a letter or digit"
                ),
            )
            return ""
        if slug in taken:
            self.fault("slug", gettext("the slug %(slug)s is used twice") % {"slug": repr(slug)})
        taken.add(slug)
        return slug

    def flag(self, key: str) -> bool:
        value = self.values.get(key, False)
        if not isinstance(value, bool):
            self.fault(
                key, gettext("`%(key)s` must be true or false, without quotes") % {"key": key}
            )
        return value is True

    def number(self, key: str, least: Decimal | int, most: int) -> Decimal:
        if self.require(key):
            value = self.values[key]
            finite = type(value) is int or (isinstance(value, Decimal) and value.is_finite())
            if finite and least <= value <= most:
                return Decimal(value)
            self.fault(
                key,
                gettext("`%(key)s` must be a number from %(least)s to %(most)s, without quotes")
                % {"key": key, "least": least, "most": f"{most:,}"},
            )
        return Decimal(least)

    def whole_number(self, key: str, least: int, most: int) -> int | None:
        value = self.values.get(key)
        if value is None or (type(value) is int and least <= value <= most):
            return value
        self.fault(
            key,
            gettext("`%(key)s` must be a whole number from %(least)s to %(most)s, without quotes")
            % {"key": key, "least": least, "most": most},
        )
        return None

    def percentages(self, key: str) -> list[int]:
        values = self.values.get(key, [])
        if isinstance(values, list) and all(type(p) is int and 0 <= p <= 100 for p in values):
            return values
        self.fault(
            key,
            gettext("`%(key)s` must be a list of whole percentages, like [80, 40]") % {"key": key},
        )
        return []

    def moment(self, key: str) -> datetime | None:
        value = self.values.get(key)
        if value is None:
            return None
        try:
            moment = datetime.fromisoformat(value) if isinstance(value, str) else value
            if isinstance(moment, datetime) and moment.tzinfo and 2000 <= moment.year < 2200:
                return moment.astimezone(UTC)
        except ValueError:
            pass
        self.fault(
            key,
            gettext("`%(key)s` must be a time with its zone, like 2027-03-06T10:00:00+01:00")
            % {"key": key},
        )
        return None

    def table(self, key: str) -> "Table | None":
        value = self.values.get(key)
        if isinstance(value, dict):
            return Table(value, (*self.route, key), self.findings)
        if value is not None:
            self.fault(
                key, gettext("`%(key)s` must be a table, like %(key)s = { … }") % {"key": key}
            )
        return None

    def tables(self, key: str, *, limit: int) -> list["Table"]:
        values = self.values.get(key, [])
        if not isinstance(values, list) or not all(isinstance(value, dict) for value in values):
            header = ".".join(name for name in (*self.route, key) if isinstance(name, str))
            self.fault(
                key,
                gettext("each of the %(key)s must start with a line [[%(header)s]]")
                % {"key": key, "header": header},
            )
        elif len(values) > limit:
            self.fault(
                key,
                gettext("there are %(count)s %(key)s, and the limit is %(limit)s")
                % {"count": len(values), "key": key, "limit": limit},
            )
        else:
            return [Table(v, (*self.route, key, i), self.findings) for i, v in enumerate(values)]
        return []
