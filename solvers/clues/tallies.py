"""Several counts beside each row and column, one for each kind of thing."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from solvers.clues.kind import ClueKind
from solvers.clues.outside import entries_by_lane, lane_key, tick_place
from solvers.errors import PuzzleError, blaming, quoted
from solvers.grids.grid import Grid, Lane
from solvers.pictures import EMPTY, plain_word
from solvers.shapes import Glyph


@dataclass(frozen=True)
class Tallies(ClueKind):
    """Written as "2 1", or ". 1" where one is left out. Each count is a clue, as at "left3.2"."""

    headings: tuple[Glyph, ...]  # from the outermost
    text: str = ""

    key = "outside"

    def read(self, grid: Grid, written: object) -> dict[str, int]:
        return {
            tick_place(lane.place, index): int(word)
            for lane, entry in entries_by_lane(self.key, grid, written)
            for index, word in enumerate(self._split(lane, entry))
            if word != EMPTY
        }

    def _split(self, lane: Lane, entry: object) -> list[str]:
        key = lane_key(self.key, lane)
        with blaming(*key):
            words = plain_word(entry).replace(",", " ").split() if isinstance(entry, str) else ["?"]
        if words and not lane.forwards:
            raise PuzzleError("The counts go on the left and at the top.", key=key)
        legible = all(word == EMPTY or re.fullmatch("[0-9]{1,9}", word) for word in words)
        if not legible or len(words) not in (0, len(self.headings)):
            names = ", then for ".join(heading.name for heading in self.headings)
            raise PuzzleError(
                f"The clue of {lane.name} must be text with a count for {names}, "
                f"and {EMPTY} for one that is not given; not {quoted(entry)}.",
                key=key,
            )
        return words

    def words(self, grid: Grid, clues: Mapping[str, int]) -> dict[str, list[str]]:
        """By lane, with "" for a count that is not given."""
        each = range(len(self.headings))
        return {
            lane.place: [str(clues.get(tick_place(lane.place, index), "")) for index in each]
            for lane in grid.lanes
            if lane.forwards
        }

    def write(self, grid: Grid, clues: Mapping[str, int]) -> dict[str, list[str]]:
        sides: dict[str, list[str]] = {}
        for place, words in self.words(grid, clues).items():
            entry = " ".join(word or EMPTY for word in words) if any(words) else ""
            sides.setdefault(grid.lane_at[place].side, []).append(entry)
        return sides
