"""Answers of lines that have a direction: marks on `line`, with arrowheads on `direction`."""

from collections.abc import Mapping
from dataclasses import replace

from solvers.clues.cells import Cells, nowhere
from solvers.errors import PuzzleError
from solvers.grids.grid import Grid
from solvers.marks import Marks, Triple, Value
from solvers.notation.layer import Pen, Reading
from solvers.notation.lines import Drawn, lines
from solvers.notation.notated import OnEdges, sides_of
from solvers.notation.pens import DIRECTION, LINE
from solvers.pictures import as_picture, words_in
from solvers.puzzle import Puzzle

COURSE = "course"
ONWARD, BACK = 1, 2  # from the cell that an edge's name has first, and towards it


def direction_pen(puzzle: Puzzle) -> Pen:
    return Pen(DIRECTION, frozenset(puzzle.grid.links.ends), (ONWARD, BACK))


def with_arrowheads(layer: OnEdges) -> OnEdges:
    """Plain lines, on which a solver may note a direction."""
    return replace(layer, notes=(direction_pen, *layer.notes))


class _Headed(Drawn):
    """One arrowhead is enough for a line. One with no line under it is a note."""

    def pens(self, puzzle: Puzzle) -> list[Pen]:
        return [*super().pens(puzzle), direction_pen(puzzle)]

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        [plain] = super().read(puzzle, marks)
        drawn, heads = plain.values, marks.on(DIRECTION)
        ways = {e: heads[e] for e in drawn if drawn[e] and heads.get(e) in (ONWARD, BACK)}
        _spread(puzzle.grid, drawn, ways, list(ways))
        if not (bare := [edge for edge in drawn if drawn[edge] and edge not in ways]):
            return [replace(plain, values=drawn | ways)]
        # Such a line is read both ways, so that its lack of an arrowhead is one mistake.
        readings = []
        for way in (ONWARD, BACK):
            guess, firsts = dict(ways), []
            for edge in bare:
                if edge not in guess:
                    guess[edge] = way
                    firsts.append(edge)
                    _spread(puzzle.grid, drawn, guess, [edge])
            complaint = "The line at {} needs an arrowhead to show its direction."
            odd = [*plain.illegible, *firsts]
            readings.append(Reading(drawn | guess, plain.blank, odd, complaint=complaint))
        return readings

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple]:
        drawn = [(edge, way) for edge, way in values.items() if way]
        return [*((LINE, edge, 1) for edge, _ in drawn), *((DIRECTION, *each) for each in drawn)]


def _spread(
    grid: Grid, drawn: Mapping[str, Value], ways: dict[str, Value], queue: list[str]
) -> None:
    """Carry the directions of these edges on along their lines, straight over any crossing."""
    ends = grid.links.ends
    for edge in queue:
        for cell in ends[edge]:
            walls = {each: h for h, each in grid.walls[cell].items() if drawn.get(each)}
            entering = (ways[edge] == ONWARD) == (ends[edge][1] == cell)
            for other, heading in walls.items():
                if other not in ways and (len(walls) == 2 or abs(heading - walls[edge]) == 180):
                    ways[other] = ONWARD if entering == (ends[other][0] == cell) else BACK
                    queue.append(other)


class Directed(OnEdges):
    """A saved solution lists in each cell the sides by which a line leaves it."""

    def parse(self, puzzle: Puzzle, text: str) -> dict[str, Value]:
        grid, values = puzzle.grid, super().parse(puzzle, text)
        ways: dict[str, Value] = {}
        for cell, word in words_in(text, grid.table, "The solution").items():
            for side, edge in sorted(sides_of(grid, cell).items(), key=lambda item: -len(item[0])):
                if side in word:
                    if edge in ways or word.count(side) > 1:
                        raise PuzzleError(f"The solution has two lines at {edge}.")
                    ways[edge] = ONWARD if grid.beside[edge][0] == cell else BACK
                    word = word.replace(side, "")
        return values | ways

    def format(self, puzzle: Puzzle, values: Mapping[str, Value]) -> str:
        grid, words = puzzle.grid, dict[str, str]()
        for cell in grid.cells:
            for side, edge in sides_of(grid, cell).items():
                if values.get(edge) == (ONWARD if grid.beside[edge][0] == cell else BACK):
                    words[cell] = words.get(cell, "") + side
        return as_picture(grid.table, words)


def directed_lines(text: str, *, avoiding: Cells = nowhere) -> Directed:
    """With the derived layer `Undirected`, the rules about plain lines apply to these too."""
    plain, notation = lines(text, avoiding=avoiding), _Headed("the lines and arrowheads", LINE)
    return Directed(
        COURSE, text, (notation,), lambda _: (0, ONWARD, BACK), plain.given, plain.notes
    )
