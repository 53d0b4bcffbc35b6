"""Regions that need no clue, and look the same after half a turn."""

from collections.abc import Iterator, Mapping

from solvers.clues.cells import unblocked
from solvers.deadline import checkpoint, paced
from solvers.grids.grid import Grid
from solvers.grids.memory import per_grid
from solvers.grids.motions import half_turn, midway
from solvers.puzzle import Puzzle
from solvers.rules.covers import Covers, lay
from solvers.rules.division import Region
from solvers.rules.region_numbers import LARGER, Labels
from solvers.rules.regionwise import EachRegion, borders_between
from solvers.sat.areas import Near, rim_of
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns

_LISTED = 7  # cells; a larger region may run round its centre, and has too many shapes


def carry(
    grid: Grid, near: Near, image: Mapping[str, str], on: Mapping[str, int], unknowns: Unknowns
) -> None:
    """A cell that is `on` is joined only to others that are, and their images are joined too."""
    add, border = unknowns.model.add, borders_between(grid, unknowns)
    for cell, twin in image.items():
        off = -on[cell]
        for other in near[cell]:
            if (parting := border[cell, other]) == TRUE:
                continue
            if other not in image:
                add((off, parting))
            else:
                add((off, parting, on[other]))
                if cell < other:
                    add((off, parting, -border[twin, image[other]]))


@per_grid
def symmetric_tiles(grid: Grid, most: int) -> tuple[Region, ...]:
    """All of up to so many cells that have their own centre in them."""
    found: list[Region] = []
    for centre in grid.points:
        checkpoint()
        opposite, core = half_turn(grid, centre), grid.cells_at(centre)
        queue = [core] if len(core) <= most and {*map(opposite, core)} == {*core} else []
        seen: set[frozenset[str]] = set()
        for tile in queue:
            for cell in rim_of(grid.neighbours, tile) if len(tile) + 2 <= most else ():
                larger = (*tile, cell, opposite(cell))
                if larger[-1] and (key := frozenset(larger)) not in seen:
                    seen.add(key)
                    queue.append(larger)
        found += queue
    return tuple(found)


class SymmetricRegions(EachRegion):
    """It is far quicker after `DistinctAreas`, whose labels it uses."""

    name = "symmetric"
    text = "Each region looks the same after half a turn."

    def fault(self, puzzle: Puzzle, region: Region) -> str:
        xs, ys = zip(*map(puzzle.grid.points.__getitem__, region), strict=True)
        opposite = half_turn(puzzle.grid, (sum(xs) / len(xs), sum(ys) / len(ys)))
        return "looks different after half a turn" * ({*map(opposite, region)} != {*region})

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """A small region is a listed tile, and a large one has a centre that mirrors its cells."""
        grid, model, cells = part.grid, unknowns.model, list(unblocked(part))
        unknown = Labels(0, {cell: {LARGER: TRUE} for cell in cells})
        labels: Labels = unknowns.helpers.get(Labels, unknown)
        rooms = [{c for c in cells if labels.has(c, n) != FALSE} for n in range(_LISTED + 1)]
        tiles = (t for t in symmetric_tiles(grid, _LISTED) if rooms[len(t)].issuperset(t))
        areas = {
            cell: {n: each for n, each in labels.of[cell].items() if n == LARGER or n > _LISTED}
            for cell in paced(cells)
        }
        large = {cell: model.variable() for cell in cells if areas[cell]}
        _label(lay(part, tiles, unknowns, large), labels, unknowns)
        known = {c: n for c in large for n, each in areas[c].items() if n and each == TRUE}
        centres: dict[str, list[int]] = {cell: [] for cell in large}
        for centre, image in _mirrorings(grid, {cell: areas[cell] for cell in large}):
            on: dict[str, int] = {}
            for cell, twin in image.items():
                on[cell] = on.get(twin) or model.variable()
                centres[cell].append(on[cell])
                model.add([-on[cell], large[cell]])
                if cell in known:
                    model.add([-on[cell], areas[twin][known[cell]]])
            for cell in (cell for cell in on if known.get(cell, 0) % 2):
                model.add([-on[cell], on.get(centre, FALSE)])
            carry(grid, grid.neighbours, image, on, unknowns)
            _cross_axes(grid, centre, on, unknowns)
        for cell, literal in large.items():
            model.add([-literal, *centres[cell]])
            model.add([-literal, *areas[cell].values()])


def _label(covers: Covers, labels: Labels, unknowns: Unknowns) -> None:
    for cell, tiles in covers.items():
        for tile, chosen in tiles:
            if cell == tile[0]:
                unknowns.model.add([-chosen, labels.has(cell, len(tile))])
        for area, label in labels.of[cell].items():
            if LARGER < area <= _LISTED:
                unknowns.model.add([-label, *(each for t, each in tiles if len(t) == area)])


def _mirrorings(
    grid: Grid, areas: Mapping[str, Mapping[int, int]]
) -> Iterator[tuple[str, dict[str, str]]]:
    """Each centre, with the cells that a large region round it could have and their opposites."""
    middle, images = midway(grid), dict[str, dict[str, str]]()
    for cell, own in areas.items():
        furthest = len(areas) if LARGER in own else max(own) - 1
        for twin, steps in grid.links.distances([cell], areas, furthest).items():
            if twin in areas and twin <= cell and (centre := middle(cell, twin)):
                theirs, central = areas[twin], areas.get(centre, ())
                for area in own:
                    # The area is odd just if the centre is a cell of the region.
                    fits = area == LARGER or (area > steps and (area % 2 == 0 or area in central))
                    if fits and area in theirs:
                        images.setdefault(centre, {}).update({cell: twin, twin: cell})
                        break
    for centre, image in images.items():
        for group in grid.groups(image):
            if len(group) > _LISTED and image[group[0]] in group:
                yield centre, {cell: image[cell] for cell in group}


def _cross_axes(grid: Grid, centre: str, on: Mapping[str, int], unknowns: Unknowns) -> None:
    """A region meets every line through its centre, unlike two pieces that mirror each other."""
    model, active = unknowns.model, unknowns.model.any_of(on.values())
    for middle, spans in zip(grid.points[centre], _spans(grid), strict=True):
        model.add([-active, *[on[c] for c in on if spans[c][0] <= middle <= spans[c][1]]])


@per_grid
def _spans(grid: Grid) -> list[dict[str, tuple[float, float]]]:
    """Along each axis, where each cell begins and ends."""
    ranges = {cell: list(zip(*grid.corners(cell), strict=True)) for cell in paced(grid.cells)}
    return [{c: (min(own[axis]), max(own[axis])) for c, own in ranges.items()} for axis in (0, 1)]
