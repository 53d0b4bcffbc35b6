"""How each format is recognised, without loading its reader."""

import re

from solvers.formats.text import plain

_TOML = re.compile(r"""^[ \t]*(["']?(format|genre|rows|columns)["']?[ \t]*=|\[\w+\])""", re.M)
_NON = re.compile(r"^[ \t]*+((width|height)[ \t:]++[^=\s]|(rows|columns)[ \t:]*+$)", re.M | re.I)
_PENPA_PUZZLE = re.compile(r"(?:^|[?#&;]|%23|%3F|%26)p(?:=|%3D)(?!http)", re.I)
_PENPA_MODE = re.compile(r"(?:^|[?#&]|%23|%3F|%26)m(?:=|%3D)(?:edit|solve)|penpa", re.I)
_LINK = re.compile(
    r"""[\s<("']*+(
        [\w-]++(?>(\.[\w-]++)+)(:[0-9]++)?/ # a host without its scheme
        | [\w.-]*+\?\S*?(/|%2F)             # a page without its host
        | (v:[^/]*+/)?pzprv3
        | [\w-]++/([^/]*+/){0,2}[0-9]++/[0-9]
    )""",
    re.VERBOSE | re.I,
)


def is_pzprv3(text: str) -> bool:
    return re.match(r"\s*+(v:[^\n/]*+\n\s*+)?pzprv[^\n/]*+(\n|$)", text, re.I) is not None


def is_webpbn(text: str) -> bool:
    # Mail programs put a link between angle brackets too.
    return re.match(r"\s*+<([?!]|(?!https?:)[\w:-]++(\s|/?>|$))", text) is not None


def is_toml(text: str) -> bool:
    return _TOML.search(text) is not None


def is_non(text: str) -> bool:
    return _NON.search(plain(text)) is not None


def is_penpa(text: str) -> bool:
    return bool(_PENPA_PUZZLE.search(text) and _PENPA_MODE.search(text))


def is_link(text: str) -> bool:
    return bool(re.search(r"https?(:[/&]|%3A)", text, re.I) or _LINK.match(text))
