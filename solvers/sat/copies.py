"""Pieces that are all copies of one, the pattern, whose shape is unknown.

Listing shapes would do only for small ones. Instead, each motion of the plane may be chosen to
carry the pattern somewhere, with its outline.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from solvers.deadline import checkpoint, paced
from solvers.grids.graph import groups_of
from solvers.grids.grid import Grid
from solvers.grids.hexagonal import HexGrid
from solvers.sat.areas import Near
from solvers.sat.model import FALSE, TRUE, Model

Spot = tuple[int, int]
Turn = tuple[int, int, int, int]  # a matrix, by rows

TURNS: tuple[Turn, ...] = ((1, 0, 0, 1), (0, -1, 1, 0), (-1, 0, 0, -1), (0, 1, -1, 0))
TURNS_AND_FLIPS = (*TURNS, *((-a, b, -c, d) for a, b, c, d in TURNS))
_SIXTHS: tuple[Turn, ...] = ((1, 0, 0, 1), (0, -1, 1, 1), (-1, -1, 1, 0))
_SIX_TURNS = (*_SIXTHS, *((-a, -b, -c, -d) for a, b, c, d in _SIXTHS))


def turns_of(grid: Grid, *, flips: bool = True) -> tuple[Turn, ...]:
    """Those that fit the tiling, as they act on `spot_of`."""
    if not isinstance(grid, HexGrid):
        return TURNS_AND_FLIPS if flips else TURNS
    return (*_SIX_TURNS, *((c, d, a, b) for a, b, c, d in _SIX_TURNS if flips))


def spot_of(grid: Grid, cell: str) -> Spot:
    """Whole steps along a row and downwards. On hexagons, downwards is also to the right."""
    if isinstance(grid, HexGrid):
        return grid.slanted(cell)
    x, y = grid.points[cell]
    return int(x), int(y)


class Shape(NamedTuple):
    """Some cells of a square or hexagonal grid, which are to be cut into pieces."""

    grid: Grid
    near: Near  # of each of those cells: those of them that it can be joined to
    apart: Mapping[tuple[str, str], int]  # for such a pair: "they are in different pieces"


class _Copies(NamedTuple):
    moves: list[int]  # one for each piece but the pattern is true
    covers: dict[str, list[int]]  # by cell: one is true if a piece, the pattern included, has it


def motions(
    grid: Grid, sources: Iterable[str], targets: Iterable[str], turns: Sequence[Turn]
) -> Iterator[dict[str, str]]:
    """For each motion, the sources that it carries onto targets, and where. None stays put."""
    spots = {cell: spot_of(grid, cell) for cell in grid.cells}
    ends = [(cell, *spots[cell]) for cell in targets]
    starts = [(cell, *spots[cell]) for cell in sources]
    for a, b, c, d in turns:
        images: dict[Spot, dict[str, str]] = {}
        for start, x, y in starts:
            checkpoint()
            left, top = a * x + b * y, c * x + d * y
            for end, u, v in ends:
                if end != start:
                    images.setdefault((u - left, v - top), {})[start] = end
        yield from images.values()


def _copies(
    model: Model,
    shape: Shape,
    inside: Mapping[str, int],
    least: int,
    turns: Sequence[Turn],
    anchor: str = "",
) -> _Copies:
    """`inside` says which cells the pattern has: one whole piece, of `least` cells or more.

    If it is known to have some cell, its `anchor`, far fewer motions need be tried.
    """
    grid, near, apart = shape
    for cell, here in paced(inside.items()):
        for other in near[cell]:
            there = inside.get(other, FALSE)
            model.add([-here, apart[cell, other], there])
            model.add([-here, -there, -apart[cell, other]])
    found = _Copies([], {cell: [inside[cell]] if cell in inside else [] for cell in near})
    for image in motions(grid, inside, near, turns):
        if len(image) < least or (anchor and anchor not in image):
            continue
        groups = (g for g in groups_of(image, near) if len(g) >= least)
        if not (room := {c: image[c] for g in groups if not anchor or anchor in g for c in g}):
            continue
        found.moves.append(chosen := model.variable())
        for cell, here in inside.items():
            if (twin := room.get(cell)) is None:
                model.add([-chosen, -here])
                continue
            carried = model.all_of([chosen, here])
            found.covers[twin].append(carried)
            model.add([-carried, -inside.get(twin, FALSE)])
            onward = {room[other]: apart[cell, other] for other in near[cell] if other in room}
            for other in near[twin]:
                ours = onward.get(other, TRUE)
                model.add([-carried, -ours, apart[twin, other]])
                model.add([-carried, ours, -apart[twin, other]])
    return found


def _within_reach(model: Model, near: Near, area: int) -> dict[str, int]:
    """Literals for the cells that a piece of this area, which has the first cell, can have."""
    front = [next(iter(near))]
    inside = {front[0]: TRUE}
    for _ in range(area - 1):
        front = list(dict.fromkeys(o for cell in front for o in near[cell] if o not in inside))
        inside |= {cell: model.variable() for cell in paced(front)}
    return inside


def _firsts(model: Model, chosen: Mapping[str, int]) -> dict[str, int]:
    """For each cell, a literal that says it is the first one chosen."""
    firsts, earlier = {}, FALSE
    for cell, here in paced(chosen.items()):
        firsts[cell] = model.all_of([here, -earlier])
        earlier = model.any_of([earlier, here])
    return firsts


def _keep_joined(model: Model, near: Near, inside: Mapping[str, int], going: Iterable[int]) -> None:
    """Each cell is reached from the first, by a step for each of `going` that is true."""
    reached = _firsts(model, inside)
    for step in going:
        beside = {c: model.any_of(reached.get(o, FALSE) for o in near[c]) for c in paced(inside)}
        reached = {
            cell: model.any_of([reached[cell], model.all_of([step, here, beside[cell]])])
            for cell, here in inside.items()
        }
    for cell, here in inside.items():
        model.add([-here, reached[cell]])


def cut_evenly(model: Model, shape: Shape, count: int, turns: Sequence[Turn]) -> None:
    """The whole shape is so many copies of one piece."""
    area, rest = divmod(len(shape.near), count)
    if rest or not area:
        model.add([])
        return
    inside = _within_reach(model, shape.near, area)
    model.exactly(area, list(inside.values()))
    _keep_joined(model, shape.near, inside, [TRUE] * (area - 1))
    moves, covers = _copies(model, shape, inside, area, turns, next(iter(inside)))
    model.at_most(count - 1, moves)
    for literals in covers.values():
        model.add(literals)


def fill_with_copies(
    model: Model,
    shape: Shape,
    part: Mapping[str, int],
    sizes: Sequence[tuple[tuple[int, int], int]],
) -> None:
    """The chosen cells are copies of one piece. A size is a count and an area, with "it is so"."""
    areas, first = [area for (_, area), _ in sizes], next(iter(part))
    anchor = first if part[first] == TRUE else ""
    if anchor:
        inside = _within_reach(model, shape.near, max(areas))
    else:
        inside = {cell: model.variable() for cell in part if part[cell] != FALSE}
        for cell, leading in _firsts(model, part).items():
            model.add([-leading, inside.get(cell, FALSE)])
    going = ([so for (_, area), so in sizes if area > step] for step in range(1, max(areas)))
    _keep_joined(model, shape.near, inside, map(model.any_of, going))
    moves, covers = _copies(model, shape, inside, min(areas), turns_of(shape.grid), anchor)
    for cell, literals in paced(covers.items()):
        model.tie(part[cell], model.any_of(literals))
    total = model.tally(list(part.values()), len(part) + 1)
    own = model.tally(list(inside.values()), max(areas) + 1)
    moved = model.tally(moves, max(count for (count, _), _ in sizes))
    for (count, area), so in sizes:
        bounds = total[count * area], -total[count * area + 1], own[area], -own[area + 1]
        for literal in (*bounds, moved[count - 1], -moved[count]):
            model.add([-so, literal])
