"""Divisions into regions of one shape, which the solver has to find."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from solvers.answer import Answer
from solvers.clues.badges import AREA, Badge, TwoBadges
from solvers.clues.cells import unblocked
from solvers.deadline import paced
from solvers.grids.graph import groups_of
from solvers.grids.grid import Grid
from solvers.puzzle import Puzzle
from solvers.rules.circled import GivenArea
from solvers.rules.division import Division, Region, division
from solvers.rules.regionwise import Clauses, Regionwise, borders_between, neighbouring
from solvers.rules.rule import Violation, WholeBoard
from solvers.rules.splits import both_joined
from solvers.rules.wording import counted
from solvers.sat.areas import Near, restricted
from solvers.sat.copies import Shape, Spot, cut_evenly, fill_with_copies, spot_of, turns_of
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns

COUNT = Badge("count", "{} regions", range(1, 1000))
COUNTS = TwoBadges("counts", "{} regions in one part", range(1, 9))


def outline_of(grid: Grid, cells: Sequence[str], *, flips: bool = True) -> tuple[Spot, ...]:
    """Equal for groups of cells, joined or not, that match when turned, and perhaps flipped."""
    spots, poses = [spot_of(grid, cell) for cell in cells], []
    for a, b, c, d in turns_of(grid, flips=flips):
        pose = [(a * x + b * y, c * x + d * y) for x, y in spots]
        left, top = min(pose)
        poses.append(tuple(sorted((x - left, y - top) for x, y in pose)))
    return min(poses)


def by_shape(grid: Grid, regions: Sequence[Region], *, flips: bool = True) -> list[list[Region]]:
    """The commonest shape comes first."""
    alike: dict[tuple[Spot, ...], list[Region]] = {}
    for region in paced(regions):
        alike.setdefault(outline_of(grid, region, flips=flips), []).append(region)
    return sorted(alike.values(), key=len, reverse=True)


def _shape(puzzle: Puzzle, unknowns: Unknowns) -> Shape:
    near = restricted(list(unblocked(puzzle)), puzzle.grid.neighbours)
    return Shape(puzzle.grid, near, borders_between(puzzle.grid, unknowns))


def _rings(grid: Grid, near: Near) -> Iterator[list[str]]:
    """The cells round each vertex, each hole and the outside, found by always keeping right."""
    ways = {cell: {h: to for h, to in grid.steps[cell].items() if to in near} for cell in near}
    seen: set[tuple[str, int]] = set()
    for start in paced([(cell, heading) for cell in near for heading in ways[cell]]):
        ring, (cell, heading) = [], start
        while (cell, heading) not in seen:
            seen.add((cell, heading))
            ring.append(cell)
            cell = ways[cell][heading]
            turned = [(heading + turn) % 360 for turn in (120, 90, 60, 0, 300, 270, 240, 180)]
            heading = next(filter(ways[cell].__contains__, turned))
        if ring:
            yield ring


class GivenCount(WholeBoard):
    needs = (GivenArea,)
    text = "The number in a circle says how many regions there are."

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        if (found := len(division(part, answer).regions)) != COUNT.of(part):
            message = f"The grid needs {counted(COUNT.of(part), 'region')}, but has {found}."
            yield Violation("region-count", message, part.grid.cells)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        if COUNT.of(part) * AREA.of(part) != len(list(unblocked(part))):
            unknowns.model.add([])


class AllCongruent(Regionwise):
    needs = (GivenArea,)
    name = "congruent"
    text = (
        "All regions have the same shape; turning or flipping a region does not change its shape."
    )

    def faults(self, puzzle: Puzzle, regions: Division) -> Iterator[tuple[str, str, list[Region]]]:
        usual, *others = by_shape(puzzle.grid, regions.regions) or [[]]
        for odd in (region for alike in others for region in alike):
            message = f"The regions at {odd[0]} and {usual[0][0]} differ in shape."
            yield message, "", [odd, usual[0]]

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        shape = _shape(part, unknowns)
        if count := len(shape.near) // AREA.of(part):
            cut_evenly(unknowns.model, shape, count, turns_of(part.grid))


class TwoSetsOfCongruent(WholeBoard):
    needs = ()
    text = (
        "The regions make up two connected parts, and the numbers in circles say how many each "
        "part has. Within a part, all regions have the same shape; turning or flipping a region "
        "does not change its shape. The two parts may use the same shape, and the line between "
        "them is drawn like any other border."
    )

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        grid, (regions, home), (one, other) = part.grid, division(part, answer), COUNTS.of(part)
        if len(regions) != one + other:
            message = f"The grid needs {one + other} regions, but has {len(regions)}."
            yield Violation("region-count", message, grid.cells)
            return
        near: dict[str, list[str]] = {region[0]: [] for region in regions}
        for first, second in neighbouring(grid, home):
            near[first[0]].append(second[0])
            near[second[0]].append(first[0])
        shapes = [{region[0] for region in alike} for alike in by_shape(grid, regions)]
        splits = (
            (chosen, [name for name in near if name not in chosen])
            for chosen in paced(combinations(near, one))
        )
        even = [s for s in splits if all(any(map(set(side).issubset, shapes)) for side in s)]
        if not even:
            message = f"The regions are not {one} of one shape and {other} of one shape."
            yield Violation("congruent", message, tuple(home))
        elif not any(all(len(list(groups_of(s, near))) == 1 for s in split) for split in even):
            message = "The regions of one part do not hang together."
            yield Violation("two-parts", message, tuple(home))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """Each part's pattern is the region of its first cell. The far part lacks the first one."""
        model, shape, counts = unknowns.model, _shape(part, unknowns), COUNTS.of(part)
        cells, unknowns.helpers[self] = list(shape.near), []
        # Each plan gives the count and the area of regions in the near part, then in the far one.
        plans = {
            ((ours, area), (theirs, (len(cells) - ours * area) // theirs)): model.variable()
            for ours, theirs in dict.fromkeys([counts, counts[::-1]])
            for area in range(1, (len(cells) - 1) // ours + 1)
            if not (len(cells) - ours * area) % theirs
        }
        model.exactly(1, list(plans.values()))
        if not plans:
            return
        far = {cell: model.variable() for cell in cells} | {cells[0]: FALSE}
        unknowns.helpers[self] = both_joined(shape.near, far, unknowns)
        for ring in _rings(part.grid, shape.near):  # round which the two parts cannot cross
            steps = pairwise([*ring, ring[0]])
            model.at_most(1, [model.all_of([-far[one], far[other]]) for one, other in steps])
        for cell, others in paced(shape.near.items()):
            for other in others:
                model.add([shape.apart[cell, other], -far[cell], far[other]])
        for index, sign in enumerate((-1, 1)):
            side = {cell: sign * literal for cell, literal in far.items()}
            sizes = [(plan[index], chosen) for plan, chosen in plans.items()]
            fill_with_copies(model, shape, side, sizes)

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Clauses:
        return [cut for side in unknowns.helpers[self] for cut in side.cuts()]
