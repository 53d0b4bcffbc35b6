"""Clues about a beam along the diagonals of cells: its ends, its crossings and its mirrors."""

from collections.abc import Mapping
from typing import Any

from solvers.clues.characters import KNOWN_NUMBER
from solvers.clues.courses import Pointer
from solvers.clues.forms import Clue, Form
from solvers.clues.inside import Inside
from solvers.deadline import paced
from solvers.errors import PuzzleError
from solvers.grids.grid import Grid, Table, compass, heading_of
from solvers.grids.memory import per_grid
from solvers.pictures import EMPTY
from solvers.puzzle import Puzzle
from solvers.shapes import Glyph, Point, cross, placed

DIAGONALS = (225, 315, 45, 135)  # towards the corners of a square, in their order
_BESIDE = 0.75  # from the end of a grid line to its count


@per_grid
def corner_cells(grid: Grid) -> Mapping[str, Mapping[int, str]]:
    """The cells round each vertex, by the heading to them."""
    points = grid.points
    return {
        vertex: {heading_of(points[vertex], points[cell]): cell for cell in cells}
        for vertex, cells in paced(grid.around.items())
    }


def _arrow(symbol: str, heading: int) -> Form:
    shapes = (placed(shape, (0, 0), heading) for shape in Pointer().shapes(Clue()))
    return Form(symbol, Glyph(f"arrow to the {compass(heading)}", tuple(shapes)))


BEAM_ARROWS = dict(zip(("nw", "ne", "se", "sw"), DIAGONALS, strict=True))
CROSSING = Form("x", Glyph("cross", tuple({**arm, "width": 0.12} for arm in cross(0.17, "ink"))))


class BeamMarks(Inside):
    """Crosses on vertices, and on those of the rim diagonal arrows."""

    def read(self, grid: Grid, written: object) -> dict[str, Clue]:
        clues = super().read(grid, written)
        for vertex, clue in clues.items():
            ways, heading = corner_cells(grid)[vertex], BEAM_ARROWS.get(clue.symbol)
            if heading is not None and (heading in ways) == ((heading + 180) % 360 in ways):
                cause = f"The arrow at {vertex} must point into the grid or out of it."
                raise PuzzleError(cause, key=(self.key, vertex))
        return clues

    def arrows(self, puzzle: Puzzle, *, inwards: bool) -> list[tuple[str, int]]:
        """Their vertices, each with the heading from there into the grid."""
        clues, cells = puzzle.clues(self.key).items(), corner_cells(puzzle.grid)
        turn = 0 if inwards else 180
        arrows = ((at, BEAM_ARROWS[c.symbol]) for at, c in clues if c.symbol in BEAM_ARROWS)
        return [(at, (h + turn) % 360) for at, h in arrows if (h + turn) % 360 in cells[at]]


BEAM_MARKS = BeamMarks(
    "vertices",
    lambda grid: grid.in_lines(grid.around),
    (CROSSING, *(_arrow(*each) for each in BEAM_ARROWS.items())),
)


def counted_lines(grid: Grid) -> dict[str, dict[str, tuple[str, ...]]]:
    """By the side on which they end: the vertices of each line, at a place like `right-line1`."""
    rows = grid.in_lines(grid.around)
    sides = {"right": rows, "bottom": tuple(zip(*rows, strict=True))}
    return {
        side: {f"{side}-line{number}": line for number, line in enumerate(lines, 1)}
        for side, lines in sides.items()
    }


class LineCounts(Inside):
    """A number at the end of each grid line, written as the lists `right` and `bottom`."""

    def points(self, grid: Grid) -> Mapping[str, Point]:
        away = {"right": (_BESIDE, 0), "bottom": (0, _BESIDE)}
        return {
            place: (x + away[side][0], y + away[side][1])
            for side, lines in counted_lines(grid).items()
            for place, line in lines.items()
            for x, y in [grid.points[line[-1]]]
        }

    def read(self, grid: Grid, written: object) -> dict[str, Clue]:
        if not isinstance(written, Mapping):
            cause = f"`{self.key}` must be a table with the lists `right` and `bottom`."
            raise PuzzleError(cause, key=(self.key,))
        sides, words = counted_lines(grid), dict[str, object]()
        for name, entries in written.items():
            if name not in sides:
                words[name] = entries
            elif isinstance(entries, list) and len(entries) == len(sides[name]):
                words |= zip(sides[name], entries, strict=True)
            else:
                cause = (
                    f"`{name}` needs a list with one entry for each grid line, "
                    f'{len(sides[name])} in all. Write "" where there is no clue.'
                )
                raise PuzzleError(cause, key=(self.key, name))
        return super().read(grid, {at: w for at, w in words.items() if w not in ("", EMPTY)})

    def write(self, grid: Grid, clues: Mapping[str, Clue]) -> Any:
        sides = counted_lines(grid).items()
        return {side: [str(clues.get(place, "")) for place in lines] for side, lines in sides}


def _line_ends(grid: Grid) -> Table:
    sides = counted_lines(grid)
    return (*((place,) for place in sides["right"]), tuple(sides["bottom"]))


MIRROR_COUNTS = LineCounts("mirrors", _line_ends, (KNOWN_NUMBER,))
