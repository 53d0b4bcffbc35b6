"""Lists of numbers beside the grid, one list for a lane."""

import re
import unicodedata
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from solvers.clues.kind import ClueKind
from solvers.errors import Key, PuzzleError, quoted
from solvers.grids.grid import Grid, Lane
from solvers.limits import MAX_CLUE_TEXT, MAX_CLUES_IN_LANE, MAX_NUMBER

# One number for each group, or None for "?". The clue "0" is the empty tuple.
Groups = tuple[int | None, ...]
ANY_GROUPS = -1  # in place of a number, for "*"
_SIGNS = {None: "?", ANY_GROUPS: "*"}
_MEANINGS = {sign: meaning for meaning, sign in _SIGNS.items()}
_NOTATION = (
    "A ? stands for one group, of any size. "
    "A lone 0 means that there is no group, and where no clue is given, anything goes."
)


def words_of(groups: Groups, nothing: str = "0") -> list[str]:
    return [_SIGNS.get(size) or str(size) for size in groups] or [nothing]


def tick_place(lane_place: str, index: int) -> str:
    return f"{lane_place}.{index + 1}"


def entries_by_lane(name: str, grid: Grid, written: object) -> Iterator[tuple[Lane, object]]:
    """From a table with a list for any of the grid's sides."""
    sides = ", ".join(grid.sides)
    if not isinstance(written, Mapping):
        raise PuzzleError(f"`{name}` must be a table with a list for any of: {sides}.", key=(name,))
    for side, entries in written.items():
        if side not in grid.sides:
            cause = f"{quoted(side)} is not a side. The sides: {sides}."
            raise PuzzleError(cause, key=(name, side))
        lanes = grid.sides[side]
        if not isinstance(entries, list) or len(entries) != len(lanes):
            found = f"has {len(entries)}" if isinstance(entries, list) else "is not a list"
            raise PuzzleError(
                f"`{side}` needs a list with one entry for each {lanes[0].axis}, "
                f'{len(lanes)} in all, but {found}. Write "" where there is no clue.',
                key=(name, side),
            )
        yield from zip(lanes, entries, strict=True)


def entries_by_side(grid: Grid, entries: Mapping[str, str]) -> dict[str, list[str]]:
    """Such a table, from the entries by `Lane.place`. A side that has none is left out."""
    return {
        side: [entries.get(lane.place, "") for lane in lanes]
        for side, lanes in grid.sides.items()
        if any(lane.place in entries for lane in lanes)
    }


def lane_key(name: str, lane: Lane) -> Key:
    """Where a file has the lane's entry."""
    return name, lane.side, lane.number - 1


def lane_fault(name: str, lane: Lane, cause: str) -> PuzzleError:
    return PuzzleError(f"The clue of {lane.label} {cause}.", key=lane_key(name, lane))


@dataclass(frozen=True)
class OutsideLists(ClueKind):
    text: str = f"Clues are read towards the grid. {_NOTATION}"
    signs: tuple[str, ...] = ("?",)  # what may stand in place of a number

    key = "outside"

    @property
    def nothing(self) -> str:
        """The clue of a lane with no group. Where that is a dash, 0 is a number like any other."""
        return "-" if "-" in self.signs else "0"

    def read(self, grid: Grid, written: object) -> dict[str, Groups]:
        entries = entries_by_lane(self.key, grid, written)
        read = ((lane.place, self._read_entry(lane, entry)) for lane, entry in entries)
        return {place: groups for place, groups in read if groups is not None}

    def _read_entry(self, lane: Lane, entry: object) -> Groups | None:
        fault = partial(lane_fault, self.key, lane)
        if type(entry) is int:
            entry = quoted(entry)
        if not isinstance(entry, str):
            raise fault(f'must be text such as "2 ? 1", not {quoted(entry)}')
        # Normalizing takes quadratic time on a long run of accents.
        if len(entry) > MAX_CLUE_TEXT:
            raise fault(f"has {len(entry)} characters; the limit is {MAX_CLUE_TEXT}")
        words = unicodedata.normalize("NFKC", entry).replace(",", " ").split()
        if len(words) > MAX_CLUES_IN_LANE:
            raise fault(f"has {len(words)} numbers; the limit is {MAX_CLUES_IN_LANE}")
        for word in (word for word in words if word not in self.signs):
            if not re.fullmatch("[0-9]+", word):
                signs = " nor ".join(self.signs)
                raise fault(f"has {quoted(word)}, which is neither a whole number nor {signs}")
            if len(word) > 20 or int(word) > MAX_NUMBER:
                raise fault(f"has {quoted(word)}; the largest number allowed is {MAX_NUMBER}")
        words = [word if word in self.signs else str(int(word)) for word in words]
        if words == [none := self.nothing]:
            return ()
        if none in words:
            cause = f"has a {none} among other numbers; {none} means no groups and must stand alone"
            raise fault(cause)
        return tuple(_MEANINGS[word] if word in self.signs else int(word) for word in words) or None

    def write(self, grid: Grid, clues: Mapping[str, Groups]) -> dict[str, list[str]]:
        entries = {at: " ".join(words_of(groups, self.nothing)) for at, groups in clues.items()}
        return entries_by_side(grid, entries)

    def ticks(self, clues: Mapping[str, Groups]) -> Iterator[str]:
        for place, groups in clues.items():
            for index in range(len(groups) or 1):
                yield tick_place(place, index)

    def vaguer(self, clue: Groups) -> list[Hashable]:
        known = (at for at, size in enumerate(clue) if size not in _SIGNS)
        return [(*clue[:at], None, *clue[at + 1 :]) for at in known]

    def largest(self, clues: Mapping[str, Groups]) -> int:
        return max([0, *(size for groups in clues.values() for size in groups if size)])


OUTSIDE = OutsideLists()
UNORDERED = OutsideLists(_NOTATION)
WITH_WILDCARDS = OutsideLists(
    f"{OUTSIDE.text} A * stands for any number of groups, perhaps none.", ("?", "*")
)
SUMS = OutsideLists(
    "Clues are read towards the grid. A ? stands for one block, of any sum, 0 included. "
    "A dash means that there is no number, and where no clue is given, anything goes.",
    ("?", "-"),
)
