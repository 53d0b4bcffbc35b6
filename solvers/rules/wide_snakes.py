"""A snake that is two cells wide. Its spine is the corner points that are shaded all round."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from solvers.answer import Answer, State
from solvers.clues.cells import Cells
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.notation.shading import SHADED
from solvers.puzzle import Puzzle
from solvers.rules.cohesion import Web
from solvers.rules.connection import OneGroup
from solvers.rules.derived import Derived
from solvers.rules.rule import Rule, Violation, WholeGrid
from solvers.rules.wording import listed
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns


class Spine(Derived):
    name = "spine"

    def derive(self, puzzle: Puzzle, answer: Answer) -> Mapping[str, bool]:
        around = paced(puzzle.grid.around.items())
        return {at: sum(SHADED.holds(answer, c) for c in cells) == 4 for at, cells in around}

    def define(self, puzzle: Puzzle, unknowns: Unknowns) -> Mapping[str, int]:
        return dict.fromkeys(puzzle.grid.around, FALSE) | {
            point: unknowns.model.all_of(unknowns.holds(SHADED, cell) for cell in cells)
            for point, cells in paced(puzzle.grid.around.items())
            if len(cells) == 4
        }


SPINE = State(Spine.name, (1,), "spine")


def _corners(grid: Grid, cell: str) -> list[str]:
    return [grid.vertex_names[point] for point in grid.corners(cell)]


def _ways_on(grid: Grid, point: str, answer: Answer) -> int:
    return sum(SPINE.holds(answer, other) for other in grid.fences.at[point].values())


def _ends(grid: Grid, unknowns: Unknowns) -> dict[str, int]:
    """For each point, a literal for its being on the spine with one neighbour at most."""

    def build() -> dict[str, int]:
        ends = dict.fromkeys(grid.around, FALSE)
        for point, ways in paced(grid.fences.at.items()):
            if (here := unknowns.holds(SPINE, point)) != FALSE:
                onward = unknowns.model.tally([unknowns.holds(SPINE, o) for o in ways.values()], 2)
                ends[point] = unknowns.model.all_of([here, -onward[2]])
        return ends

    return unknowns.model.once(_ends, build)


@dataclass(frozen=True)
class OneSpine(OneGroup[Web]):
    naming = "one-path"
    text = (
        "They form a snake that is two cells wide: it is all the cells that touch one path along "
        "the grid lines. You may draw that path instead."
    )

    def parts(self, puzzle: Puzzle) -> list[Web]:
        return [Web({point: tuple(to.values()) for point, to in puzzle.grid.fences.at.items()})]

    def violation(self, groups: int, stray: list[str]) -> Violation:
        message = f"The snake must be two cells wide all along, but falls into {groups} such parts."
        return Violation("connected", message, tuple(stray))


class WideSnake(WholeGrid):
    """Two turns the same way that were any closer would put a fork or a ring in the spine."""

    needs = (OneSpine,)
    text = (
        "The path has two ends, and never touches the rim. Between two turns in a row that go "
        "the same way, it runs for at least three cells. The snake does not touch itself."
    )

    def check(self, part: Grid, answer: Answer) -> Iterator[Violation]:
        ways = {p: _ways_on(part, p, answer) for p in paced(part.around) if SPINE.holds(answer, p)}
        body = dict.fromkeys(cell for point in ways for cell in part.around[point])
        if thin := tuple(c for c in part.cells if SHADED.holds(answer, c) and c not in body):
            yield Violation("thin", f"The snake is not two cells wide at {listed(thin)}.", thin)
        if forks := [point for point, count in ways.items() if count > 2]:
            cells = tuple(dict.fromkeys(cell for point in forks for cell in part.around[point]))
            message = f"The snake branches or runs beside itself at {listed(cells)}."
            yield Violation("snake", message, cells)
        elif 1 not in ways.values():
            message = "The path of the snake needs two ends, but has none."
            yield Violation("snake", message, tuple(body) or part.cells[:1])

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        model = unknowns.model
        for cell in paced(part.cells):
            touched = (unknowns.holds(SPINE, point) for point in _corners(part, cell))
            model.add([-unknowns.holds(SHADED, cell), *touched])
        for point, ways in paced(part.fences.at.items()):
            if (here := unknowns.holds(SPINE, point)) != FALSE:
                model.between(1, 2, [unknowns.holds(SPINE, o) for o in ways.values()], when=here)
        model.exactly(2, list(_ends(part, unknowns).values()))


@dataclass(frozen=True)
class WideEnds(Rule[tuple[Grid, str, bool]]):
    ends: Cells
    others: Cells

    needs = (OneSpine, WideSnake)
    text = (
        "A black circle is one of the four end cells, which touch the path only at one of its "
        "ends. A white circle is any other cell of the snake."
    )

    def parts(self, puzzle: Puzzle) -> Iterator[tuple[Grid, str, bool]]:
        yield from ((puzzle.grid, cell, True) for cell in self.ends(puzzle))
        yield from ((puzzle.grid, cell, False) for cell in self.others(puzzle))

    def at_end(self, grid: Grid, cell: str, answer: Answer) -> bool:
        touched = (point for point in _corners(grid, cell) if SPINE.holds(answer, point))
        return [_ways_on(grid, point, answer) for point in touched] == [1]

    def check(self, part: tuple[Grid, str, bool], answer: Answer) -> Iterator[Violation]:
        grid, cell, is_end = part
        if self.at_end(grid, cell, answer) != is_end:
            message = f"{cell} must {'' if is_end else 'not '}be at an end of the snake."
            yield Violation("dead-end", message, (cell,))

    def encode(self, part: tuple[Grid, str, bool], unknowns: Unknowns) -> None:
        (grid, cell, is_end), model = part, unknowns.model
        corners, ends = _corners(grid, cell), _ends(grid, unknowns)
        alone = model.any_of(
            model.all_of([ends[p], *(-unknowns.holds(SPINE, o) for o in corners if o != p)])
            for p in corners
        )
        model.add([alone if is_end else -alone])
