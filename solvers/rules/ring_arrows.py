"""Arrows in a ring round the main grid. A cell's value is how many of them point at it."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, pairwise, product

from solvers.answer import Answer
from solvers.clues.cages import CAGE_SUM, main_cells, ring_cells
from solvers.deadline import paced
from solvers.grids.compass import WINDS, ahead, moved
from solvers.grids.grid import Grid
from solvers.grids.memory import per_grid
from solvers.notation.characters import VACANT
from solvers.notation.ring import ARROWS
from solvers.puzzle import Puzzle
from solvers.rules.rule import Rule, Violation, WholeBoard
from solvers.rules.wording import listed
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns
from solvers.sat.weights import weigh


def inward_winds(grid: Grid, cell: str) -> list[str]:
    main = _main(grid)
    return [wind for wind, step in WINDS.items() if not main.isdisjoint(ahead(grid, cell, step))]


@per_grid
def _main(grid: Grid) -> frozenset[str]:
    return frozenset(main_cells(grid))


class PointsInwards(Rule[tuple[Grid, str]]):
    needs = ()
    text = "Each arrow points at one or more cells of the main grid."

    def parts(self, puzzle: Puzzle) -> Iterator[tuple[Grid, str]]:
        return ((puzzle.grid, cell) for cell in ring_cells(puzzle.grid))

    def check(self, part: tuple[Grid, str], answer: Answer) -> Iterator[Violation]:
        grid, cell = part
        wind = answer[ARROWS][cell]
        if wind != VACANT and _main(grid).isdisjoint(ahead(grid, cell, WINDS[str(wind)])):
            yield Violation("inwards", f"The arrow in {cell} misses the main grid.", (cell,))

    def encode(self, part: tuple[Grid, str], unknowns: Unknowns) -> None:
        grid, cell = part
        aims = _aims(grid)
        for wind, step in WINDS.items():
            if (cell, wind) not in aims.get(moved(grid, cell, step) or "", ()):
                unknowns.model.add([-unknowns.equals(ARROWS, cell, wind)])


def values_of(grid: Grid, answer: Answer) -> Counter[str]:
    """How many arrows point at each cell."""
    arrows = ((at, WINDS.get(str(wind))) for at, wind in answer[ARROWS].items())
    return Counter(chain.from_iterable(ahead(grid, at, step) for at, step in arrows if step))


@per_grid
def _aims(grid: Grid) -> dict[str, list[tuple[str, str]]]:
    """By cell of the main grid, the arrows that would point at it, as places and directions."""
    aims: dict[str, list[tuple[str, str]]] = {cell: [] for cell in main_cells(grid)}
    for aim in paced(product(ring_cells(grid), WINDS)):
        cell = moved(grid, aim[0], WINDS[aim[1]])
        while cell in aims:
            aims[cell].append(aim)
            cell = moved(grid, cell, WINDS[aim[1]])
    return aims


def _values(grid: Grid, cell: str, unknowns: Unknowns) -> list[int]:
    """A literal for each value that the cell could have, from 0 up."""

    def build() -> list[int]:
        model, arrows = unknowns.model, [unknowns.equals(ARROWS, *a) for a in _aims(grid)[cell]]
        tally = [*model.tally(arrows, len(WINDS)), FALSE]
        return [model.both(some, -more) for some, more in pairwise(tally)]

    return unknowns.model.once((_values, cell), build)


def _given_values(puzzle: Puzzle) -> Iterator[tuple[str, int]]:
    for cell, clue in puzzle.clues("cells").items():
        numbers = clue.numbers[clue.symbol == CAGE_SUM.symbol :]
        if numbers and numbers[0] is not None:
            yield cell, numbers[0]


class _AboutValues(WholeBoard):
    """The board is one part, since all its values are counted at once."""

    needs = ()


class ArrowCounts(_AboutValues):
    text = "A large number gives the value of its cell."

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        values = values_of(part.grid, answer)
        for cell, given in _given_values(part):
            if values[cell] != given:
                message = f"{cell} has the value {values[cell]}, and not {given}."
                yield Violation("arrow-count", message, (cell,))

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        aims = _aims(part.grid)
        for cell, given in paced(_given_values(part)):
            unknowns.model.exactly(given, [unknowns.equals(ARROWS, *aim) for aim in aims[cell]])


class CagedValuesDiffer(_AboutValues):
    text = "No value repeats in a dashed cage, and 0 is a value too."

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        values = values_of(part.grid, answer)
        for cage in part.regions:
            times = Counter(values[cell] for cell in cage)
            if cells := tuple(cell for cell in cage if times[values[cell]] > 1):
                yield Violation("repeat", f"Values repeat in a cage: see {listed(cells)}.", cells)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        for cage in part.regions:
            for literals in zip(*(_values(part.grid, c, unknowns) for c in cage), strict=True):
                unknowns.model.at_most(1, literals)


class CageSums(_AboutValues):
    """Outside any cage, a sum is of its own cell."""

    text = "A small number is the sum of the values in its cage."

    def _sums(self, puzzle: Puzzle) -> Iterator[tuple[tuple[str, ...], int]]:
        cages = {cell: cells for cells in puzzle.regions for cell in cells}
        for cell, clue in paced(puzzle.clues("cells").items()):
            if clue.symbol == CAGE_SUM.symbol:
                yield cages.get(cell, (cell,)), clue.number

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        values = values_of(part.grid, answer)
        for cage, total in self._sums(part):
            if (found := sum(values[cell] for cell in cage)) != total:
                message = f"The cage at {cage[0]} adds up to {found}, and not {total}."
                yield Violation("sum", message, cage)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        for cage, total in self._sums(part):
            each = (_values(part.grid, cell, unknowns) for cell in cage)
            terms = [[(literal, value) for value, literal in enumerate(own)] for own in each]
            weigh(unknowns.model, terms, total)
