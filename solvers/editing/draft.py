"""A puzzle while it is being set: whatever was typed or drawn, whether or not it makes sense."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from solvers.catalog import genre_named, genres
from solvers.combining.named import addable_rules, named_rules
from solvers.combining.pairing import combined
from solvers.combining.tags import TAGS
from solvers.errors import PuzzleError, quoted
from solvers.grids.diagrams.diagram import Diagram
from solvers.grids.grid import Grid
from solvers.joints import JOINT, joined
from solvers.limits import MAX_CLUE_TEXT, MAX_EDITED_SIDE
from solvers.pictures import plain_word
from solvers.puzzle import ADD, DROP, GRID, WITH, Genre, Variant

# Beside these layers there is one for each kind of clue that is typed, named by its key.
SETTINGS = "settings"  # by a key of the puzzle file
OPTIONS = "options"
BORDER = "border"
NO_REGION = "no-region"
ON = "1"  # the word on the last three, and on the layers of added and dropped rules
SLOTS = tuple(tag.rstrip(":") for tag in TAGS[1:])  # the places of the genres to combine with

Mark = tuple[str, str, str]  # a layer, a place and the word there


@dataclass(frozen=True)
class Problem:
    message: str
    places: tuple[str, ...] = ()


@dataclass(frozen=True)
class Draft:
    """Words by layer and place. Those off the grid are kept, in case it grows back."""

    words: Mapping[str, Mapping[str, str]]

    @classmethod
    def empty(cls, genre: Genre, rows: int = 10, columns: int = 10) -> Self:
        sizes = {"rows": rows, "columns": columns}
        settings = {key: str(size) for key, size in sizes.items() if key in genre.tiling.keys}
        return cls({SETTINGS: {"genre": genre.slug, **settings}})

    @classmethod
    def read(cls, content: object) -> Self:
        """From the JSON of `words`."""
        if not isinstance(content, dict) or not all(
            isinstance(layer, dict) and all(isinstance(word, str) for word in layer.values())
            for layer in content.values()
        ):
            raise PuzzleError("A draft is a table of layers, each a table from places to text.")
        if any(len(word) > MAX_CLUE_TEXT for layer in content.values() for word in layer.values()):
            raise PuzzleError(f"An entry is over the limit of {MAX_CLUE_TEXT:,} characters.")
        for slug in (content.get(SETTINGS, {}).get("genre"), *content.get(WITH, {}).values()):
            if slug not in genres():
                raise PuzzleError(f"The editor knows no genre {quoted(slug)}.")
        return cls(content)

    def on(self, layer: str) -> Mapping[str, str]:
        return self.words.get(layer, {})

    def changed(self, marks: Iterable[Mark], *, clearing: Iterable[str] = ()) -> Self:
        cleared = set(clearing)
        words = {name: dict(layer) for name, layer in self.words.items() if name not in cleared}
        for layer, place, word in marks:
            words.setdefault(layer, {})[place] = word
        return type(self)(words)

    @cached_property
    def genres(self) -> list[Genre]:
        """Its own, and those that it is combined with."""
        slugs = self.on(SETTINGS)["genre"], *map(self.on(WITH).get, SLOTS)
        return [genres()[slug] for slug in slugs if slug]

    @property
    def options(self) -> list[str]:
        """Those on offer."""
        return list(dict.fromkeys(name for genre in self.genres for name in genre.options))

    @cached_property
    def _made(self) -> tuple[Genre, Genre, str]:
        """The genre before any rule is added or dropped, the genre after, and what is refused."""
        first, *others = self.genres
        options = [name for name in self.options if name in self.on(OPTIONS)]
        whole = first.with_options(name for name in options if name in first.options)
        try:
            if not all(map(self.on(WITH).get, SLOTS[: len(others)])):
                raise PuzzleError("Choose the genres to combine with in order, leaving no gap.")
            whole = combined([first, *others], options) if others else whole
            added = tuple(name for name in addable_rules(whole) if name in self.on(ADD))
            dropped = tuple(name for name in named_rules(whole) if name in self.on(DROP))
            grid = self.on(SETTINGS).get(GRID, "")
            variant = Variant(tuple(genre.slug for genre in others), added, dropped, grid)
            varied = genre_named(first.slug, options, variant)
        except PuzzleError as error:
            return whole, whole, error.cause
        try:
            joint = self.on(SETTINGS).get(JOINT, "")
            return whole, joined(varied, joint) if joint else varied, ""
        except PuzzleError as error:
            return whole, varied, error.cause

    @property
    def unchanged(self) -> Genre:
        return self._made[0]

    @cached_property
    def genre(self) -> Genre:
        """While a change is refused, as much as makes sense, so that the board stays."""
        return self._made[1]

    @property
    def refusal(self) -> str:
        return self._made[2]

    @cached_property
    def grid(self) -> Grid:
        """Raises `PuzzleError` while the settings describe none."""
        document = {}
        for key in self.genre.tiling.keys:
            if text := self.on(SETTINGS).get(key, "").strip():
                is_diagram = issubclass(self.genre.tiling, Diagram)
                document[key] = text if is_diagram else whole_or_text(plain_word(text))
            size = document.get(key)
            if key in ("rows", "columns") and not (
                isinstance(size, int) and 0 < size <= MAX_EDITED_SIDE
            ):
                raise PuzzleError(f"The editor takes 1 to {MAX_EDITED_SIDE} {key}.", key=(key,))
        if not document:
            raise PuzzleError(f"Fill in the {' and '.join(self.genre.tiling.keys)}.")
        return self.genre.tiling.read(document)


def whole_or_text(text: str) -> int | str:
    return int(text) if re.fullmatch("[0-9]{1,18}", text) else text
