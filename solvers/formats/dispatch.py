"""Tells which format a source is in, and hands it to that format's reader."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from solvers.catalog import genre_named
from solvers.errors import PuzzleError, quoted
from solvers.formats import signs
from solvers.formats.text import decode, tidy, unpasted
from solvers.limits import MAX_SOURCE
from solvers.marks import Marks
from solvers.puzzle import Genre, Puzzle


@dataclass(frozen=True)
class Format:
    """Its module is loaded when needed. It gets tidied text, and any genre the caller named."""

    name: str
    recognises: Callable[[str], bool]
    module: str

    def read(self, text: str, genre: Genre | None) -> Puzzle:
        puzzle: Puzzle = import_module(self.module, __package__).read(text, genre)
        return puzzle

    def read_marks(self, text: str, genre: Genre | None) -> Marks:
        marks: Marks = import_module(self.module, __package__).read_marks(text, genre)
        return marks


# The first that recognises a text reads it. Links come last, since any file may quote one.
FORMATS = (
    Format("pzprv3", signs.is_pzprv3, ".pzpr.file"),
    Format("webpbn XML", signs.is_webpbn, ".webpbn"),
    Format("Puzzlehall TOML", signs.is_toml, ".toml"),
    Format(".non", signs.is_non, ".non"),
    Format("Penpa+ link", signs.is_penpa, ".penpa"),
    Format("puzz.link link", signs.is_link, ".pzpr.link"),
)

_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
_FILE_NAME = re.compile(r"[^\n]{1,300}\.(toml|non|xml|pbn|txt)", re.I)


def load(source: str | Path, genre: str | None = None) -> Puzzle:
    """The puzzle in a link, a file's text or a file. `genre` is for sources that name none."""
    text = unpasted(_text_of(source))
    return _format_of(text).read(text, None if genre is None else genre_named(genre))


def load_marks(source: str | Path, genre: str | None = None) -> Marks:
    """The answer that is saved in such a source."""
    text = unpasted(_text_of(source))
    return _format_of(text).read_marks(text, None if genre is None else genre_named(genre))


def _text_of(source: object) -> str:
    if isinstance(source, os.PathLike):
        path = Path(source)
        try:
            with path.open("rb") as stream:
                data = stream.read(MAX_SOURCE + 1)
        except OSError as error:
            raise PuzzleError(f"Cannot read {path}: {error.strerror}.") from None
        except ValueError:
            raise PuzzleError(f"{quoted(str(path))} is not the name of a file.") from None
        if len(data) > MAX_SOURCE:
            raise PuzzleError(f"{path.name} is too large: the limit is {MAX_SOURCE:,} bytes.")
        return decode(data, path.name)
    if not isinstance(source, str):
        raise PuzzleError(f"A puzzle comes from text or a Path, not {quoted(source)}.")
    if len(source) > MAX_SOURCE:
        raise PuzzleError(f"The text is too large: the limit is {MAX_SOURCE:,} characters.")
    text = tidy(source)
    if stray := _NOT_TEXT.search(text):
        line = text.count("\n", 0, stray.start()) + 1
        raise PuzzleError(f"This is not text: it has the character {quoted(stray[0])}.", line)
    return text


def _format_of(text: str) -> Format:
    if not text.strip():
        raise PuzzleError("The puzzle is empty.")
    for candidate in FORMATS:
        if candidate.recognises(text):
            return candidate
    if _FILE_NAME.fullmatch(text):
        raise PuzzleError(
            f"{quoted(text)} looks like the name of a file. Give its text, or a pathlib.Path."
        )
    names = ", ".join(candidate.name for candidate in FORMATS)
    raise PuzzleError(f"{quoted(text.strip())} is not a puzzle in a known format: {names}.")
