"""Where the sides of loose pieces meet, and whether pieces can be turned so that they all fit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from solvers.deadline import paced
from solvers.grids.diagrams.diagram import place
from solvers.grids.diagrams.honeycomb import SIDES, Honeycomb
from solvers.grids.diagrams.jigsaw import FLAT, KNOB, SOCKET, Jigsaw
from solvers.grids.diagrams.mosaics import COLOURS

Side = tuple[str, int]  # a place, and which of its sides


def turned(sides: str) -> list[str]:
    """The sides of a piece as it is, and after each step clockwise."""
    return [sides[-steps:] + sides[:-steps] if steps else sides for steps in range(len(sides))]


@dataclass(frozen=True, eq=False)
class Seams:
    cells: tuple[str, ...]  # in reading order
    facing: Mapping[Side, Side]  # both ways round
    fixed: Mapping[Side, str]  # what a side must be, where it faces no other place
    mates: Mapping[str, str]  # what each kind of side must face

    def clashes(self, laid: Mapping[str, str]) -> list[str]:
        """The places whose pieces do not fit as they lie."""
        return [cell for cell, sides in laid.items() if not self._fits(cell, sides, laid)]

    def _fits(self, cell: str, sides: str, laid: Mapping[str, str]) -> bool:
        for index, kind in enumerate(sides):
            other, opposite = self.facing.get((cell, index), ("", 0))
            wanted = self.mates[laid[other][opposite]] if other in laid else kind
            if kind != self.fixed.get((cell, index), wanted):
                return False
        return True

    def fitted(self, ways: Mapping[str, Sequence[str]]) -> tuple[dict[str, str], str | None]:
        """One of its ways for each of these places; or else the place at which that first fails."""
        layouts: list[dict[str, str]] = [{}]
        waiting = set(ways)
        for cell in (cell for cell in self.cells if cell in ways):
            waiting.remove(cell)
            open_ = [
                s for s, (to, _) in self.facing.items() if to in waiting and s[0] not in waiting
            ]
            # Layouts that show the same sides to what is still to come are as good as each other.
            further = {}
            for laid in paced(layouts):
                for sides in (each for each in ways[cell] if self._fits(cell, each, laid)):
                    more = {**laid, cell: sides}
                    further[tuple(more[at][n] for at, n in open_ if at in more)] = more
            if not (layouts := list(further.values())):
                return {}, cell
        return layouts[0], None


def hexagon_seams(comb: Honeycomb) -> Seams:
    facing, fixed = {}, {}
    for (row, left), cell in comb.slots.items():
        for side, (down, across) in enumerate(SIDES):
            spot, opposite = (row + down, left + across), (side + 3) % 6
            if spot in comb.slots:
                facing[cell, side] = comb.slots[spot], opposite
            elif spot in comb.laid:
                fixed[cell, side] = comb.laid[spot][opposite]
    return Seams(tuple(comb.slots.values()), facing, fixed, {sign: sign for sign in COLOURS})


def jigsaw_seams(jigsaw: Jigsaw) -> Seams:
    facing, fixed = {}, {}
    for row, cells in enumerate(jigsaw.table):
        for column, cell in enumerate(cells):
            for side, (down, across) in enumerate(((-1, 0), (0, 1), (1, 0), (0, -1))):
                if (other := place(row + down, column + across)) in jigsaw.sites:
                    facing[cell, side] = other, (side + 2) % 4
                else:
                    fixed[cell, side] = FLAT
    return Seams(jigsaw.cells, facing, fixed, {KNOB: SOCKET, SOCKET: KNOB, FLAT: FLAT})
