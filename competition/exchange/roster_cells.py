"""What each column of a roster may hold. A reader raises ValueError with what it expected."""

import re
import unicodedata
from collections.abc import Callable
from datetime import date

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.translation import gettext

from competition.models import Role
from competition.models.accounts import username_key
from competition.services.enrolling.teams import MAX_CATEGORIES

_YES = {"yes", "y", "true", "t", "1", "1.0", "x", "\N{CHECK MARK}", "\N{HEAVY CHECK MARK}"}
_NO = {"no", "n", "false", "f", "0", "0.0"}
_UNKNOWN = {"", "-", "?", "n/a", "na", "none"}
_ROLES = {role.value: role for role in Role} | {"": Role.SOLVER, "organiser": Role.ORGANIZER}
_ALIASES = {
    "name": "names fullname student students studentname studentsname nameofstudent pupil pupils "
    "pupilname pupilsname nameofpupil childsname participant 姓名",
    "first_name": "givenname givennames forename first",
    "last_name": "familyname surname last",
    "team": "teamname",
    "email": "emailaddress",
    "born": "birthyear yearofbirth dateofbirth birthdate dob",
    "categories": "category",
}


def _text(cell: str) -> str:
    if len(cell) > 200:
        raise ValueError(gettext("is over the limit of 200 characters"))
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in cell):
        raise ValueError(gettext("holds a control character"))
    return unicodedata.normalize("NFC", cell)


def _username(cell: str) -> str:
    username = username_key(_text(cell))
    if not username:
        raise ValueError(gettext("is missing"))
    if len(username) > 150:
        raise ValueError(gettext("is over the limit of 150 characters"))
    return username


def _role(cell: str) -> Role:
    if username_key(cell) not in _ROLES:
        raise ValueError(gettext("must be one of %(roles)s") % {"roles": ", ".join(Role.values)})
    return _ROLES[username_key(cell)]


def _email(cell: str) -> str:
    if cell.lower() in _UNKNOWN:
        return ""
    try:
        validate_email(_text(cell))
    except ValidationError:
        raise ValueError(gettext("is not an email address")) from None
    return cell


def _flag(*, blank: bool) -> Callable[[str], bool]:
    def read(cell: str) -> bool:
        if cell and cell.lower() not in _YES | _NO:
            raise ValueError(gettext("must be yes or no"))
        return cell.lower() in _YES if cell else blank

    return read


def _born(cell: str) -> int | None:
    """A year, or a date in any order: only its year is kept."""
    if cell.lower() in _UNKNOWN:
        return None
    digits = re.sub(r"^(\d)[,.' ](\d{3})$", r"\1\2", cell)  # a year formatted as a number
    years = [int(year) for year in re.findall(r"(?<![\d-])\d{4}(?!\d)|(?<=\w-)\d{4}$", digits)]
    if len(years) != 1 or not 1900 <= years[0] <= date.today().year:  # noqa: DTZ011
        raise ValueError(
            gettext("must be a year of birth with four digits, or a date that has one")
        )
    return years[0]


def category(cell: str) -> str:
    if len(cell) > 50:
        raise ValueError(gettext("is over the limit of 50 characters"))
    if re.search("[,;]", cell):
        raise ValueError(gettext("may hold no comma or semicolon"))
    return _text(cell)


def _categories(cell: str) -> list[str]:
    names = [category(name.strip()) for name in re.split("[,;]", cell) if name.strip()]
    if len(names) > MAX_CATEGORIES:
        raise ValueError(gettext("are over the limit of %(limit)s") % {"limit": MAX_CATEGORIES})
    return names


COLUMNS: dict[str, Callable[[str], object]] = {
    "username": _username,
    "name": _text,
    "team": _text,
    "role": _role,
    "email": _email,
    "country": _text,
    "official": _flag(blank=True),
    "captain": _flag(blank=False),
    "born": _born,
    "first_time": _flag(blank=False),
    "categories": _categories,
}
READERS = COLUMNS | {"first_name": _text, "last_name": _text}  # these two are joined as the name
NAMING = {"username", "name", "first_name", "last_name"}
_HEADINGS = {column.replace("_", ""): column for column in READERS} | {
    alias: column for column, aliases in _ALIASES.items() for alias in aliases.split()
}


def column_of(heading: str) -> str | None:
    """Letter case, spaces and punctuation in a heading do not matter."""
    return _HEADINGS.get(re.sub(r"[\W_]", "", username_key(heading)))


def joined(first: str, last: str) -> str:
    """Chinese, Japanese and Korean names put the family's first, with no space."""
    if all(unicodedata.east_asian_width(letter) == "W" for letter in first + last):
        return last + first
    return f"{first} {last}".strip()
