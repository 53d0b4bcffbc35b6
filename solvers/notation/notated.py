"""Layers that can be written in several notations, of which the first that is used counts."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from solvers.errors import PuzzleError, quoted
from solvers.grids.covers import fewest_cells
from solvers.grids.grid import Grid, Table
from solvers.marks import Marks, Triple, Value
from solvers.notation.layer import Layer, Pen, Reading
from solvers.pictures import as_picture, words_in
from solvers.puzzle import Puzzle

_INITIALS = {"top": "N", "right": "E", "bottom": "S", "left": "W"}


class Notation(ABC):
    name: str  # as in "your answer is read from ___"
    accepted = True  # if not, a board that is right in it is only flagged for a judge

    @abstractmethod
    def pens(self, puzzle: Puzzle) -> Iterable[Pen]: ...

    @abstractmethod
    def used(self, marks: Marks) -> bool: ...

    @abstractmethod
    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]: ...

    @abstractmethod
    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> Iterable[Triple] | None:
        """None for an answer that this notation cannot express."""


def marked(marks: Marks, layer: str) -> list[str]:
    """The places with a mark on the layer, other than the 0 that says "not here"."""
    return [place for place, value in marks.on(layer).items() if value != 0]


def _on_the_board(notation: Notation, puzzle: Puzzle, marks: Marks) -> Marks:
    return Marks(
        (pen.layer, place, value)
        for pen in notation.pens(puzzle)
        for place, value in marks.on(pen.layer).items()
        if place in pen.places
    )


def binary(puzzle: Puzzle) -> tuple[int, int]:
    return 0, 1


def no_givens(puzzle: Puzzle) -> Mapping[str, Value]:
    return {}


@dataclass(frozen=True)
class Notated(Layer):
    """A value in each cell."""

    name: str
    wording: str
    notations: tuple[Notation, ...]  # in order of precedence
    choices: Callable[[Puzzle], Sequence[Value]]
    given: Callable[[Puzzle], Mapping[str, Value]] = no_givens
    notes: tuple[Callable[[Puzzle], Pen], ...] = ()  # further marks, which are never read
    empty: Value = 0  # what a saved solution writes as a dot

    @property
    def text(self) -> str:
        return self.wording

    def values(self, puzzle: Puzzle) -> Sequence[Value]:
        return self.choices(puzzle)

    def fixed(self, puzzle: Puzzle) -> Mapping[str, Value]:
        return self.given(puzzle)

    def pens(self, puzzle: Puzzle) -> Iterator[Pen]:
        for notation in self.notations:
            yield from notation.pens(puzzle)
        yield from (note(puzzle) for note in self.notes)

    def chosen(self, puzzle: Puzzle, marks: Marks) -> Notation:
        used = [each for each in self.notations if each.accepted and each.used(marks)]
        # A mark off the board may not displace an answer that is written in a later notation.
        earlier = (each for each in used[:-1] if each.used(_on_the_board(each, puzzle, marks)))
        return next(earlier, used[-1] if used else self.notations[0])

    def finishing(self, puzzle: Puzzle, marks: Marks) -> Notation | None:
        """A notation that completes the chosen one, where that looks unfinished."""
        return None

    def _taken(self, puzzle: Puzzle, marks: Marks) -> list[Notation]:
        """What looks unfinished may be whole, and the rest only mistaken notes, so both count."""
        chosen, finishing = self.chosen(puzzle, marks), self.finishing(puzzle, marks)
        return [chosen] if finishing is None or finishing is chosen else [finishing, chosen]

    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        found: list[Reading] = []
        for notation in self._taken(puzzle, marks):
            readings = self._in(notation, puzzle, marks)
            # The givens may say which colour is which.
            found += [reading for reading in readings if not reading.illegible] or readings
        return found

    def other_readings(
        self, puzzle: Puzzle, marks: Marks, *, accepted_only: bool = False
    ) -> list[Reading]:
        taken = self._taken(puzzle, marks)
        allowed = (each for each in self.notations if each.accepted or not accepted_only)
        others = (each for each in allowed if each not in taken and each.used(marks))
        return [reading for each in others for reading in self._in(each, puzzle, marks)]

    def _in(self, notation: Notation, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        fixed, readings = self.fixed(puzzle), []
        for reading in notation.read(puzzle, marks):
            blank = set(reading.blank)
            clashes = [p for p, v in fixed.items() if reading.values[p] != v and p not in blank]
            readings.append(
                replace(
                    reading,
                    values={**reading.values, **fixed},
                    blank=[cell for cell in reading.blank if cell not in fixed],
                    illegible=list(dict.fromkeys([*reading.illegible, *clashes])),
                    notation=notation.name,
                )
            )
        return readings

    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> Iterable[Triple]:
        return self.notations[0].write(puzzle, values) or ()

    def _table(self, grid: Grid) -> Table:
        """The places of a saved solution, in its lines."""
        return grid.table

    def parse(self, puzzle: Puzzle, text: str) -> dict[str, Value]:
        known, table = {str(v): v for v in self.values(puzzle)}, self._table(puzzle.grid)
        values = {cell: self.empty for row in table for cell in row}
        for cell, word in words_in(text, table, "The solution", known).items():
            if word not in known:
                raise PuzzleError(f"The solution cannot have {quoted(word)} at {cell}.")
            values[cell] = known[word]
        return values

    def format(self, puzzle: Puzzle, values: Mapping[str, Value]) -> str:
        words = {cell: str(value) for cell, value in values.items() if value != self.empty}
        return as_picture(self._table(puzzle.grid), words)


@dataclass(frozen=True)
class OnEdges(Notated):
    """A count on each edge between two cells, or with `rim` on every edge.

    A saved solution lists in each cell the sides that have a line: N, E, S and W, or Ne, Sw and
    so on; twice for a double line. Either of its cells may name an edge.
    """

    rim: bool = False

    fillable = False

    def places(self, grid: Grid) -> Sequence[str]:
        return tuple(grid.beside if self.rim else grid.links.ends)

    def units(self, grid: Grid, places: list[str]) -> list[str]:
        return fewest_cells(map(grid.cells_at, places))

    def _sides(self, grid: Grid, cell: str) -> dict[str, str]:
        """The cell's places, by what a saved solution calls them."""
        return sides_of(grid, cell)

    def parse(self, puzzle: Puzzle, text: str) -> dict[str, Value]:
        grid, allowed = puzzle.grid, self.values(puzzle)
        values: dict[str, Value] = dict.fromkeys(self.places(grid), 0)
        for cell, word in words_in(text, grid.table, "The solution").items():
            rest = word
            for side, edge in sorted(self._sides(grid, cell).items(), key=lambda i: -len(i[0])):
                if (count := rest.count(side)) and count in allowed and edge in values:
                    values[edge], rest = count, rest.replace(side, "")
            if rest:
                raise PuzzleError(f"The solution cannot have {quoted(word)} at {cell}.")
        return values

    def format(self, puzzle: Puzzle, values: Mapping[str, Value]) -> str:
        grid = puzzle.grid
        words = {
            cell: "".join(s * int(values.get(e, 0)) for s, e in self._sides(grid, cell).items())
            for cell in grid.cells
        }
        return as_picture(grid.table, {cell: word for cell, word in words.items() if word})


def sides_of(grid: Grid, cell: str) -> dict[str, str]:
    named = ((grid.side_name(cell, heading), edge) for heading, edge in grid.walls[cell].items())
    return {"".join(map(_INITIALS.__getitem__, n.split("-"))).capitalize(): e for n, e in named}
