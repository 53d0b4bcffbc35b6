"""Beside a lane, the groups of whole and half cells in it, written like `se 2 | 1 nw`."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import pairwise

from solvers.clues.kind import ClueKind
from solvers.clues.outside import entries_by_lane, entries_by_side, lane_fault, lane_key, tick_place
from solvers.errors import blaming, quoted
from solvers.grids.grid import Grid, Lane
from solvers.limits import MAX_CLUE_TEXT, MAX_CLUES_IN_LANE
from solvers.pictures import plain_word

Strip = tuple[int | str, ...]  # a number for so many whole cells, or the corner that a half fills
Strips = tuple[Strip, ...]

CORNERS = ("nw", "ne", "se", "sw")
DIVIDER = "|"


def written_as(strips: Strips) -> str:
    return f" {DIVIDER} ".join(" ".join(map(str, strip)) for strip in strips) or "0"


class StripLists(ClueKind):
    key = "outside"
    text = "A lone 0 means that nothing is shaded, and where no clue is given, anything goes."

    def read(self, grid: Grid, written: object) -> dict[str, Strips]:
        entries = entries_by_lane(self.key, grid, written)
        return {lane.place: self._read(lane, entry) for lane, entry in entries if entry != ""}

    def _read(self, lane: Lane, entry: object) -> Strips:
        fault = partial(lane_fault, self.key, lane)
        text = quoted(entry) if type(entry) is int else entry
        if not lane.forwards:
            raise fault("must go on the left or at the top")
        if not isinstance(text, str) or len(text) > MAX_CLUE_TEXT:
            raise fault(f'must be a short text such as "se 2 | 1 nw", not {quoted(entry)}')
        with blaming(*lane_key(self.key, lane)):
            groups = [[plain_word(w).lower() for w in each.split()] for each in text.split(DIVIDER)]
        if groups == [["0"]]:
            return ()
        if sum(map(len, groups)) > MAX_CLUES_IN_LANE:
            raise fault(f"has more than {MAX_CLUES_IN_LANE} entries")
        for words in groups:
            if not words:
                raise fault("has an empty group")
            for word in words:
                if word not in CORNERS and not re.fullmatch("[1-9][0-9]{0,3}", word):
                    wanted = f"neither a number from 1 to 9999 nor one of {', '.join(CORNERS)}"
                    raise fault(f"has {quoted(word)}, which is {wanted}")
            if any(one.isdigit() and other.isdigit() for one, other in pairwise(words)):
                raise fault(f"needs a {DIVIDER} between two numbers")
        return tuple(tuple(w if w in CORNERS else int(w) for w in words) for words in groups)

    def write(self, grid: Grid, clues: Mapping[str, Strips]) -> dict[str, list[str]]:
        return entries_by_side(grid, {place: written_as(clue) for place, clue in clues.items()})

    def ticks(self, clues: Mapping[str, Strips]) -> Iterator[str]:
        for place, strips in clues.items():
            yield from (tick_place(place, n) for n in range(sum(map(len, strips)) or 1))


STRIPS = StripLists()
