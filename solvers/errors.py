"""The one exception for bad input."""

import reprlib
from collections.abc import Iterator
from contextlib import contextmanager

Key = tuple[str | int, ...]


class PuzzleError(ValueError):
    """Bad input. `cause` says what is wrong and where; `line` is the line of the text, if known.

    Code that reads parsed data cannot know the line, so it gives the `key` of the faulty value.
    """

    def __init__(self, cause: str, line: int | None = None, *, key: Key = ()) -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line
        self.key = key

    def __str__(self) -> str:
        return self.cause if self.line is None else f"Line {self.line}: {self.cause}"


@contextmanager
def blaming(*key: str | int) -> Iterator[None]:
    """Any fault within is one of the value at this key."""
    try:
        yield
    except PuzzleError as error:
        raise PuzzleError(error.cause, key=key) from None


def quoted(value: object) -> str:
    """Someone's input as a message may repeat it: short, and with odd characters escaped."""
    try:
        return reprlib.repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits
        return "a huge number"
