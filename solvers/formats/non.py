"""The `.non` file of Steve Simpson's solver and of nonogram-db."""

import re
from dataclasses import dataclass, field

from solvers.errors import PuzzleError, quoted
from solvers.formats.draft import Draft, LaneClue, extent
from solvers.formats.nonogram import Ink, draft_of, shading, totals_agree
from solvers.formats.text import plain
from solvers.limits import MAX_SIDE
from solvers.marks import Marks
from solvers.puzzle import Genre, Puzzle

_KEY = re.compile(r"([^\W\d]\w*|====)[\s:=]*(.*)")
_COLOUR = re.compile(r"(?<=[0-9])[A-Za-z]?(?![^\s,;])")
_SIZES = {"height": "rows", "width": "columns"}
_KEYS = {*_SIZES, *_SIZES.values(), "goal"}


@dataclass
class _Entry:
    """A key, and what stands between it and the next."""

    key: str
    line: int
    value: str
    below: list[tuple[int, str]] = field(default_factory=list)  # numbered, blank lines included
    filled: int = 0


def read(text: str, genre: Genre | None = None) -> Puzzle:
    return _draft(text, genre).puzzle()


def read_marks(text: str, genre: Genre | None = None) -> Marks:
    return _draft(text, genre).marks("this file has no `goal` line")


def _draft(text: str, genre: Genre | None) -> Draft:
    entries, ink = _entries(text), Ink()
    for key in ("width", "height", "rows", "columns"):
        if key not in entries:
            raise PuzzleError(
                f"A .non file needs `width`, `height`, `rows` and `columns`, and this one "
                f"ends without `{key}`.",
                text.rstrip().count("\n") + 1,
            )
    rows = _clues(entries["rows"], entries["height"], ink)
    columns = _clues(entries["columns"], entries["width"], ink)
    draft = draft_of(rows, columns, genre)
    _refuse_lost_line(draft, {"row": rows, "column": columns})
    if "goal" in entries:
        draft.answer = shading(draft.grid, _goal(entries["goal"], len(rows) * len(columns)))
    return draft


def _entries(text: str) -> dict[str, _Entry]:
    entries: dict[str, _Entry] = {}
    entry = None
    for number, whole in enumerate(plain(text).split("\n"), 1):
        line, comment, _ = whole.partition("#")
        line = line.strip()
        if match := _KEY.match(line):
            entry = _Entry(match[1].lower(), number, match[2])
            if entry.key not in _KEYS:  # the format has readers pass over what they do not know
                entry = None
            elif entries.setdefault(entry.key, entry) is not entry:
                cause = f"`{entry.key}` comes a second time. A file must hold just one puzzle."
                raise PuzzleError(cause, number)
            elif entry.key in _SIZES:
                extent(entry.value, _SIZES[entry.key], number)
        elif entry and entry.key not in _SIZES and (line or not comment):
            entry.filled += bool(line)
            if entry.filled > MAX_SIDE and entry.key != "goal":
                raise PuzzleError(f"A grid has 1 to {MAX_SIDE} {entry.key}; here are more.", number)
            if line or len(entry.below) < MAX_SIDE:
                entry.below.append((number, line))
    return entries


def _clues(entry: _Entry, size: _Entry, ink: Ink) -> list[LaneClue]:
    count = int(size.value)
    # A blank line is an empty row if one is needed, and otherwise only spacing.
    spaced = entry.filled >= count
    lines = [line for line in entry.below if line[1]] if spaced else entry.below
    if len(lines) < count or any(text for _, text in lines[count:]):
        raise PuzzleError(
            f"The {size.key} is {count}, but `{entry.key}` is followed by clues on "
            f"{entry.filled} of its lines. Give each a line, with 0 for an empty one.",
            entry.line,
        )
    clues = []
    for number, text in lines[:count]:
        if text != "0":
            for letter in dict.fromkeys(_COLOUR.findall(text)):
                ink.use(letter or "black", number)
        clues.append(LaneClue(re.findall(r"[^\s,;]+", _COLOUR.sub("", text)), number))
    return clues


def _refuse_lost_line(draft: Draft, clues: dict[str, list[LaneClue]]) -> None:
    # The blank line that ends a list would otherwise stand in for a clue that was left out.
    for axis, lines in clues.items():
        if not lines[-1].words and totals_agree(draft) is False:
            raise PuzzleError(
                f"A {axis}'s clue seems to be missing: if this blank line is the last {axis}, the "
                f"rows and columns add up to different totals. Write 0 for an empty {axis}.",
                lines[-1].line,
            )


def _goal(entry: _Entry, cells: int) -> list[int]:
    goal = re.sub(r"""[\s"',]""", "", "".join([entry.value, *(text for _, text in entry.below)]))
    if len(goal) != cells:
        cause = f"The goal needs one character for each of {cells} cells, but has {len(goal)}."
        raise PuzzleError(cause, entry.line)
    ink = Ink()
    for character in dict.fromkeys(goal.replace("0", "")):
        if not character.isalnum():
            cause = f"The goal has {quoted(character)}. Write 1 for black and 0 for white."
            raise PuzzleError(cause, entry.line)
        ink.use(character, entry.line)
    return [int(character != "0") for character in goal]
