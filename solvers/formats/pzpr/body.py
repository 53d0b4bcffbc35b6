"""The body of a link, and the encodings that genres share."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from solvers.errors import PuzzleError, quoted

T = TypeVar("T")

UNKNOWN = "?"
CUT_SHORT = "Open the puzzle in a browser and copy the whole of its address."

# A prefix gives the number of hexadecimal digits that follow, and what to add to them.
_PREFIXES = {
    "-": (2, 0),
    "+": (3, 0),
    "=": (3, 4096),
    "@": (3, 8192),
    "%": (3, 8192),
    "*": (4, 12240),
    "$": (5, 77776),
}
_HEX = frozenset("0123456789abcdef")
_CLOSING = "/.,;:!)]"  # the site adds the slash, and a sentence around the link the others


class Body:
    """A cursor. Sections have no separator: each ends when its positions are used up."""

    def __init__(self, text: str, flags: str = "") -> None:
        self._text = text
        self._at = 0
        self.flags = flags  # the letters before the size, of which some choose an encoding
        # Some writers drop trailing blanks, so only a genre can tell whether this means a cut.
        self.ran_out = False
        self.absent = not text

    def number16(self, count: int) -> list[str | None]:
        """A number, UNKNOWN or None for each of `count` positions."""
        return self.runs(count, Body._number16)

    def _number16(self) -> Sequence[str | None]:
        character = self.take()
        if "g" <= character <= "z":
            return [None] * (ord(character) - ord("f"))
        if character == ".":
            return [UNKNOWN]
        if character in _HEX:
            return [str(int(character, 16))]
        if character not in _PREFIXES:
            raise self.stray()
        digits, offset = _PREFIXES[character]
        return [str(self.hexadecimal(digits) + offset)]

    def skip(self, character: str) -> bool:
        """Pass over the character if it comes next, and say whether it did."""
        found = self._text.startswith(character, self._at)
        self._at += len(character) * found
        return found

    @property
    def rest(self) -> str:
        return self._text[self._at :]

    @property
    def left_over(self) -> str:
        """The rest, without what may only close the link."""
        return self.rest.rstrip(_CLOSING)

    def take(self, count: int = 1) -> str:
        """That many characters, which must be there."""
        start, self._at = self._at, self._at + count
        if self._at > len(self._text):
            raise PuzzleError(f"This link was cut short. {CUT_SHORT}")
        return self._text[start : self._at]

    def field(self) -> str:
        """What stands before the next slash, which is passed over."""
        word = self.rest.partition("/")[0]
        self._at = min(self._at + len(word) + 1, len(self._text))
        return word

    def digit(self, base: int = 36) -> int:
        character = self.take()
        if not character.isascii() or not character.isalnum() or int(character, 36) >= base:
            raise self.stray()
        return int(character, 36)

    def stray(self) -> PuzzleError:
        """For the character that was read last."""
        return self._stray(self._at - 1)

    def runs(self, count: int, step: Callable[["Body"], Sequence[T | None]]) -> list[T | None]:
        """`count` positions, of which each `step` reads one or more."""
        values: list[T | None] = []
        while len(values) < count and self._at < len(self._text):
            values += step(self)
        self.ran_out |= len(values) < count
        return values[:count] + [None] * (count - len(values))

    def packed(self, count: int, base: int, each: int) -> list[int]:
        """`count` digits of a small base, `each` of them to a character."""
        if self.absent:
            return [0] * count
        numbers = [self.digit(base**each) for _ in range(-(-count // each))]
        powers = [base**power for power in reversed(range(each))]
        return [number // power % base for number in numbers for power in powers][:count]

    def finish(self) -> None:
        if rest := self.left_over:
            raise PuzzleError(
                f"This link has more data than its size allows: {quoted(rest)} is left over "
                f"after character {self._at} of the puzzle's data."
            )

    def hexadecimal(self, digits: int) -> int:
        start, self._at = self._at, self._at + digits
        if self._at > len(self._text):
            raise PuzzleError(f"This link was cut short in the middle of a number. {CUT_SHORT}")
        for at in range(start, self._at):
            if self._text[at] not in _HEX:
                raise self._stray(at)
        return int(self._text[start : self._at], 16)

    def _stray(self, at: int) -> PuzzleError:
        return PuzzleError(
            f"This link is damaged: {quoted(self._text[at])} cannot be character {at + 1} "
            "of the puzzle's data, which follows its size."
        )
