"""Rules about shaded cells and half cells. Two are joined if each has the whole edge between."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from solvers.answer import Answer, State
from solvers.clues.strips import STRIPS, Strips, written_as
from solvers.deadline import paced
from solvers.grids.grid import Grid, Lane, heading_of
from solvers.marks import Value
from solvers.notation.entries import CELLS
from solvers.notation.halves import EMPTY, FULL, SIDES
from solvers.puzzle import Given, Puzzle
from solvers.rules.rule import Rule, Violation, WholeGrid
from solvers.rules.wording import listed
from solvers.sat.areas import OneArea
from solvers.sat.automata import spells
from solvers.sat.unknowns import Unknowns

USED = State(CELLS, tuple(value for value in SIDES if value != EMPTY), "shaded")
_WITH_SIDE = {
    way: State(CELLS, tuple(value for value, ways in SIDES.items() if way in ways), "shaded")
    for way in SIDES[FULL]
}


def _shaded_sides(grid: Grid, answer: Answer) -> dict[str, int]:
    """For each edge, on how many of its sides it is shaded."""
    counts = dict.fromkeys(grid.beside, 0)
    for cell, value in paced(answer[CELLS].items()):
        for way in SIDES[value]:
            counts[grid.walls[cell][way]] += 1
    return counts


def _side_literals(grid: Grid, unknowns: Unknowns) -> Mapping[str, list[int]]:
    def build() -> dict[str, list[int]]:
        sides: dict[str, list[int]] = {}
        for cell, walls in paced(grid.walls.items()):
            for way, edge in walls.items():
                sides.setdefault(edge, []).append(unknowns.holds(_WITH_SIDE[way], cell))
        return sides

    return unknowns.model.once(_side_literals, build)


class _OnGrid(WholeGrid):
    needs = ()


class HalfCellSnake(_OnGrid):
    naming = "snake"
    text = (
        "The shaded pieces form one snake: a chain of two or more, with two ends and no branch. "
        "Two pieces are joined where both have the whole of the edge between their cells."
    )

    def _joined(self, grid: Grid, answer: Answer) -> tuple[list[str], list[list[str]]]:
        """The edges across which pieces are joined, and the groups that they make."""
        joints = [edge for edge, sides in _shaded_sides(grid, answer).items() if sides == 2]
        groups = (g for g in grid.links.pieces(joints, lone=True) if USED.holds(answer, g[0]))
        return joints, sorted(groups, key=len, reverse=True)

    def check(self, part: Grid, answer: Answer) -> Iterator[Violation]:
        joints, groups = self._joined(part, answer)
        cells = sorted(cell for edge in joints for cell in part.beside[edge])
        ways = {cell: len(list(same)) for cell, same in groupby(cells)}
        if stray := tuple(cell for group in groups[1:] for cell in group):
            message = f"The snake is in pieces. Cut off from the rest: {listed(stray)}."
            yield Violation("connected", message, stray)
        elif forks := tuple(cell for cell, count in ways.items() if count > 2):
            message = f"The snake branches or runs beside itself at {listed(forks)}."
            yield Violation("snake", message, forks)
        elif 1 not in ways.values():
            message = "A snake has two ends, but this has none."
            yield Violation("snake", message, tuple(groups[0]) if groups else part.cells[:1])

    def _area(self, grid: Grid, unknowns: Unknowns) -> tuple[OneArea, dict[str, int]]:
        """In its graph, the way from a cell to the next leads over the edge between them."""

        def build() -> tuple[OneArea, dict[str, int]]:
            model, sides, chosen = unknowns.model, _side_literals(grid, unknowns), {}
            for cell, ways in paced(grid.links.at.items()):
                chosen[cell] = unknowns.holds(USED, cell)
                chosen |= {edge: model.all_of(sides[edge]) for edge in ways}
            near = {cell: tuple(ways) for cell, ways in grid.links.at.items()}
            return OneArea(model, {**near, **grid.links.ends}, chosen), chosen

        return unknowns.model.once(HalfCellSnake, build)

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        model, (_, chosen), ends = unknowns.model, self._area(part, unknowns), []
        for cell, edges in paced(part.links.at.items()):
            ways = model.tally([chosen[edge] for edge in edges], 3)
            model.add([-chosen[cell], ways[1]])
            model.add([-ways[3]])
            ends.append(model.all_of([chosen[cell], -ways[2]]))
        model.exactly(2, ends)

    def cuts(self, part: Grid, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        joints, groups = self._joined(part, answer)
        if groups[1:]:
            areas = [[*g, *(edge for edge in joints if part.beside[edge][0] in g)] for g in groups]
            yield from self._area(part, unknowns)[0].cuts(areas)


class NoBuriedPoint(_OnGrid):
    text = (
        "The snake does not touch itself. That is, each inner corner point of the grid is a "
        "corner of some unshaded cell or half."
    )

    def check(self, part: Grid, answer: Answer) -> Iterator[Violation]:
        bare = {
            point
            for cell, walls in paced(part.walls.items())
            for way, edge in walls.items()
            if way not in SIDES[answer[CELLS][cell]]
            for point in part.fences.ends[edge]
        }
        for point, cells in part.around.items():
            if len(cells) == 4 and point not in bare:
                message = f"The point between {listed(cells)} is shaded all round."
                yield Violation("full-vertex", message, cells)

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        for point, cells in paced(part.vertices.items()):
            if len(cells) == 4:
                ways = {cell: heading_of(part.centre(cell), point) for cell in cells}
                unknowns.model.add(
                    [
                        -unknowns.holds(_WITH_SIDE[(way + turn) % 360], cell)
                        for cell, way in ways.items()
                        for turn in (45, -45)
                    ]
                )


class HalvesReachRim(_OnGrid):
    naming = "unshaded-reach-edge"
    text = (
        "Also, all that is unshaded is linked to the rim of the grid, "
        "through unshaded edges and not just through points."
    )

    def check(self, part: Grid, answer: Answer) -> Iterator[Violation]:
        clear = {edge for edge, sides in _shaded_sides(part, answer).items() if not sides}
        at_rim = {part.beside[edge][0] for edge in clear if edge not in part.links.ends}
        for area in part.links.pieces((e for e in part.links.ends if e in clear), lone=True):
            if answer[CELLS][area[0]] != FULL and at_rim.isdisjoint(area):
                message = f"What is unshaded at {area[0]} does not reach the rim."
                yield Violation("enclosed", message, tuple(area))

    def _opened(self, grid: Grid, area: tuple[str, ...], unknowns: Unknowns) -> Iterator[list[int]]:
        sides, own = _side_literals(grid, unknowns), set(area)
        ways_out = [
            -unknowns.model.any_of(sides[edge])
            for cell in area
            for edge in grid.walls[cell].values()
            if grid.links.at[cell].get(edge) not in own
        ]
        return ([unknowns.equals(CELLS, cell, FULL), *ways_out] for cell in area)

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        """Only for areas within one cell; `cuts` does the rest."""
        for cell in paced(part.cells):
            unknowns.model.add(*self._opened(part, (cell,), unknowns))

    def cuts(self, part: Grid, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        for fault in self.check(part, answer):
            yield from self._opened(part, fault.places, unknowns)


class StripsAsShown(Rule[tuple[Lane, Strips]]):
    naming = "groups"
    needs = ()
    text = (
        "The shapes beside a row or column show its groups of joined pieces in order, with a "
        "line between two groups. A number stands for so many whole cells. Two groups may lie in "
        "neighbouring cells if an unshaded half parts them."
    )

    def parts(self, puzzle: Puzzle) -> Iterator[tuple[Lane, Strips]]:
        return ((puzzle.grid.lane_at[at], clue) for at, clue in puzzle.clues(STRIPS.key).items())

    def _measure(self, lane: Lane, answer: Answer) -> Strips:
        groups: list[list[Value]] = []
        last: Value = EMPTY
        for value in (answer[CELLS][cell] for cell in lane.cells):
            if lane.heading in SIDES[last] and lane.heading + 180 in SIDES[value]:
                groups[-1].append(value)
            elif value != EMPTY:
                groups.append([value])
            last = value
        return tuple(
            tuple(len(list(run)) if value == FULL else value for value, run in groupby(group))
            for group in groups
        )

    def check(self, part: tuple[Lane, Strips], answer: Answer) -> Iterator[Violation]:
        lane, clue = part
        if (found := self._measure(lane, answer)) != clue:
            message = f"The clue of {lane.name} is {written_as(clue)}, not {written_as(found)}."
            yield Violation("runs", message, lane.cells)

    def encode(self, part: tuple[Lane, Strips], unknowns: Unknowns) -> None:
        lane, clue = part
        onward, back = (_WITH_SIDE[lane.heading + turn].values for turn in (0, 180))
        wanted: list[tuple[Value, bool]] = []  # each piece, and whether it is joined to the last
        for strip in clue:
            pieces = [p for e in strip for p in ([e] if isinstance(e, str) else [FULL] * e)]
            wanted += ((piece, at > 0) for at, piece in enumerate(pieces))
            if len(wanted) > len(lane.cells):
                unknowns.model.add([])
                return

        def step(state: tuple[int, bool], value: Value) -> Iterator[tuple[int, bool]]:
            """A state is the number of pieces met, and whether the last cell reaches this one."""
            met, reaching = state
            if value == EMPTY:
                yield met, False
            elif wanted[met : met + 1] == [(value, reaching and value in back)]:
                yield met + 1, value in onward

        letters = [[(unknowns.equals(CELLS, cell, v), v) for v in SIDES] for cell in lane.cells]
        spells(unknowns.model, letters, (0, False), step, lambda state: state[0] == len(wanted))

    def clues(self, grid: Grid, answer: Answer) -> Iterator[Given]:
        for lane in grid.lanes:
            if lane.forwards:
                yield STRIPS.key, lane.place, self._measure(lane, answer)
