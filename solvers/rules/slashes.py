"""Rules about the regions that diagonals in some of the cells make."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

from solvers.answer import Answer
from solvers.deadline import paced
from solvers.grids.graph import Graph
from solvers.grids.grid import Grid
from solvers.grids.memory import per_grid
from solvers.notation.entries import CELLS
from solvers.puzzle import Puzzle
from solvers.rules.diagonals import FALLING, RISING, diagonals
from solvers.rules.division import inner_corners
from solvers.rules.rule import Violation, WholeBoard, WholeGrid, Worded
from solvers.rules.wording import counted
from solvers.sat.model import FALSE
from solvers.sat.unknowns import Unknowns


@per_grid
def _passages(grid: Grid) -> Graph:
    """The edges of the grid, joined round each corner of a cell unless a diagonal ends there.

    A passage is named by its cell, the slant that blocks it, and the number of its corner.
    """
    ends = {}
    for cell, walls in paced(grid.walls.items()):
        sides = list(walls.values())
        for corner, slant in enumerate((FALLING, RISING) * 2):
            ends[f"{cell}{slant}{corner}"] = sides[corner - 1], sides[corner]
    return Graph(tuple(grid.beside), ends)


def _is_open(passage: str, answer: Answer) -> bool:
    return answer[CELLS][passage[:-2]] != passage[-2]


def _blocked(passage: str, unknowns: Unknowns) -> int:
    return unknowns.equals(CELLS, passage[:-2], passage[-2])


def _side(grid: Grid, cell: str) -> str:
    return next(iter(grid.walls[cell].values()))


def _pieces(grid: Grid, answer: Answer) -> list[list[str]]:
    """Each region, as the edges that lie in it."""
    graph = _passages(grid)
    return list(graph.pieces((each for each in graph.ends if _is_open(each, answer)), lone=True))


def whole_cells(grid: Grid, answer: Answer) -> list[list[str]]:
    """For each region, its cells that have no diagonal."""
    pieces = _pieces(grid, answer)
    home = {edge: index for index, piece in enumerate(pieces) for edge in piece}
    regions: list[list[str]] = [[] for _ in pieces]
    for cell in grid.cells:
        if answer[CELLS][cell] not in (FALLING, RISING):
            regions[home[_side(grid, cell)]].append(cell)
    return regions


class WholeDiagonals(WholeGrid):
    needs = ()
    essential = True
    text = "Every diagonal separates two different regions."

    def _strays(self, grid: Grid, answer: Answer) -> list[str]:
        home = {edge: piece[0] for piece in _pieces(grid, answer) for edge in piece}
        found = {
            passage[:-2]: passage
            for passage, (one, other) in _passages(grid).ends.items()
            if home[one] == home[other] and not _is_open(passage, answer)
        }
        return list(found.values())

    def check(self, part: Grid, answer: Answer) -> Iterator[Violation]:
        for cell in (passage[:-2] for passage in self._strays(part, answer)):
            message = f"The same region lies on both sides of the diagonal in {cell}."
            yield Violation("stray-diagonal", message, (cell,))

    def encode(self, part: Grid, unknowns: Unknowns) -> None:
        """Only that no diagonal has a loose end; `cuts` does the rest."""
        for vertex, _ in paced(inner_corners(part)):
            drawn = [unknowns.equals(CELLS, d[:-1], d[-1]) for d in diagonals(part).at[vertex]]
            for index, literal in enumerate(drawn):
                unknowns.model.add([-literal, *drawn[:index], *drawn[index + 1 :]])

    def cuts(self, part: Grid, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        graph = _passages(part)
        for stray in self._strays(part, answer):
            way = graph.route(*graph.ends[stray], lambda passage: _is_open(passage, answer))
            yield [-_blocked(stray, unknowns), *(_blocked(each, unknowns) for each in way)]


@dataclass(frozen=True)
class EachNumberOnce(Worded, WholeBoard):
    wording: str
    count: Callable[[Collection[int]], int]  # of a region's clues, from the numbers that occur

    needs = (WholeDiagonals,)

    def _numbers(self, puzzle: Puzzle) -> dict[str, int]:
        return {
            c: clue.number for c, clue in puzzle.clues("cells").items() if clue.number is not None
        }

    def _wanted(self, puzzle: Puzzle) -> int:
        numbers = set(self._numbers(puzzle).values())
        return self.count(numbers) if numbers else 0

    def check(self, part: Puzzle, answer: Answer) -> Iterator[Violation]:
        grid, numbers, wanted = part.grid, self._numbers(part), self._wanted(part)
        for piece, cells in zip(_pieces(grid, answer), whole_cells(grid, answer), strict=True):
            held = [cell for cell in cells if cell in part.clues("cells")]
            twice = [n for n, times in Counter(map(numbers.get, held)).items() if times > 1]
            places = tuple(cells or dict.fromkeys(c for edge in piece for c in grid.beside[edge]))
            if len(held) != wanted:
                fault = f"needs {counted(wanted, 'number')}, but has {len(held) or 'none'}"
            elif twice := [number for number in twice if number is not None]:
                fault = f"has the number {twice[0]} more than once"
            else:
                continue
            yield Violation("each-number-once", f"The region at {places[0]} {fault}.", places)

    def encode(self, part: Puzzle, unknowns: Unknowns) -> None:
        """Each edge of the grid is labelled with its region, whose number the clues settle."""
        grid, model, clues = part.grid, unknowns.model, part.clues("cells")
        graph, numbers, wanted = _passages(grid), self._numbers(part), self._wanted(part)
        unknowns.helpers[self] = labels = dict[str, list[int]]()
        if not clues:
            return
        alike = [[c for c in numbers if numbers[c] == n] for n in sorted(set(numbers.values()))]
        if not wanted or len(clues) % wanted:
            model.add([])
            return
        regions = range(len(clues) // wanted)
        for edge in paced(graph.nodes):
            labels[edge] = [model.variable() for _ in regions]
            model.exactly(1, labels[edge])
        for passage, (one, other) in graph.ends.items():
            blocked = _blocked(passage, unknowns)
            for here, there in zip(labels[one], labels[other], strict=True):
                model.add([blocked, -here, there])
                model.add([blocked, here, -there])
                model.add([-blocked, -here, -there])
        commonest = max(alike, key=len)
        for index, cell in enumerate(commonest):
            model.add([labels[_side(grid, cell)][index] if index in regions else FALSE])
        for index in regions:
            held = {cell: labels[_side(grid, cell)][index] for cell in clues}
            if len(numbers) < len(clues):
                model.exactly(wanted, list(held.values()))
            for cells in alike:
                model.between(int(len(cells) == len(regions)), 1, [held[cell] for cell in cells])

    def cuts(self, part: Puzzle, unknowns: Unknowns, answer: Answer) -> Iterator[list[int]]:
        """A piece that lacks clues needs a neighbour with its label."""
        grid, labels, wanted = part.grid, unknowns.helpers[self], self._wanted(part)
        clued = Counter(_side(grid, cell) for cell in part.clues("cells"))
        for piece in _pieces(grid, answer) if labels else ():
            if sum(clued[edge] for edge in piece) < wanted:
                exits = _passages(grid).exits(piece)
                yield [-_blocked(passage, unknowns) for passage in exits]
                index = next(n for n, each in enumerate(labels[piece[0]]) if each in unknowns.found)
                ways_out = [labels[edge][index] for edge in dict.fromkeys(exits.values())]
                yield from ([-labels[edge][index], *ways_out] for edge in piece)
