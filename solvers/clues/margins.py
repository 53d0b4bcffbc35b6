"""One clue beside each lane of the grid."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from solvers.clues.forms import Clue, Form, form_of, read_clue
from solvers.clues.kind import ClueKind
from solvers.clues.outside import entries_by_lane, entries_by_side, lane_key, tick_place
from solvers.errors import blaming
from solvers.grids.grid import Grid
from solvers.pictures import EMPTY, plain_word


@dataclass(frozen=True)
class Margins(ClueKind):
    """The clues are by `Lane.place`, such as "left3"."""

    forms: tuple[Form, ...]
    text: str = ""

    key = "outside"

    def read(self, grid: Grid, written: object) -> dict[str, Clue]:
        clues = {}
        for lane, entry in entries_by_lane(self.key, grid, written):
            with blaming(*lane_key(self.key, lane)):
                word = plain_word(entry.strip() if isinstance(entry, str) else entry)
                if word not in ("", EMPTY):
                    clues[lane.place] = read_clue(self.forms, word, lane.label)
        return clues

    def write(self, grid: Grid, clues: Mapping[str, Clue]) -> dict[str, list[str]]:
        words = {place: form_of(self.forms, clue).write(clue) for place, clue in clues.items()}
        return entries_by_side(grid, words)

    def ticks(self, clues: Mapping[str, Clue]) -> Iterable[str]:
        return (tick_place(place, 0) for place in clues)
