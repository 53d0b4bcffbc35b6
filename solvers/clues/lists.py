"""Lists below the grid: of the numbers or letters to place, and of words."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from solvers.clues.banks import Bank, Item
from solvers.errors import PuzzleError, quoted
from solvers.grids.grid import Grid
from solvers.limits import MAX_SIDE
from solvers.marks import Value
from solvers.shapes import Shape, text

Weighed = tuple[tuple[str, int], ...]

_NUMBER = "[0-9]{1,9}"
_HEIGHT = 0.7


def _label(words: str, *, boxed: bool = False) -> Item:
    # Capitals are wider than the average that a caption allows for.
    width = sum(0.42 if sign in "MW" else 0.32 if sign.isalnum() else 0.22 for sign in words) + 0.3
    shapes = [text(words, 0.45, at=(width / 2, _HEIGHT / 2))]
    if boxed:
        corners = [(0, 0), (width, 0), (width, _HEIGHT), (0.0, _HEIGHT)]
        shapes.append(Shape(kind="path", points=corners, closed=True, stroke="ink", width=0.03))
    return Item(words, width, _HEIGHT, shapes)


def _words(key: str, written: object, sample: str) -> list[str]:
    """From text or from a list, in capitals."""
    parts = written if isinstance(written, list) else [written]
    if not all(type(part) in (str, int) for part in parts):
        raise PuzzleError(f'`{key}` must be text such as "{sample}", not {quoted(written)}.')
    joined = " ".join(part if isinstance(part, str) else quoted(part) for part in parts)
    plain = unicodedata.normalize("NFKC", joined).upper().replace(",", " ")
    words = "~".join(part.strip() for part in plain.split("~")).split()
    if not 1 <= len(words) <= MAX_SIDE:
        raise PuzzleError(f"`{key}` needs from 1 to {MAX_SIDE} entries, but has {len(words)}.")
    return words


@dataclass(frozen=True)
class EntryList(Bank[tuple[Value, ...]]):
    """Such as "1~5", "A~C" or "0, 0, 1". An entry may be listed more than once."""

    letters: bool = False
    singly: bool = False  # whether each entry is drawn on its own, to be ticked off

    key = "list"

    def parse(self, written: object) -> tuple[Value, ...]:
        entries: list[Value] = []
        for word in _words(self.key, written, "1~5"):
            run = self._run(word)
            if len(entries) + len(run) > MAX_SIDE:
                raise PuzzleError(f"`{self.key}` has more than {MAX_SIDE} entries.")
            entries += run
        return tuple(entries)

    def _run(self, word: str) -> Sequence[Value]:
        run: Sequence[Value] = ()
        if match := re.fullmatch(f"({_NUMBER})(?:[~-]({_NUMBER}))?", word):
            run = range(int(match[1]), int(match[2] or match[1]) + 1)
        elif self.letters and (match := re.fullmatch("([A-Z])(?:[~-]([A-Z]))?", word)):
            run = [chr(code) for code in range(ord(match[1]), ord(match[2] or match[1]) + 1)]
        if not run:
            what = "a whole number, a letter" if self.letters else "a whole number"
            raise PuzzleError(f"{quoted(word)} in `{self.key}` is not {what} or a range like 1~5.")
        return run

    def spell(self, value: tuple[Value, ...]) -> str:
        return ", ".join(_in_ranges(value))

    def items(self, value: tuple[Value, ...]) -> Sequence[Item]:
        labels = map(str, value) if self.singly else [self.spell(value)]
        return [_label(words, boxed=True) for words in labels]


def _in_ranges(entries: Sequence[Value]) -> Iterator[str]:
    runs: list[list[Value]] = []
    for entry in entries:
        before = entry - 1 if isinstance(entry, int) else chr(ord(entry) - 1)
        if runs and runs[-1][-1] == before:
            runs[-1].append(entry)
        else:
            runs.append([entry])
    for run in runs:
        yield from [f"{run[0]}~{run[-1]}"] if run[2:] else map(str, run)


class WordList(Bank[tuple[str, ...]]):
    key = "words"

    def parse(self, written: object) -> tuple[str, ...]:
        words = _words(self.key, written, "CAT, TEA")
        for word in words:
            if not re.fullmatch(f"[A-Z0-9]{{2,{MAX_SIDE}}}", word):
                raise PuzzleError(
                    f"{quoted(word)} in `{self.key}` is no word: "
                    f"that takes 2 to {MAX_SIDE} digits or letters from A to Z."
                )
        return tuple(words)

    def spell(self, value: tuple[str, ...]) -> str:
        return ", ".join(value)

    def items(self, value: tuple[str, ...]) -> Sequence[Item]:
        return [_label(word) for word in value]


class WeighedWords(Bank[Weighed]):
    """A table from words to their totals, for a grid whose cells are the letters."""

    key = "words"

    def read(self, grid: Grid, written: object) -> dict[str, Weighed]:
        clues = super().read(grid, written)
        for word, _ in clues[""]:
            if strays := sorted(set(word).difference(grid.cells)):
                cause = f"{quoted(word)} has {quoted(strays[0])}, which is not among the letters."
                raise PuzzleError(cause, key=(self.key,))
        return clues

    def parse(self, written: object) -> Weighed:
        if not isinstance(written, Mapping) or len(written) > MAX_SIDE:
            raise PuzzleError(
                f"`{self.key}` must be a table of up to {MAX_SIDE} lines such as `CAB = 11`."
            )
        weighed: dict[str, int] = {}
        for name, total in written.items():
            word = unicodedata.normalize("NFKC", name).upper()
            if not 1 <= len(word) <= MAX_SIDE or word in weighed:
                raise PuzzleError(f"The word {quoted(name)} is empty, too long or given twice.")
            if type(total) is not int or not 0 <= total < 10**12:
                raise PuzzleError(f"{word} needs a whole number as its total, not {quoted(total)}.")
            weighed[word] = total
        return tuple(weighed.items())

    def spell(self, value: Weighed) -> dict[str, int]:
        return dict(value)

    def items(self, value: Weighed) -> Sequence[Item]:
        return [_label(f"{word} = {total}") for word, total in value]


NUMBER_LIST = EntryList()
CHARACTER_LIST = EntryList(letters=True)
WORDS = WordList()
WEIGHED_WORDS = WeighedWords()
