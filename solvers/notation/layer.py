"""What every layer of an answer must be able to do."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from solvers.grids.grid import Grid
from solvers.marks import Marks, Triple, Value
from solvers.pictures import as_picture
from solvers.puzzle import Puzzle
from solvers.shapes import Glyph, Point


@dataclass(frozen=True)
class Pen:
    """A layer of marks: where they may go and which values they may have.

    Tools and looks follow from the pens, by the name of their layer.
    """

    layer: str
    places: Collection[str]
    values: range | tuple[Value, ...] | re.Pattern[str]
    glyphs: Mapping[Value, Glyph] = field(default_factory=dict)  # for values that are pictures
    keypad: tuple[Value, ...] = ()  # the values to offer, where more than those are taken
    # The ends of places that are lines of their own, and no edges of the grid.
    spans: Mapping[str, tuple[Point, Point]] = field(default_factory=dict)
    # The two cells of places that join them over a corner.
    links: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    lengths: Mapping[str, int] = field(default_factory=dict)  # in cells, of the arrow at a place
    pale: bool = False  # whether its lines are broad and light, so that clues show through

    def takes(self, value: Value) -> bool:
        if isinstance(self.values, re.Pattern):
            return isinstance(value, str) and self.values.fullmatch(value) is not None
        # Asking a range about text would walk the whole of it.
        return (isinstance(value, int) or isinstance(self.values, tuple)) and value in self.values


@dataclass(frozen=True)
class Reading:
    """What some marks say about one layer."""

    values: dict[str, Value]  # of every place, with blanks read as the layer's default
    blank: list[str]  # the cells that the marks say nothing of
    illegible: list[str]  # places whose marks cannot be part of any answer
    notation: str = "a value in each cell"  # as in "your answer is read from ___"
    complaint: str = "This puzzle does not allow what is written in {}."  # of the illegible
    revealing: bool = False  # whether the complaint applies a rule, so only a verdict may make it


class Layer(ABC):
    """One unknown at each of some places. A genre's answer is one or more layers."""

    name: str  # in an `Answer`, and in the `[solution]` of a puzzle file
    fillable: ClassVar[bool] = True  # whether a round can ask for a mark in every cell

    @property
    @abstractmethod
    def text(self) -> str:
        """The sentence of the rules that says what to fill in."""

    def places(self, grid: Grid) -> Sequence[str]:
        return grid.cells

    def places_in(self, puzzle: Puzzle) -> Sequence[str]:
        """For a layer whose places depend on the clues."""
        return self.places(puzzle.grid)

    @abstractmethod
    def values(self, puzzle: Puzzle) -> Sequence[Value]:
        """What a search must try at a place. `range(2**n)` is searched as n binary digits."""

    def fixed(self, puzzle: Puzzle) -> Mapping[str, Value]:
        """The values that givens settle. They need no mark, and allow no other."""
        return {}

    @abstractmethod
    def pens(self, puzzle: Puzzle) -> Iterable[Pen]:
        """Every mark that a solver may make for this layer, the main notation's first."""

    @abstractmethod
    def read(self, puzzle: Puzzle, marks: Marks) -> list[Reading]:
        """One reading; or two, of a notation that does not say which colour is which."""

    def other_readings(
        self, puzzle: Puzzle, marks: Marks, *, accepted_only: bool = False
    ) -> list[Reading]:
        """What the marks would say if they were taken for another notation."""
        return []

    @abstractmethod
    def write(self, puzzle: Puzzle, values: Mapping[str, Value]) -> Iterable[Triple]:
        """The values as marks of the main notation."""

    @abstractmethod
    def parse(self, puzzle: Puzzle, text: str) -> dict[str, Value]:
        """The values in the text of a saved solution."""

    def format(self, puzzle: Puzzle, values: Mapping[str, Value]) -> str:
        return as_picture(puzzle.grid.table, {cell: str(value) for cell, value in values.items()})

    def differences(
        self, grid: Grid, ours: Mapping[str, Value], theirs: Mapping[str, Value]
    ) -> list[str]:
        """The places at which one answer is mistaken, if the other is right."""
        return [place for place, value in ours.items() if value != theirs[place]]

    def units(self, grid: Grid, places: list[str]) -> list[str]:
        """The units in which mistakes at these places are counted."""
        return places
