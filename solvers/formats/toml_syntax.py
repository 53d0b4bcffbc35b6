"""TOML parsed within limits, and the line on which a value stands, which tomllib forgets."""

import re
import tomllib
from typing import Any

from solvers.errors import Key, PuzzleError
from solvers.limits import MAX_NESTING

# Every pattern ends at the end of the text at the latest, so that scanning stays linear.
_TOKEN = re.compile(
    r"""\#[^\n]*
    | \"{3}(?>(?:[^"\\]++|\\.?|"(?!""))*)\"{0,5} | '{3}(?>(?:[^']++|'(?!''))*)'{0,5}
    | "(?>(?:[^"\\\n]++|\\.?)*)"? | '[^'\n]*+'?
    | [\w+-]+ | \S""",
    re.VERBOSE | re.DOTALL,
)


def parse(text: str) -> dict[str, Any]:
    refuse_deep_nesting(text)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        cause, _, where = str(error).rpartition(" (at ")
        number = re.match(r"line (\d+)", where)
        line = int(number[1]) if number else text.rstrip().count("\n") + 1
        hint = " Put text with a \\ in it between single quotes." if "'\\'" in cause else ""
        raise PuzzleError(f"This is not valid TOML: {cause[:200]}.{hint}", line) from None
    except ValueError:  # Python refuses to read an integer of thousands of digits
        digits = re.search(r"[0-9_]{600}", text)
        line = _line_at(text, digits.start() if digits else 0)
        raise PuzzleError("A number has far too many digits.", line) from None


def refuse_deep_nesting(text: str) -> None:
    # tomllib recurses on brackets, and takes quadratic time over a dotted key.
    depth = dots = 0
    previous = ""
    for match in _TOKEN.finditer(text):
        token = match[0]
        depth += (token in ("[", "{")) - (token in ("]", "}"))
        dots = dots + (token == ".") if "." in (token, previous) else 0
        if max(depth, dots) > MAX_NESTING:
            cause = f"This is nested too deeply: the limit is {MAX_NESTING} levels."
            raise PuzzleError(cause, _line_at(text, match.start()))
        previous = token


def line_of(text: str, key: Key) -> int | None:
    """The line of the value at `key` in valid TOML, or of as much of the key as is found."""
    tokens = [match for match in _TOKEN.finditer(text) if not match[0].startswith("#")]
    words = [match[0] for match in tokens]
    found = None
    for step in key:
        start = 0 if found is None else found + 1
        index = _entry(words, start, step) if isinstance(step, int) else _name(words, start, step)
        if index is None:
            break
        found = index
    return None if found is None else _line_at(text, tokens[found].start())


def _name(words: list[str], start: int, name: str) -> int | None:
    for index in range(start, len(words) - 1):
        if words[index].strip("\"'") == name and words[index + 1] in ("=", ".", "]"):
            return index
    return None


def _entry(words: list[str], start: int, wanted: int) -> int | None:
    depth = commas = 0
    for index in range(start, len(words)):
        if depth == 1 and commas == wanted:
            return index
        depth += (words[index] in ("[", "{")) - (words[index] in ("]", "}"))
        commas += depth == 1 and words[index] == ","
    return None


def _line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
