"""The body of a link, and the encodings that genres share."""

from solvers.errors import PuzzleError, quoted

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

    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0
        # Some writers drop trailing blanks, so only a genre can tell whether this means a cut.
        self.ran_out = False
        self.absent = not text

    def number16(self, count: int) -> list[str | None]:
        """A number, UNKNOWN or None for each of `count` positions."""
        values: list[str | None] = []
        while len(values) < count and self._at < len(self._text):
            character = self._text[self._at]
            self._at += 1
            if "g" <= character <= "z":
                values += [None] * (ord(character) - ord("f"))
            elif character == ".":
                values.append(UNKNOWN)
            elif character in _HEX:
                values.append(str(int(character, 16)))
            elif character in _PREFIXES:
                digits, offset = _PREFIXES[character]
                values.append(str(self._hexadecimal(digits) + offset))
            else:
                raise self._stray(self._at - 1)
        self.ran_out |= len(values) < count
        return values[:count] + [None] * (count - len(values))

    def finish(self) -> None:
        if rest := self._text[self._at :].rstrip(_CLOSING):
            raise PuzzleError(
                f"This link has more data than its size allows: {quoted(rest)} is left over "
                f"after character {self._at} of the puzzle's data."
            )

    def _hexadecimal(self, digits: int) -> int:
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
