"""Multi-line text with one word for each place, as a setter types a grid."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence

from solvers.errors import PuzzleError, quoted

EMPTY = "."
MAX_WORD = 60

Rows = Sequence[Sequence[str]]


def as_picture(table: Rows, words: Mapping[str, str]) -> str:
    width = max(map(len, words.values()), default=1)
    lines = (" ".join(words.get(place, EMPTY).rjust(width) for place in row) for row in table)
    # Short rows are centred, so that a triangular board looks like one.
    longest = max(map(len, table), default=0)
    indents = (" " * ((longest - len(row)) * (width + 1) // 2) for row in table)
    return "".join(f"{indent}{line}\n" for indent, line in zip(indents, lines, strict=True))


def words_in(
    picture: object, table: Rows, what: str, meant: Collection[str] = ()
) -> dict[str, str]:
    """The words by place, without the empty ones. One-letter words need no spaces between them.

    A dash is empty too, unless it is `meant`.
    """
    if not isinstance(picture, str):
        raise PuzzleError(f"{what} must be lines of text, between ''' and '''.")
    lines = [line.split() for line in picture.splitlines() if line.strip()]
    if len(lines) != len(table):
        raise PuzzleError(f"{what} needs {len(table)} rows, but has {len(lines)}.")
    words: dict[str, str] = {}
    for number, (places, line) in enumerate(zip(table, lines, strict=True), 1):
        if len(line) == 1 and len(line[0]) == len(places):
            line = list(line[0])
        if len(line) != len(places):
            raise PuzzleError(
                f"{what} needs {len(places)} entries in row {number}, but has {len(line)}. "
                f"Put spaces between them, and write {EMPTY} for an empty one."
            )
        words |= {place: plain_word(word) for place, word in zip(places, line, strict=True)}
    return {
        place: word
        for place, word in words.items()
        if word in meant or not re.fullmatch("[._·-]", word)
    }


def plain_word(written: object) -> str:
    """Full-width letters and digits as ordinary ones. A file may give a bare number."""
    word = written if isinstance(written, str) else quoted(written)
    if len(word) > MAX_WORD:
        raise PuzzleError(f"{quoted(word)} is over the limit of {MAX_WORD} characters.")
    return word if word.isascii() else unicodedata.normalize("NFKC", word)
