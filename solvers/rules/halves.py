"""Regions made of a grey half and a white half of the same shape."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from solvers.answer import Answer
from solvers.clues.cells import Cells
from solvers.clues.forms import Clue
from solvers.deadline import checkpoint, paced
from solvers.grids.figures import Silhouette, groups_within
from solvers.grids.graph import groups_of
from solvers.grids.grid import Grid
from solvers.grids.motions import Pose, overlap, poses
from solvers.notation.lines import BORDERED, BORDERS
from solvers.puzzle import Puzzle
from solvers.rules.covers import lay
from solvers.rules.division import Region, division, opened
from solvers.rules.region_numbers import of_area
from solvers.rules.region_symmetry import carry
from solvers.rules.regionwise import Clauses, EachRegion, RegionClues, borders_between
from solvers.rules.tiles import shape_of
from solvers.rules.wording import counted
from solvers.sat.areas import Near, rim_of
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns

# Halves of so few cells are listed, and so are all that fit in an overlap that is narrow.
_LISTED, _NARROW = 4, 6

Image = dict[str, str]  # from grey cells to the white ones on which a motion lays them


@lru_cache(maxsize=4)
def _alike(puzzle: Puzzle, grey: Cells) -> Near:
    """The neighbours of each cell that have its colour."""
    dark, near = set(grey(puzzle)), puzzle.grid.neighbours
    return {c: [o for o in near[c] if (o in dark) == (c in dark)] for c in paced(near)}


@dataclass(frozen=True)
class TwinHalves(EachRegion):
    """Its clauses are for use beside numbers that are the areas of halves."""

    grey: Cells

    needs = None
    essential = True
    name = "halves"
    text = (
        "Each region consists of one group of grey cells and one group of white cells. "
        "The two have the same shape, though one may be turned or flipped."
    )

    def fault(self, puzzle: Puzzle, region: Region) -> str:
        halves = [tuple(half) for half in groups_of(region, _alike(puzzle, self.grey))]
        if len(halves) != 2:
            return "needs one group of grey cells and one of white cells"
        one, other = halves
        same = len(one) == len(other) and shape_of(puzzle.grid, one) == shape_of(puzzle.grid, other)
        return "" if same else "has a grey part and a white part of different shapes"

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """A region is a listed tile, or else a motion lays its grey half on its white one."""
        grid, model, near = part.grid, unknowns.model, _alike(part, self.grey)
        numbers = {cell: clue.number for cell, clue in part.clues("cells").items()}
        grey = dict.fromkeys(self.grey(part))
        tiles = {frozenset(tile): tile for tile in _small_tiles(grid, grey, numbers)}
        motions: dict[str, list[int]] = {cell: [] for cell in grid.cells}
        for image in _overlaps(grid, near, grey):
            most = len(image) if len(image) <= _NARROW else _LISTED
            for area in range(_LISTED + 1, most + 1):
                room = _room(image, numbers, range(area, area + 1))
                for half in groups_within(grid, room, area) if area <= len(room) else ():
                    if _contacts(grid, {cell: image[cell] for cell in half}):
                        tile = (*half, *map(image.__getitem__, half))
                        tiles.setdefault(frozenset(tile), tile)
            if len(image) <= _NARROW:
                continue
            for piece in grid.groups(_room(image, numbers, range(most + 1, len(image) + 1))):
                wide = {cell: image[cell] for cell in piece}
                if len(wide) > most and _contacts(grid, wide):
                    for cell, literal in _moved(grid, near, wide, unknowns).items():
                        motions[cell].append(literal)
        large = {cell: model.any_of(each) for cell, each in motions.items()}
        unknowns.helpers[TwinHalves] = lay(part, tiles.values(), unknowns, large), large

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Clauses:
        """A region with one colour must grow, and one with three groups must lose a join."""
        grid, near, drawn = part.grid, _alike(part, self.grey), answer[BORDERS]
        border = borders_between(grid, unknowns)

        def closed(half: list[str]) -> list[int]:
            return [-border[c, o] for c in half for o in near[c] if o not in half]

        for _, _, (region,) in self.faults(part, division(part, answer)):
            halves = list(groups_of(region, near))
            if len(halves) == 1:
                yield opened(grid, region, unknowns)
            group = {cell: index for index, half in enumerate(halves) for cell in half}
            joins: dict[int, dict[int, tuple[str, str]]] = {}
            for cell in region:
                for edge, other in grid.links.at[cell].items():
                    if not drawn[edge] and group[cell] != group[other]:
                        joins.setdefault(group[cell], {})[group[other]] = cell, other
            for (_, first), *others in (each.values() for each in joins.values()):
                for _, second in others:
                    way = grid.links.route(first, second, lambda edge: not drawn[edge])
                    smaller = min(halves[group[first]], halves[group[second]], key=len)
                    yield [*(unknowns.holds(BORDERED, edge) for edge in way), *closed(smaller)]
        yield from super().cuts(part, unknowns, answer)


def _small_tiles(
    grid: Grid, grey: Collection[str], numbers: Mapping[str, int | None]
) -> Iterator[Region]:
    """Those whose halves have so few cells that all are listed."""
    for area in range(1, _LISTED + 1):
        room = [cell for cell in grid.cells if (numbers.get(cell) or area) == area]
        whites: dict[tuple[Silhouette, str], list[Region]] = {}  # by shape and cell
        for half in groups_within(grid, [cell for cell in room if cell not in grey], area):
            shape = shape_of(grid, half)
            for cell in half:
                whites.setdefault((shape, cell), []).append(half)
        for half in groups_within(grid, [cell for cell in room if cell in grey], area):
            if rim := [cell for cell in rim_of(grid.neighbours, half) if cell not in grey]:
                shape = shape_of(grid, half)
                twins = {twin: None for cell in rim for twin in whites.get((shape, cell), ())}
                yield from (half + twin for twin in twins)


def _overlaps(grid: Grid, near: Near, grey: Collection[str]) -> Iterator[Image]:
    """Each largest piece of grey that some motion lays on white cells, one of them beside it.

    Those that are no larger than a listed half are left out.
    """
    white = dict.fromkeys(cell for cell in grid.cells if cell not in grey)
    areas = {cell: area for area in groups_of(near, near) if len(area) > _LISTED for cell in area}
    seen: dict[Pose, set[tuple[str, str]]] = {}
    for start in (cell for cell in grey if cell in areas):
        whites = (areas[o] for o in grid.neighbours[start] if o in white and o in areas)
        for end in {cell: None for area in whites for cell in area}:
            checkpoint()
            for pose in poses(grid, start, end):
                if (start, end) not in (done := seen.setdefault(pose, set())):
                    image = overlap(grid, start, end, pose, grey, white)
                    done.update(image.items())
                    if len(image) > _LISTED and _contacts(grid, image):
                        yield image


def _contacts(grid: Grid, image: Image) -> list[tuple[str, str]]:
    twins = set(image.values())
    return [(cell, other) for cell in image for other in grid.neighbours[cell] if other in twins]


def _room(image: Image, numbers: Mapping[str, int | None], areas: range) -> list[str]:
    """The grey cells that can be in a half with one of these areas."""
    given = ((cell, numbers.get(cell), numbers.get(twin)) for cell, twin in image.items())
    return [
        cell
        for cell, one, other in given
        if (not one or not other or one == other) and (one or other or areas.start) in areas
    ]


def _moved(grid: Grid, near: Near, image: Image, unknowns: Unknowns) -> dict[str, int]:
    """For the cells of both colours, "this motion pairs the halves of its region"."""
    model, border = unknowns.model, borders_between(grid, unknowns)
    on = {cell: model.variable() for cell in image}
    back = {twin: cell for cell, twin in image.items()}
    both = {**on, **{twin: on[cell] for twin, cell in back.items()}}
    carry(grid, near, image, both, unknowns)
    carry(grid, near, back, both, unknowns)
    for own, theirs in ((image, back), (back, image)):
        for cell in own:
            for other in (o for o in grid.neighbours[cell] if o not in near[cell]):
                model.add(
                    [-both[cell], border[cell, other], both[other] if other in theirs else FALSE]
                )
    active = model.any_of(on.values())
    joins = [model.both(on[cell], -border[cell, o]) for cell, o in _contacts(grid, image)]
    model.add([-active, *joins])
    model.add([-active, model.tally(list(on.values()), _LISTED + 1)[-1]])
    for cell, literal in on.items():
        model.add([-literal, *(-border[cell, other] for other in near[cell] if other in on)])
    return both


@dataclass(frozen=True)
class HalfAreas(RegionClues):
    grey: Cells

    needs = (TwinHalves,)
    name = "half-area"
    text = "A number is the size of each of the two groups in its region."

    def _area(self, puzzle: Puzzle, cell: str, region: Region) -> int:
        return next(len(h) for h in groups_of(region, _alike(puzzle, self.grey)) if cell in h)

    def fault(self, puzzle: Puzzle, place: str, clue: Clue, home: Mapping[str, Region]) -> str:
        area = self._area(puzzle, place, home[place])
        wrong = area != clue.number
        return f"is {clue.number}, but its group has {counted(area, 'cell')}" * wrong

    def demands(self, puzzle: Puzzle, place: str, clue: Clue, unknowns: Unknowns) -> Clauses:
        area, near = clue.number or 0, _alike(puzzle, self.grey)
        if TwinHalves in unknowns.helpers:
            covers, large = unknowns.helpers[TwinHalves]
            yield from ([-chosen] for tile, chosen in covers[place] if len(tile) != 2 * area)
            if area <= _LISTED:
                yield [-large[place]]
                return
        others = (cell for cell, other in self.own(puzzle) if other.number != area)
        room = set(next(each for each in groups_of(near, near) if place in each)).difference(others)
        yield [of_area(puzzle.grid, near, place, area, room, unknowns)[place]]

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != self.key or not clue.numbers:
            return None
        return Clue(clue.symbol, (self._area(puzzle, place, division(puzzle, answer).of[place]),))
