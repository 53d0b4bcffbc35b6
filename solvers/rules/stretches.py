"""Clues that list the lengths of their region's unbroken stretches."""

from collections.abc import Collection, Mapping
from itertools import pairwise

from solvers.answer import Answer
from solvers.clues.forms import Clue
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.grids.square import SquareGrid
from solvers.puzzle import Puzzle
from solvers.rules.division import Region, division
from solvers.rules.owners import Owning
from solvers.rules.regionwise import Clauses, borders_between
from solvers.rules.wording import listed
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns
from solvers.sat.weights import exact_count


def stretch_lengths(grid: Grid, region: Region) -> list[int]:
    """Of the region's unbroken stretches along rows and columns, each length once."""
    within, lengths = set(region), set()
    for cell in region:
        for heading in (way for way in grid.walls[cell] if way < 180):
            if grid.steps[cell].get(heading + 180) not in within:
                length, at = 0, cell
                while at in within:
                    length, at = length + 1, grid.steps[at].get(heading, "")
                lengths.add(length)
    return sorted(lengths)


class RunLengths(Owning):
    name = "run-lengths"
    text = (
        "A region's cells form unbroken stretches along the rows and along the columns, some "
        "perhaps of one cell. Its clue lists the lengths that these have, each length once. "
        "Each ? stands for a further length."
    )

    def fault(self, puzzle: Puzzle, place: str, clue: Clue, home: Mapping[str, Region]) -> str:
        found = stretch_lengths(puzzle.grid, home[place])
        known = [number for number in clue.numbers if number is not None]
        if len(found) == len(clue.numbers) and len({*known} & {*found}) == len(known):
            return ""
        return f"is {clue}, but its region has stretches of {listed(list(map(str, found)))}"

    def room(self, grid: Grid, place: str, clue: Clue, free: Collection[str]) -> Collection[str]:
        """On squares, a region with one length alone is a square."""
        if isinstance(grid, SquareGrid) and clue.number is not None and len(clue.numbers) == 1:
            (x, y), side = grid.points[place], clue.number
            spots = ((cell, *grid.points[cell]) for cell in free)
            free = {cell for cell, u, v in spots if max(abs(u - x), abs(v - y)) < side}
        return [cell for cell in grid.links.distances([place], free, len(free)) if cell in free]

    def demands(self, puzzle: Puzzle, place: str, clue: Clue, unknowns: Unknowns) -> Clauses:
        model, claim = unknowns.model, unknowns.helpers[self][place]
        runs = model.once((RunLengths, puzzle.grid), lambda: _runs(puzzle.grid, unknowns))
        known = [number for number in clue.numbers if number is not None]
        if len(set(known)) < len(known):
            yield []
        showing: dict[int, list[int]] = {length: [] for length in known}
        for cell, owned in claim.items():
            for lengths in runs[cell]:
                if None not in clue.numbers:
                    yield [-owned, *(lengths[n][0] for n in known if n in lengths)]
                for length, (_, beginning) in lengths.items():
                    if length in known or None in clue.numbers:
                        showing.setdefault(length, []).append(model.all_of([owned, beginning]))
        yield from (showing[length] for length in known)
        if None in clue.numbers:
            shown = [model.any_of(each) for each in showing.values()]
            yield from exact_count(model, shown, len(clue.numbers))

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        if key != self.key:
            return None
        return Clue(
            clue.symbol, (*stretch_lengths(puzzle.grid, division(puzzle, answer).of[place]),)
        )


def _runs(grid: Grid, unknowns: Unknowns) -> dict[str, list[dict[int, tuple[int, int]]]]:
    """By cell, line and length: "its stretch is that long", and "such a stretch begins here"."""
    model, border = unknowns.model, borders_between(grid, unknowns)
    found: dict[str, list[dict[int, tuple[int, int]]]] = {cell: [] for cell in grid.cells}
    for cells in (lane.cells for lane in grid.lanes if lane.forwards):
        ends = [TRUE, *(border[pair] for pair in pairwise(cells)), TRUE]
        stretches = {}  # by first cell and length
        for first in paced(range(len(cells))):
            begun = ends[first]
            for length, end in enumerate(ends[first + 1 :], 1):
                stretches[first, length] = model.all_of([begun, end])
                begun = model.all_of([begun, -end])
        for at, cell in enumerate(cells):
            lengths = {}
            for n in range(1, len(cells) + 1):
                over = (stretches.get((first, n), FALSE) for first in range(at - n + 1, at + 1))
                lengths[n] = model.any_of(over), stretches.get((at, n), FALSE)
            model.exactly(1, [literal for literal, _ in lengths.values()])
            found[cell].append(lengths)
            for n, (before, _) in found[cells[at - 1]][-1].items() if at else ():
                model.add([ends[at], -before, lengths[n][0]])
                model.add([ends[at], before, -lengths[n][0]])
    return found
