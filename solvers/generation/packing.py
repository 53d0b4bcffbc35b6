"""Random divisions of a grid into regions of given shapes."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from random import Random

from solvers.generation.draft import Rejected
from solvers.grids.grid import Grid

Tile = tuple[str, ...]
Offer = Callable[[str, Collection[str]], Tile]  # free cells that include this one; or none
Suits = Callable[[Tile, Mapping[str, Tile]], bool]  # whether it may join those laid, by cell

_OFFERS = 12  # for one cell, before the tiles round it are taken up
_STEPS = 6  # for each cell


def packed(
    grid: Grid,
    random: Random,
    offer: Offer,
    suits: Suits,
    cells: Iterable[str] | None = None,
    kept: Iterable[Tile] = (),
    gaps: int = 0,
) -> list[Tile]:
    """Tiles that cover all but `gaps` of the cells. Those `kept` stay unless in the way."""
    cells = list(grid.cells if cells is None else cells)
    home, near = {cell: tile for tile in kept for cell in tile}, grid.neighbours
    free = dict.fromkeys(cell for cell in random.sample(cells, len(cells)) if cell not in home)
    left_out: set[str] = set()
    for _ in range(_STEPS * len(cells)):
        if not free:
            return list(dict.fromkeys(home.values()))
        # The most hemmed-in cells go first, or they would be left over.
        cell = min(free, key=lambda each: sum(other in free for other in near[each]))
        offered = (offer(cell, free) for _ in range(_OFFERS))
        if tile := next((each for each in offered if each and suits(each, home)), ()):
            for covered in tile:
                home[covered] = tile
                del free[covered]
            continue
        if len(left_out) < gaps:
            left_out.add(cell)
            del free[cell]
            continue
        beside = [other for other in grid.touching[cell] if other in home]
        for other in random.sample(beside, min(len(beside), random.randint(1, 3))):
            for freed in home.get(other, ()):
                del home[freed]
                free[freed] = None
                for gap in (each for each in near[freed] if each in left_out):
                    left_out.remove(gap)
                    free[gap] = None
    raise Rejected("the tiles do not fill the grid")


def any_tile(tile: Tile, home: Mapping[str, Tile]) -> bool:
    return True


def among(tiles: Iterable[Tile], random: Random, areas: Sequence[int]) -> Offer:
    """Offers the tiles by these areas; repeat an area there to get it more often."""
    covering: dict[tuple[str, int], list[Tile]] = {}
    for tile in tiles:
        for cell in tile:
            covering.setdefault((cell, len(tile)), []).append(tile)

    def offer(cell: str, free: Collection[str]) -> Tile:
        each = covering.get((cell, random.choice(areas)), [])
        fitting = [tile for tile in each if all(map(free.__contains__, tile))]
        return random.choice(fitting) if fitting else ()

    return offer


def growing(grid: Grid, random: Random, areas: Sequence[int], *, at_tip: bool = False) -> Offer:
    """Offers groups that grow from the cell: anywhere, or like a snake only at their last cell."""

    def offer(cell: str, free: Collection[str]) -> Tile:
        tile = [cell]
        for _ in range(random.choice(areas) - 1):
            rim = (o for c in (tile[-1:] if at_tip else tile) for o in grid.neighbours[c])
            if not (onward := [other for other in rim if other in free and other not in tile]):
                return ()
            tile.append(random.choice(onward))
        return tuple(tile)

    return offer
