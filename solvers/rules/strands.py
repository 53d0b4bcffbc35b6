"""Following lines through the centres of cells, where they may cross or leave the grid."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

from solvers.answer import Answer, State
from solvers.deadline import paced
from solvers.grids.grid import Grid
from solvers.marks import Value
from solvers.notation.lines import LINES, LINKED
from solvers.puzzle import Puzzle
from solvers.rules.derived import Derived
from solvers.sat.model import FALSE, TRUE
from solvers.sat.unknowns import Unknowns

Doors = Callable[[Puzzle], Iterable[str]]


def no_doors(puzzle: Puzzle) -> Iterable[str]:
    return ()


@dataclass(frozen=True)
class Ways(Derived):
    """The edges that a line passes: those drawn, and the `doors` on the rim, which clues open."""

    doors: Doors = no_doors

    name = "ways"

    def derive(self, puzzle: Puzzle, answer: Answer) -> Mapping[str, bool]:
        drawn, doors = answer[LINES].get, set(self.doors(puzzle))
        return {edge: edge in doors or bool(drawn(edge)) for edge in puzzle.grid.beside}

    def define(self, puzzle: Puzzle, unknowns: Unknowns) -> Mapping[str, int]:
        grid, drawn = puzzle.grid, unknowns.where(LINKED)
        return {
            **dict.fromkeys(grid.beside, FALSE),
            **dict.fromkeys(self.doors(puzzle), TRUE),
            **{edge: drawn[edge] for edge in grid.links.ends},
        }


WAYS = Ways.name
PASSED = State(WAYS, (1,), "line", "line")


def opposite(heading: int) -> int:
    return (heading + 180) % 360


def ways_at(grid: Grid, cell: str, unknowns: Unknowns) -> dict[int, int]:
    """By heading, whether a line leaves the cell that way."""
    passed = unknowns.where(PASSED)
    return {heading: passed[edge] for heading, edge in grid.walls[cell].items()}


def beyond(grid: Grid, cell: str, edge: str) -> str:
    """The cell across an edge, or "" past the rim."""
    return grid.links.at[cell].get(edge, "")


@dataclass(frozen=True)
class Strand:
    """A line from end to end, or once round. It goes straight over crossings and stops at forks."""

    cells: list[str]  # one more than the edges, with "" for an end beyond the rim
    edges: list[str]
    turns: list[int]  # in degrees clockwise, at each cell after the first that it leaves again

    @property
    def closed(self) -> bool:
        return len(self.turns) == len(self.edges)

    @property
    def places(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, self.cells)))

    @property
    def corners(self) -> list[str]:
        return [cell for cell, turn in zip(self.cells[1:], self.turns, strict=False) if turn]


def followed(grid: Grid, drawn: Mapping[str, Value], edge: str, cell: str) -> Strand:
    """What lies ahead of one who steps over an edge into a cell."""
    cells, edges, turns = [beyond(grid, cell, edge), cell], [edge], list[int]()
    walls, at, last = grid.walls, grid.links.at, edge
    while cell:
        ways = {each: heading for heading, each in walls[cell].items() if drawn.get(each)}
        ahead = (ways.pop(last) + 180) % 360
        if len(ways) == 1:
            [last] = ways
        elif set(ways.values()) == {ahead, *(opposite(h) for h in ways.values() if h != ahead)}:
            last = walls[cell][ahead]
        else:
            break
        turns.append((ways[last] - ahead + 180) % 360 - 180)
        if last == edge:
            break
        cell = at[cell].get(last, "")
        cells.append(cell)
        edges.append(last)
    return Strand(cells, edges, turns)


def strands(grid: Grid, drawn: Mapping[str, Value]) -> Iterator[Strand]:
    seen: set[str] = set()
    for edge in paced([edge for edge, value in drawn.items() if value]):
        if edge not in seen:
            strand = followed(grid, drawn, edge, grid.beside[edge][0])
            if not strand.closed and strand.cells[-2]:
                strand = followed(grid, drawn, strand.edges[-1], strand.cells[-2])
            seen.update(strand.edges)
            yield strand
