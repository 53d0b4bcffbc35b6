"""One clue beside each lane of the grid."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from solvers.clues.forms import Clue, Form, form_of, read_clue
from solvers.clues.kind import ClueKind
from solvers.clues.outside import entries_by_lane, tick_place
from solvers.errors import PuzzleError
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
            try:
                if (word := plain_word(str(entry).strip())) not in ("", EMPTY):
                    clues[lane.place] = read_clue(self.forms, word, lane.label)
            except PuzzleError as error:
                raise PuzzleError(error.cause, key=(self.key, lane.side, lane.number - 1)) from None
        return clues

    def write(self, grid: Grid, clues: Mapping[str, Clue]) -> dict[str, list[str]]:
        words = {place: form_of(self.forms, clue).write(clue) for place, clue in clues.items()}
        return {
            side: [words.get(lane.place, "") for lane in lanes]
            for side, lanes in grid.sides.items()
            if any(lane.place in clues for lane in lanes)
        }

    def ticks(self, clues: Mapping[str, Clue]) -> Iterable[str]:
        return (tick_place(place, 0) for place in clues)
