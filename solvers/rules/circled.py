"""Regions that each hold one circle of each colour."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from solvers.clues.badges import AREA
from solvers.clues.cells import showing, unblocked
from solvers.clues.forms import BLACK_CIRCLE, Form
from solvers.deadline import checkpoint, paced
from solvers.grids.grid import Grid
from solvers.puzzle import Puzzle
from solvers.rules.border_counts import NarrowRegions
from solvers.rules.covers import lay
from solvers.rules.division import Region
from solvers.rules.region_numbers import of_area
from solvers.rules.regionwise import EachRegion
from solvers.rules.rule import Shortcut, WholeBoard
from solvers.rules.tiles import Tiled
from solvers.rules.wording import listed
from solvers.sat.unknowns import Unknowns

_LARGEST_LISTED = 10  # cells; there are too many corridors beyond that
_MOST_LISTED = 20_000


@dataclass(frozen=True)
class OneOfEachCircle(EachRegion):
    circles: tuple[Form, ...]

    name = "circles-in-region"

    @property
    def text(self) -> str:
        return f"Each region has exactly {listed([f'one {c.glyph.name}' for c in self.circles])}."

    def fault(self, puzzle: Puzzle, region: Region) -> str:
        clues = puzzle.clues("cells")
        symbols = [clues[cell].symbol for cell in region if cell in clues]
        for circle in self.circles:
            if (found := symbols.count(circle.symbol)) != 1:
                return f"needs one {circle.glyph.name}, but has {found or 'none'}"
        return ""

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """Only about tiles that an earlier rule has listed; `cuts` does the rest."""
        colours = [set(showing(circle)(part)) for circle in self.circles]
        for cell, tiles in paced(unknowns.helpers.get(Tiled, {}).items()):
            for tile, chosen in tiles:
                if tile[0] == cell and any(len(c.intersection(tile)) != 1 for c in colours):
                    unknowns.model.add([-chosen])


class GivenArea(EachRegion):
    name = "region-size"
    text = "The number in a box is the area of each region."

    def fault(self, puzzle: Puzzle, region: Region) -> str:
        area = AREA.of(puzzle)
        return f"needs an area of {area}, but has {len(region)}" * (len(region) != area)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """Only that the cells share out evenly; `cuts` does the rest."""
        if len(list(unblocked(part))) % AREA.of(part):
            unknowns.model.add([])


class PairedRectangles(Shortcut[Puzzle], WholeBoard):
    """Lists the rectangles that have a circle of each of the two colours, and no other."""

    needs = (OneOfEachCircle,)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        lay(part, self._tiles(part), unknowns)

    def _tiles(self, puzzle: Puzzle) -> Iterator[Region]:
        table, clues = puzzle.grid.table, puzzle.clues("cells")
        for top, row in enumerate(table):
            for left in range(len(row)):
                for right in range(left + 1, len(row) + 1):
                    checkpoint()
                    tile: Region = ()
                    symbols: list[str] = []
                    for cells in (line[left:right] for line in table[top:]):
                        tile += cells
                        symbols += (clues[cell].symbol for cell in cells if cell in clues)
                        if len(set(symbols)) < len(symbols):
                            break
                        if len(symbols) == 2:
                            yield tile


class PairedCorridors(Shortcut[Puzzle], WholeBoard):
    """Lists the regions that each black circle can have, or if they are many, describes them."""

    needs = (OneOfEachCircle, GivenArea, NarrowRegions)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        grid, area, cells = part.grid, AREA.of(part), list(unblocked(part))
        blacks = list(showing(BLACK_CIRCLE)(part))
        whites = {cell for cell in cells if cell in part.clues("cells")}.difference(blacks)
        if len(blacks) != len(whites) or len(blacks) * area != len(cells):
            unknowns.model.add([])
            return
        room = set(cells).difference(blacks)
        if area <= _LARGEST_LISTED:
            every = (t for black in blacks for t in _corridors(grid, black, area, room, whites))
            if len(tiles := list(islice(every, _MOST_LISTED))) < _MOST_LISTED:
                lay(part, tiles, unknowns)
                return
        takers: dict[str, list[int]] = {cell: [] for cell in cells}
        for black in paced(blacks):
            inside = of_area(grid, grid.neighbours, black, area, {black, *room}, unknowns)
            unknowns.model.exactly(1, [here for cell, here in inside.items() if cell in whites])
            for cell, here in inside.items():
                takers[cell].append(here)
        for literals in paced(takers.values()):
            unknowns.model.exactly(1, literals)


def _corridors(
    grid: Grid, seed: str, area: int, room: set[str], whites: set[str]
) -> Iterator[Region]:
    """Each group round the seed that has this area, one of the whites, and no whole block."""
    free = set(room)

    def fills_a_block(group: Region) -> bool:
        return any(all(cell in group for cell in ring) for ring in grid.rings_at[group[-1]])

    def grow(group: Region, rim: Sequence[str]) -> Iterator[Region]:
        checkpoint()
        if (count := len(whites.intersection(group))) > 1 or fills_a_block(group):
            return
        if len(group) == area:
            yield from [group] * count
            return
        beyond = [other for other in grid.neighbours[group[-1]] if other in free]
        free.difference_update(beyond)
        onward = [*rim, *beyond]
        for index, cell in enumerate(onward, 1):
            yield from grow((*group, cell), onward[index:])
        free.update(beyond)

    return grow((seed,), ())
