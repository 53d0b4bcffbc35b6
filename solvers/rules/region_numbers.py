"""Clues that give the areas of regions."""

from collections.abc import Collection, Container, Mapping
from dataclasses import dataclass, field

from solvers.answer import Answer
from solvers.clues.cells import unblocked
from solvers.clues.forms import Clue
from solvers.deadline import checkpoint, paced
from solvers.grids.grid import Grid
from solvers.notation.lines import BORDERED
from solvers.puzzle import Puzzle
from solvers.rules.division import Region, division
from solvers.rules.regionwise import Clauses, RegionClues, borders_between
from solvers.rules.rule import Worded
from solvers.rules.wording import counted
from solvers.sat.areas import Near
from solvers.sat.model import FALSE, Model
from solvers.sat.unknowns import Unknowns
from solvers.sat.weights import exact_count

ByCell = dict[str, dict[int, int]]  # by cell and area: "its region has that area"

LARGER = 0  # the label of any area above those that have one of their own


@dataclass(frozen=True)
class Labels:
    """The areas that `DistinctAreas` gives to the cells, for other rules to use."""

    most: int  # the largest area that has a label of its own
    of: ByCell
    asked: set[str] = field(default_factory=set)  # the cells whose labels another rule relies on

    def has(self, cell: str, area: int) -> int:
        """A literal that holds if the cell's region has the area; up to `most`, only then."""
        self.asked.add(cell)
        if area < 1:
            return FALSE
        return self.of[cell].get(area if area <= self.most else LARGER, FALSE)


def of_area(
    grid: Grid, near: Near, seed: str, area: int, room: Container[str], unknowns: Unknowns
) -> dict[str, int]:
    """Literals for the cells of the seed's region, which has this area and lies in `room`.

    The seed's own literal switches all that on. Only joins between `near` cells are followed.
    """
    model, add, border = unknowns.model, unknowns.model.add, borders_between(grid, unknowns)
    cells = [cell for cell in grid.links.distances([seed], room, area - 1) if cell in room]
    if not 1 <= area <= len(cells):
        return {seed: FALSE}
    inside = dict(zip(cells, model.variables(len(cells)), strict=True))
    for cell, here in inside.items():
        for other in near[cell]:
            add((-here, border[cell, other], inside.get(other, FALSE)))
            if other in inside and cell < other:
                add((-here, -inside[other], -border[cell, other]))
    for clause in exact_count(model, list(inside.values()), area):
        add([-inside[seed], *clause])
    within_steps(model, near, inside, [seed], area - 1)
    return inside


def within_steps(
    model: Model, near: Near, inside: Mapping[str, int], starts: Collection[str], steps: int
) -> None:
    """From each cell that is inside, so many steps over such cells lead to one of the starts."""
    add, front = model.add, {cell: inside[cell] for cell in starts}
    reached, others = dict(front), inside.keys() - front.keys()
    for left in reversed(range(steps)):
        checkpoint()
        onward = {o: None for cell in front for o in near[cell] if o in others}
        front = {cell: model.variable() if left else inside[cell] for cell in onward}
        for cell, literal in front.items():
            add((-literal, inside[cell]))
            add([-literal, *[reached[other] for other in near[cell] if other in reached]])
        reached |= front
    for cell, here in inside.items():
        add((-here, reached.get(cell, FALSE)))


def _claimed(grid: Grid, area: int, unknowns: Unknowns) -> Mapping[str, int]:
    """By cell, a literal that a region of this area makes true, and one of any other false."""
    model, claims = unknowns.model, unknowns.helpers.setdefault(_claimed, {})
    if area not in claims:
        own = {cell: model.variable() for cell in paced(grid.cells)}
        for others in claims.values():
            for cell, literal in own.items():
                model.add([-literal, -others[cell]])
        for (one, other), border in borders_between(grid, unknowns).items():
            model.add([border, -own[one], own[other]])
        claims[area] = own
    found: Mapping[str, int] = claims[area]
    return found


@dataclass(frozen=True)
class AreaNumbers(Worded, RegionClues):
    wording: str

    name = "region-area"

    def fault(self, puzzle: Puzzle, place: str, clue: Clue, home: Mapping[str, Region]) -> str:
        area = len(home[place])
        return f"is {clue.number}, but its region has {counted(area, 'cell')}" * (
            area != clue.number
        )

    def demands(self, puzzle: Puzzle, place: str, clue: Clue, unknowns: Unknowns) -> Clauses:
        area, labels = clue.number or 0, unknowns.helpers.get(Labels)
        if labels and area <= labels.most:
            return [[labels.has(place, area)]]
        others = (cell for cell, other in self.own(puzzle) if other.number != area)
        room = set(unblocked(puzzle)).difference(others)
        inside = of_area(puzzle.grid, puzzle.grid.neighbours, place, area, room, unknowns)
        claimed = _claimed(puzzle.grid, area, unknowns)
        return [[inside[place]], *([-literal, claimed[cell]] for cell, literal in inside.items())]

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Clauses:
        """None: the labels have better ones, and without labels the clauses leave no fault."""
        return ()

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        region = key == self.key and clue.numbers and division(puzzle, answer).of.get(place)
        return Clue(clue.symbol, (len(region),)) if region else None


class AreaSums(RegionClues):
    """It comes after `DistinctAreas`, without whose labels it has only its cuts."""

    name = "area-sum"
    key = "edges"
    text = "A circle on an edge lies between two regions, and its number is the sum of their areas."

    def reads(self, clue: Clue) -> bool:
        return True

    def fault(self, puzzle: Puzzle, place: str, clue: Clue, home: Mapping[str, Region]) -> str:
        one, other = map(home.get, puzzle.grid.beside[place])
        if not one or not other or one is other:
            return "does not lie between two regions"
        wrong = clue.number not in (None, len(one) + len(other))
        return f"is {clue.number}, but its regions have {len(one)} and {len(other)} cells" * wrong

    def demands(self, puzzle: Puzzle, place: str, clue: Clue, unknowns: Unknowns) -> Clauses:
        yield [unknowns.holds(BORDERED, place)]
        labels, total, cells = unknowns.helpers.get(Labels), clue.number, puzzle.grid.beside[place]
        if total is not None and total > len(puzzle.grid.cells):
            yield []
        elif labels and total is not None:
            for one, other in (cells, cells[::-1]):
                for area, here in labels.of[one].items():
                    rests = range(1, total - labels.most) if area == LARGER else [total - area]
                    yield [-here, *(labels.has(other, rest) for rest in rests)]

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != self.key:
            return None
        home = division(puzzle, answer).of
        return Clue(clue.symbol, (sum(len(home[cell]) for cell in puzzle.grid.beside[place]),))
