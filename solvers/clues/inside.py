"""Clues on the grid: in cells, on vertices, or anywhere."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass

from solvers.clues.forms import Clue, Form, form_of, read_clue
from solvers.clues.kind import ClueKind
from solvers.errors import PuzzleError, blaming, quoted
from solvers.grids.grid import Grid, Table
from solvers.pictures import as_picture, plain_word, words_in
from solvers.shapes import Point


@dataclass(frozen=True)
class Inside(ClueKind):
    """Written as a picture, or, where clues are few, as a table from places to clues."""

    key: str
    table: Callable[[Grid], Table]
    forms: tuple[Form, ...]
    text: str = ""

    def read(self, grid: Grid, written: object) -> dict[str, Clue]:
        table = self.table(grid)
        with blaming(self.key):
            if isinstance(written, Mapping):
                words = dict(written)
                if strays := words.keys() - {place for row in table for place in row}:
                    raise PuzzleError(f"`{self.key}` has no place {quoted(min(strays))}.")
            else:
                words = words_in(written, table, f"`{self.key}`", [f.symbol for f in self.forms])
        clues = {}
        for place, word in words.items():
            try:  # `blaming` would slow the reading of every clue
                clues[place] = read_clue(self.forms, plain_word(word), place)
            except PuzzleError as error:
                raise PuzzleError(error.cause, key=(self.key, place)) from None
        return clues

    def write(self, grid: Grid, clues: Mapping[str, Clue]) -> str:
        words = {place: form_of(self.forms, clue).write(clue) for place, clue in clues.items()}
        return as_picture(self.table(grid), words)

    def points(self, grid: Grid) -> Mapping[str, Point]:
        """Where its places are."""
        return grid.points

    def vaguer(self, clue: Clue) -> list[Hashable]:
        bare = Clue(clue.symbol)
        return [bare] if clue != bare and any(form.fits(bare) for form in self.forms) else []

    def largest(self, clues: Mapping[str, Clue]) -> int:
        return max((n for clue in clues.values() for n in clue.numbers if n), default=0)


def in_cells(*forms: Form, text: str = "") -> Inside:
    return Inside("cells", lambda grid: grid.table, forms, text)


def on_vertices(*forms: Form, text: str = "") -> Inside:
    return Inside("vertices", lambda grid: grid.in_lines(grid.around), forms, text)


def on_edges(*forms: Form, text: str = "") -> Inside:
    """Between two cells. The picture's lines hold the upright and the level edges by turns."""
    return Inside("edges", _inner_edges, forms, text)


def _inner_edges(grid: Grid) -> Table:
    return grid.in_lines(grid.links.ends)


def anywhere(*forms: Form, text: str = "") -> Inside:
    """In cells, and on the edges and vertices between them: a picture of twice the size."""

    def table(grid: Grid) -> Table:
        rim = {
            end
            for edge, cells in grid.beside.items()
            if not cells[1:]
            for end in grid.fences.ends[edge]
        }
        inner = (vertex for vertex in grid.around if vertex not in rim)
        return grid.in_lines([*grid.cells, *grid.links.ends, *inner])

    return Inside("dots", table, forms, text)
