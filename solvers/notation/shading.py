"""Answers in which each cell is shaded or not, or holds an object or not."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass

from solvers.answer import State
from solvers.clues.cells import Cells, nowhere
from solvers.grids.grid import Grid
from solvers.marks import Marks, Triple, Value
from solvers.notation.entries import CELLS
from solvers.notation.layer import Pen, Reading
from solvers.notation.notated import Notated, Notation, binary, marked
from solvers.notation.pens import BORDER, LINE, SHADE, SYMBOL, border_pen, line_pen, shade_pen
from solvers.puzzle import Puzzle
from solvers.shapes import Glyph

SHADED = State(CELLS, (1,), "shaded")
UNSHADED = State(CELLS, (0,), "unshaded")


def _coloured(grid: Grid, cells: Collection[str], value: int, known: Collection[str]) -> Reading:
    """These cells have the value, and all others the opposite."""
    values: dict[str, Value] = {cell: value if cell in cells else 1 - value for cell in grid.cells}
    return Reading(values, [cell for cell in grid.cells if cell not in known], [])


@dataclass(frozen=True)
class Filled(Notation):
    """The cells that have `mark` on the layer `shade` are those that are `meaning`."""

    name: str
    mark: int
    meaning: int
    accepted: bool = True

    def pens(self, puzzle: Puzzle) -> list[Pen]:
        return [shade_pen(puzzle)]

    def used(self, marks: Marks) -> bool:
        return self.mark in marks.on(SHADE).values()

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        shades = marks.on(SHADE)
        cells = {cell for cell, value in shades.items() if value == self.mark}
        reading = _coloured(puzzle.grid, cells, self.meaning, cells)
        # A dot is only a note here, so it fills its cell without contradicting a given.
        fixed = {place for layer in puzzle.genre.answer for place in layer.fixed(puzzle)}
        reading.blank[:] = [cell for cell in reading.blank if cell not in shades or cell in fixed]
        reading.illegible.extend(c for c in puzzle.grid.cells if shades.get(c, 0) not in (0, 1))
        return [reading]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple] | None:
        return [(SHADE, cell, self.mark) for cell, v in values.items() if v == self.meaning] or None


class Linked(Notation):
    name = "the lines that link the cells of one colour"

    def pens(self, puzzle: Puzzle) -> list[Pen]:
        return [line_pen(puzzle)]

    def used(self, marks: Marks) -> bool:
        return bool(marked(marks, LINE))

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        cells = {cell for place in marked(marks, LINE) for cell in puzzle.grid.cells_at(place)}
        return [_coloured(puzzle.grid, cells, value, cells) for value in (1, 0)]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple] | None:
        links = puzzle.grid.links
        edges = [edge for edge, (one, other) in links.ends.items() if values[one] and values[other]]
        lone = [
            c for c, v in values.items() if v and not any(map(values.get, links.at[c].values()))
        ]
        return [(LINE, place, 1) for place in edges + lone] or None


class Outlined(Notation):
    name = "the borders between the two colours"

    def pens(self, puzzle: Puzzle) -> list[Pen]:
        return [border_pen(puzzle)]

    def used(self, marks: Marks) -> bool:
        return bool(marked(marks, BORDER))

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        grid, drawn = puzzle.grid, set(marked(marks, BORDER))
        cells = across(grid, drawn, {grid.cells[0]: False})
        loose = [
            e for e, (a, b) in grid.links.ends.items() if (e in drawn) != (cells[a] != cells[b])
        ]
        complaint = "The borders do not part the cells into two colours, as shows at {}."
        return [
            Reading(
                {c: int(cells[c] == shaded) for c in grid.cells}, [], loose, complaint=complaint
            )
            for shaded in (True, False)
        ]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> list[Triple] | None:
        ends = puzzle.grid.links.ends
        return [(BORDER, e, 1) for e, (a, b) in ends.items() if values[a] != values[b]] or None


def across(grid: Grid, drawn: Collection[str], start: Mapping[str, bool]) -> dict[str, bool]:
    """Colours spread from some cells, changing at each drawn edge."""
    colours = dict(start)
    queue = list(colours)
    for cell in queue:
        for edge, other in grid.links.at[cell].items():
            if other not in colours:
                colours[other] = colours[cell] != (edge in drawn)
                queue.append(other)
    return colours


@dataclass(frozen=True)
class Placed(Notation):
    symbol: str
    glyph: Glyph

    name = "the symbols"

    def pens(self, puzzle: Puzzle) -> list[Pen]:
        cells = frozenset(puzzle.grid.cells)
        return [Pen(SYMBOL, cells, (self.symbol,), {self.symbol: self.glyph})]

    def used(self, marks: Marks) -> bool:
        return bool(marks.on(SYMBOL))

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        symbols = marks.on(SYMBOL)
        cells = {cell for cell, value in symbols.items() if value == self.symbol}
        reading = _coloured(puzzle.grid, cells, 1, {*cells, *marks.on(SHADE)})
        reading.illegible.extend(c for c in puzzle.grid.cells if c in symbols and c not in cells)
        return [reading]

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> Iterable[Triple]:
        return [(SYMBOL, cell, self.symbol) for cell, value in values.items() if value]


_FILLED = Filled("the shaded cells", mark=1, meaning=1)


def _givens(on: Cells, off: Cells) -> Callable[[Puzzle], Mapping[str, Value]]:
    return lambda puzzle: {**dict.fromkeys(off(puzzle), 0), **dict.fromkeys(on(puzzle), 1)}


def shading(
    text: str = "Shade some cells.", *, shaded: Cells = nowhere, unshaded: Cells = nowhere
) -> Notated:
    """`shaded` and `unshaded` are the cells that givens settle."""
    notations = (
        _FILLED,
        Linked(),
        Outlined(),
        Filled("the cells marked as unshaded", mark=0, meaning=0),
        Filled("the filled cells, taken as the unshaded ones", mark=1, meaning=0, accepted=False),
    )
    return Notated(CELLS, text, notations, binary, _givens(shaded, unshaded))


def objects(text: str, symbol: str, glyph: Glyph, *, none_in: Cells = nowhere) -> Notated:
    """Objects of one kind that take a cell each. A cell's value is 1 if it holds one."""
    return Notated(CELLS, text, (Placed(symbol, glyph), _FILLED), binary, _givens(nowhere, none_in))
