"""The text inside a Penpa+ link, and its parts. A link is never followed."""

import base64
import json
import re
import zlib
from dataclasses import dataclass
from itertools import accumulate
from typing import Any
from urllib.parse import unquote

from solvers.errors import PuzzleError
from solvers.formats.penpa.points import Lattice, lattice_of
from solvers.formats.pzpr.address import unescaped
from solvers.formats.text import plain
from solvers.limits import MAX_NESTING, MAX_RULES, MAX_SHAPES, MAX_SOURCE

_ABBREVIATED = """
    9 qa  Q pu_q  A pu_a  G grid  M edit_mode  S surface  L line  E lineE  W wall  C cage  N number
    Y symbol  P special  B board  R command_redo  U command_undo  8 command_replay  1 numberS
    F freeline  2 freelineE  T thermo  3 arrows  D direction  0 squareframe  5 polygon
    4 deletelineE  6 killercages  7 nobulbthermo  _ __a"""
_TOKENS = {"Z": "z", "O": "null"} | {
    token: f'"{word}"' for token, word in re.findall(r"(\w) (\w+)", _ABBREVIATED)
}
_JSON_TOKEN = re.compile(r'"(?>(?:[^"\\]++|\\.)*)"?|([\[{])|([\]}])')
_PRIVATE_ESCAPES = {"%2C": ",", "%2D": "\n", "%2E": "&", "%2F": "="}
_LEAST_LINES = 6


@dataclass(frozen=True)
class Link:
    lattice: Lattice
    cells: list[int]
    problem: dict[str, Any]
    answer: dict[str, Any]  # the setter's own answer layer
    expected: list[Any]  # the lists with which Penpa+ compares a solver's marks
    checks: frozenset[str]  # the layers that must all match; none stands for all
    alternatives: frozenset[str]  # the layers of which one must match
    grid_style: list[Any]
    title: str
    rules: str
    has_background: bool


def opened(text: str) -> Link:
    parameters = _parameters(text)
    packed = _inflated(parameters.get("p", ""), "puzzle")
    lines = re.sub("z(.)", lambda token: _TOKENS.get(token[1], token[0]), packed).split("\n")
    if lines[0][:1].isdigit():
        raise PuzzleError("This link is from the first Penpa. Open it in Penpa+ and save it again.")
    if len(lines) < _LEAST_LINES:
        raise damaged("it has too few parts")
    lines += [""] * 19
    header = [*lines[0].split(",", 30), *[""] * 22]
    # A comma in the address of the source, which is not escaped, shifts the fields after it.
    switch = next((n for n in range(19, len(header)) if header[n] in ("ON", "OFF")), 19)
    # A copy of a solve in progress has a timer before its settings, and no answer of the setter's.
    in_progress = parameters.get("l") == "solvedup"
    expected = _inflated(parameters["a"], "answer") if parameters.get("a") else ""
    tools = _optional(lines[2].partition("~")[0])
    style = tools.get("grid") if isinstance(tools, dict) else tools
    return Link(
        lattice=lattice_of(header),
        cells=_cells(_json(lines[5], list, "list of cells")),
        problem=_json(lines[3], dict, "problem"),
        answer={} if in_progress else _json(lines[4], dict, "answer layer"),
        expected=_json(expected, list, "answer"),
        checks=_chosen(lines[8 if in_progress else 7], "sol_"),
        alternatives=_chosen(lines[16], "sol_or_") if header[switch + 1] == "true" else frozenset(),
        grid_style=style if isinstance(style, list) else [],
        title=_words(header[15].removeprefix("Title:")),
        rules=_words(header[switch - 1]),
        has_background=_has_background(header[switch + 2]),
    )


def damaged(how: str) -> PuzzleError:
    return PuzzleError(f"This Penpa+ link is damaged: {how}. Copy it again from Penpa+.")


def _parameters(text: str) -> dict[str, str]:
    """Split by hand, since a form decoder would turn the + of base 64 into a space."""
    link = re.sub(r"[ \t]*+\n\s*+", "", unescaped(plain(text)).strip().strip("<>\"'`"))
    for _ in range(2):  # a link within a link may be encoded twice
        link = unquote(link)
    found = re.findall(r"(?:^|[?#&])([a-z])=([^&#]*+)", link)
    if sum(name == "p" for name, _ in found) > 1:
        raise PuzzleError("There are several links here. Give one at a time.")
    return dict(found)


def _inflated(packed: str, what: str) -> str:
    digits = re.split(r"[^A-Za-z0-9+/]", packed.replace(" ", "+"), maxsplit=1)[0]
    digits = digits[: len(digits) - (len(digits) % 4 == 1)]
    stream = zlib.decompressobj(wbits=-15)
    try:
        data = stream.decompress(base64.b64decode(digits + "=="), MAX_SOURCE + 1)
    except zlib.error:
        raise damaged(f"its {what} cannot be unpacked") from None
    if len(data) > MAX_SOURCE:
        raise PuzzleError(f"This Penpa+ link unpacks to over the limit of {MAX_SOURCE:,} bytes.")
    if not stream.eof:
        raise PuzzleError(f"This Penpa+ link was cut short within its {what}. Copy all of it.")
    return data.decode(errors="replace")


def _json(text: str, kind: type, what: str) -> Any:
    if not text.strip():
        return kind()
    depth = 0
    for token in _JSON_TOKEN.finditer(text):
        if (depth := depth + bool(token[1]) - bool(token[2])) > MAX_NESTING:
            raise damaged(f"its {what} is nested more deeply than the limit of {MAX_NESTING}")
    try:
        value = json.loads(text)
    except ValueError:
        value = None
    if not isinstance(value, kind):
        raise damaged(f"its {what} cannot be read")
    return value


def _optional(text: str) -> object:
    """Old links have other things in these lines, or nothing."""
    try:
        return _json(text, object, "settings")
    except PuzzleError:
        return None


def _cells(steps: list[Any]) -> list[int]:
    if steps in ([], [None]):
        raise PuzzleError("This Penpa+ drawing has no cells. Use a picture of it instead.")
    if len(steps) > MAX_SHAPES or any(type(step) is not int for step in steps):
        raise damaged("its list of cells cannot be read")
    return list(accumulate(steps))


def _chosen(line: str, prefix: str) -> frozenset[str]:
    flags = _optional(line)
    items = flags.items() if isinstance(flags, dict) else ()
    return frozenset(name.removeprefix(prefix) for name, on in items if on is True)


def _has_background(packed: str) -> bool:
    try:
        settings = _optional(_inflated(packed, "background"))
    except PuzzleError:
        return False
    return isinstance(settings, dict) and bool(settings.get("url"))


def _words(field: str) -> str:
    """Plain text, from a field that may hold HTML."""
    text = re.sub("%2[C-F]", lambda escape: _PRIVATE_ESCAPES[escape[0]], field[: 2 * MAX_RULES])
    text = re.sub(r"<br ?/?>|</(p|li|div)>", "\n", text)
    return unescaped(re.sub(r"</?[a-zA-Z]++(\s[^<>]*+)?/?>", "", text)).strip()
