"""The lines of a pzprv3 file, and the tables that genres share."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from solvers.errors import PuzzleError, quoted

# After the board may come its title and author, the history of moves, or its link.
_APPENDIX = re.compile(r"(info|history):\s*\{|__HISTORY__|https?:")


class Row(NamedTuple):
    line: int
    words: list[str]


class Sheet:
    """A cursor over the lines that are not blank."""

    def __init__(self, text: str) -> None:
        self._lines = _filled_lines(text)
        self.line = 1  # the last that was read

    def next(self, what: str) -> str:
        self.line, text = next(self._lines, (self.line, ""))
        if not text or _APPENDIX.match(text):
            raise PuzzleError(f"This was cut short: it ends before {what}.", self.line)
        return text

    def table(self, rows: int, columns: int, what: str) -> list[Row]:
        table = []
        for number in range(1, rows + 1):
            words = self.next(f"row {number} of the {rows} that hold {what}").split()
            if len(words) != columns:
                cause = f"Each row of {what} has {columns} entries, but this has {len(words)}."
                raise PuzzleError(cause, self.line)
            table.append(Row(self.line, words))
        return table

    def finish(self) -> None:
        line, text = next(self._lines, (0, ""))
        if text and not _APPENDIX.match(text):
            cause = f"The board is complete at the size that it states, but {quoted(text)} follows."
            raise PuzzleError(cause, line)


def _filled_lines(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.split("\n"), 1):
        if line := line.strip():
            yield number, line
