"""The lines of a pzprv3 file, and the tables that genres share."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from solvers.errors import PuzzleError, quoted

# After the board may come its title and author, the history of moves, or its link.
_APPENDIX = re.compile(r"(info|history):\s*\{|__HISTORY__|TrialData|https?:")


class Row(NamedTuple):
    line: int
    words: list[str]


class Sheet:
    """A cursor over the lines that are not blank."""

    def __init__(self, text: str) -> None:
        self._lines = list(_filled_lines(text))[::-1]
        self.version = ""  # the first line, such as "pzprv3.1"
        self.line = 1  # the last that was read

    def peek(self) -> str:
        """The next line of the board, or "" at its end."""
        text = self._lines[-1][1] if self._lines else ""
        return "" if _APPENDIX.match(text) else text

    def next(self, what: str) -> str:
        self.line, text = self._lines.pop() if self._lines else (self.line, "")
        if not text or _APPENDIX.match(text):
            raise PuzzleError(f"This was cut short: it ends before {what}.", self.line)
        return text

    def table(self, rows: int, columns: int, what: str) -> list[Row]:
        table = []
        for number in range(1, rows + 1 if columns else 0):
            words = self.next(f"row {number} of the {rows} that hold {what}").split()
            if len(words) != columns:
                cause = f"Each row of {what} has {columns} entries, but this has {len(words)}."
                raise PuzzleError(cause, self.line)
            table.append(Row(self.line, words))
        return table

    def finish(self) -> None:
        if text := self.peek():
            line = self._lines[-1][0]
            cause = f"The board is complete at the size that it states, but {quoted(text)} follows."
            raise PuzzleError(cause, line)


def _filled_lines(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.split("\n"), 1):
        if line := line.strip():
            yield number, line
