"""Regions that are shaped like an L."""

from collections.abc import Mapping

from solvers.answer import Answer
from solvers.clues.cells import unblocked
from solvers.clues.forms import Clue
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.puzzle import Puzzle
from solvers.rules.division import Region, division
from solvers.rules.region_snakes import joins_at, ways_on
from solvers.rules.regionwise import Clauses, EachRegion, RegionClues, borders_between
from solvers.rules.wording import counted
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns


def bend_of(grid: Grid, region: Region) -> str | None:
    """The cell at which it turns, if the region is an L."""
    within = set(region)
    ways = {cell: ways_on(grid, cell, within) for cell in region}
    turning = [cell for cell, each in ways.items() if len({way % 180 for way in each}) > 1]
    return turning[0] if len(turning) == 1 and len(ways[turning[0]]) == 2 else None


class Elbows(EachRegion):
    name = "l-shape"
    text = "Each region is one cell wide, and turns exactly once, like an L."

    def fault(self, puzzle: Puzzle, region: Region) -> str:
        return "" if bend_of(puzzle.grid, region) else "is not shaped like an L"

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """Each cell is a bend, or else points to the bend of its region."""
        grid, model = part.grid, unknowns.model
        bends = {cell: model.variable() for cell in paced(unblocked(part))}
        points = {(c, way): model.variable() for c in paced(bends) for way in grid.steps[c]}
        for cell, bend in bends.items():
            joins = joins_at(grid, cell, unknowns)
            model.exactly(1, [bend, *(points[cell, way] for way in joins)])
            for axis in (0, 90):
                model.between(1, 1, [j for way, j in joins.items() if way % 180 == axis], bend)
            for way, other in grid.steps[cell].items():
                pointing, back = points[cell, way], points.get((other, (way + 180) % 360), FALSE)
                model.add([-pointing, joins[way]])
                model.add([-pointing, bends.get(other, FALSE), points.get((other, way), FALSE)])
                model.add([-joins[way], pointing, back])
                for aside in (each for each in joins if each % 180 != way % 180):
                    model.add([-pointing, -joins[aside]])


class ElbowClues(RegionClues):
    needs = (Elbows,)
    name = "l-clue"
    text = (
        "A circle is at the turn of its region, and a number in it is the region's area. "
        "An arrow is at an end of its region, and points towards the turn."
    )

    def reads(self, clue: Clue) -> bool:
        return True

    def fault(self, puzzle: Puzzle, place: str, clue: Clue, home: Mapping[str, Region]) -> str:
        region = home[place]
        if (bend := bend_of(puzzle.grid, region)) is None:
            return ""
        if clue.heading is not None:
            wrong = ways_on(puzzle.grid, place, region) != [clue.heading]
            return "must be at an end of its region, and point towards the turn" * wrong
        if bend != place:
            return "must be at the turn of its region"
        wrong = clue.number not in (None, len(region))
        return f"is {clue.number}, but its region has {counted(len(region), 'cell')}" * wrong

    def demands(self, puzzle: Puzzle, place: str, clue: Clue, unknowns: Unknowns) -> Clauses:
        joins = joins_at(puzzle.grid, place, unknowns)
        if clue.heading is not None:
            yield [joins.get(clue.heading, FALSE)]
            yield from ([-join] for way, join in joins.items() if way != clue.heading)
            return
        level, upright = (_arm(puzzle.grid, place, axis, unknowns) for axis in (0, 90))
        yield from ([level.get(1, FALSE)], [upright.get(1, FALSE)])
        if clue.number is not None:
            for count in range(min(clue.number, len(level)) + 1):
                rest = max(clue.number - count, 0)
                yield [-level.get(count, FALSE), -upright.get(rest, FALSE)]
                yield [level.get(count + 1, FALSE), upright.get(max(rest - 1, 0), FALSE)]

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != self.key or not clue.numbers:
            return None
        return Clue(clue.symbol, (len(division(puzzle, answer).of[place]),))


def _arm(grid: Grid, cell: str, axis: int, unknowns: Unknowns) -> dict[int, int]:
    """For each count, "the cell is joined to at least so many in line, on either side"."""
    model, border = unknowns.model, borders_between(grid, unknowns)
    reaching: dict[int, list[int]] = {0: [TRUE]}
    for heading in (axis, axis + 180):
        line, so_far = (cell, *grid.ray(cell, heading)), TRUE
        for count in range(1, len(line)):
            so_far = model.all_of([so_far, -border[line[count - 1], line[count]]])
            reaching.setdefault(count, []).append(so_far)
    return {count: model.any_of(each) for count, each in reaching.items()}
