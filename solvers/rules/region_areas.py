"""Regions that need no clue, and differ in area from their neighbours."""

from collections.abc import Iterator

from solvers.answer import Answer
from solvers.clues.forms import Clue
from solvers.deadline import checkpoint, paced
from solvers.grids.grid import Grid
from solvers.notation.lines import BORDERED
from solvers.puzzle import Puzzle
from solvers.rules.division import Region, division, opened, parted
from solvers.rules.rule import Rule, Violation
from solvers.rules.wording import counted
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns

Labels = dict[str, dict[int, int]]  # by cell and area: "its region has that area"

_LARGER = 0  # the label of any area above those that have one of their own
_ALWAYS_LABELLED = 5


class DistinctAreas(Rule[Puzzle]):
    """Its clauses are for use beside whole borders."""

    text = (
        "Regions that share an edge have different areas. A number is the area of its region; "
        "a region may have several numbers, or none."
    )

    def parts(self, puzzle: Puzzle) -> list[Puzzle]:
        return [puzzle]

    def _twins(self, puzzle: Puzzle, answer: Answer) -> list[tuple[Region, Region]]:
        region_of, pairs = division(puzzle, answer).of, {}
        for cells in puzzle.grid.links.ends.values():
            one, other = region_of[cells[0]], region_of[cells[1]]
            if len(one) == len(other) and one is not other:
                pairs[frozenset((one[0], other[0]))] = one, other
        return list(pairs.values())

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        regions, clues = division(part, answer).regions, part.clues("cells")
        for region in regions:
            numbered = (cell for cell in region if cell in clues)
            if wrong := [c for c in numbered if clues[c].number not in (None, len(region))]:
                message = (
                    f"The number at {wrong[0]} is {clues[wrong[0]]}, "
                    f"but its region has {counted(len(region), 'cell')}."
                )
                yield Violation("region-area", message, tuple(dict.fromkeys([*wrong, *region])))
        for one, other in self._twins(part, answer):
            message = (
                f"The regions at {one[0]} and {other[0]} share an edge, "
                f"and both have {counted(len(one), 'cell')}."
            )
            yield Violation("equal-neighbours", message, (*one, *other))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """Each cell is labelled with an area, which `cuts` makes true."""
        grid, model = part.grid, unknowns.model
        labels: Labels = {}
        for cell, areas in paced(_possible_areas(part).items()):
            labels[cell] = {area: model.variable() if areas[1:] else TRUE for area in areas}
            model.exactly(1, list(labels[cell].values()))
        unknowns.helpers[self] = labels
        for edge, (one, other) in paced(grid.links.ends.items()):
            border, ours, theirs = unknowns.holds(BORDERED, edge), labels[one], labels[other]
            if len(ours) > len(theirs):
                ours, theirs = theirs, ours
            for area, here in ours.items():
                there = theirs.get(area, FALSE)
                model.add([border, -here, there])
                if area != _LARGER:
                    model.add([-border, -here, -there])
            for area, there in theirs.items() if len(ours) > 1 else ():
                model.add([border, -there, ours.get(area, FALSE)])
        for cell, ways in paced(grid.links.at.items()):
            joins = {edge: -unknowns.holds(BORDERED, edge) for edge in ways}
            own = labels[cell]
            model.add([own.get(1, FALSE), *joins.values()])
            for area in own.keys() & {1, 2, 3}:
                model.between(0, area - 1, list(joins.values()), own[area])
            for edge, other in ways.items():
                if cell < other:
                    domino = opened(grid, (cell, other), unknowns)
                    model.add([own.get(2, FALSE), -joins[edge], *domino])

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        grid, labels, found = part.grid, unknowns.helpers[self], unknowns.found
        labelled = _most_labelled(part)
        for region in division(part, answer).regions:
            area = next((n for n, literal in labels[region[0]].items() if literal in found), 0)
            if area == len(region) or (area == _LARGER and len(region) > labelled):
                continue
            checkpoint()
            if area == _LARGER or area > len(region):
                ways_out = opened(grid, region, unknowns)
                for cell in region:
                    small = (each for n, each in labels[cell].items() if 0 < n <= len(region))
                    yield [*ways_out, *small]
            else:
                yield from _too_large(grid, region, area, labels)
        for pair in self._twins(part, answer):
            yield [
                literal
                for region in pair
                for literal in opened(grid, region, unknowns)
                + parted(grid, region, unknowns, answer)
            ]

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        return Clue("", (len(division(puzzle, answer).of[place]),)) if key == "cells" else None


def _too_large(grid: Grid, region: Region, area: int, labels: Labels) -> Iterator[list[int]]:
    """Round each cell of the region, one cell too many cannot all have its label."""
    within, seen = set(region), set()
    for start in paced(region):
        near = (c for c in grid.links.distances([start], within, area) if c in within)
        cells = tuple(cell for _, cell in zip(range(area + 1), near, strict=False))
        if frozenset(cells) not in seen:
            seen.add(frozenset(cells))
            yield [-labels[cell].get(area, FALSE) for cell in cells]


def _most_labelled(puzzle: Puzzle) -> int:
    numbers = (clue.number or 0 for clue in puzzle.clues("cells").values())
    return min(max([_ALWAYS_LABELLED, *numbers]), len(puzzle.grid.cells))


def _possible_areas(puzzle: Puzzle) -> dict[str, list[int]]:
    """A cell is within reach of a clue of its area, or else has room for a region with none."""
    grid, labelled = puzzle.grid, _most_labelled(puzzle)
    given: dict[int, list[str]] = {}
    for cell, clue in puzzle.clues("cells").items():
        if clue.number is not None:
            given.setdefault(clue.number, []).append(cell)
    free = set(grid.cells).difference(*given.values())
    room = {
        c: len(group) for group in grid.groups(c for c in grid.cells if c in free) for c in group
    }
    areas = {cell: [_LARGER] if room.get(cell, 0) > labelled else [] for cell in grid.cells}
    for area in range(1, labelled + 1):
        clued = given.get(area, [])
        near = grid.links.distances(clued, free, area - 1)
        beside = {other for cell in clued for other in grid.neighbours[cell]}
        for cell in clued:
            areas[cell].append(area)
        for cell, space in room.items():
            if cell in near or (space >= area and cell not in beside):
                areas[cell].append(area)
    return areas
