"""What every layer of an answer must be able to do."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from solvers.grids.grid import Grid
from solvers.marks import Marks, Triple, Value
from solvers.puzzle import Puzzle


@dataclass(frozen=True)
class Pen:
    """A layer of marks: where they may go and which values they may have."""

    layer: str
    places: Collection[str]
    values: range | tuple[Value, ...]

    def takes(self, value: Value) -> bool:
        # Asking a range about text would walk the whole of it.
        return isinstance(value, type(self.values[0])) and value in self.values


@dataclass(frozen=True)
class Reading:
    """What some marks say about one layer."""

    values: dict[str, Value]  # of every place, with blanks read as the layer's default
    blank: list[str]
    illegible: list[str]  # places whose mark has a value that the layer cannot hold


class Layer(ABC):
    """One unknown at each of some places. A genre's answer is one or more layers."""

    name: str  # in an `Answer`, and in the `[solution]` of a puzzle file

    @property
    @abstractmethod
    def text(self) -> str:
        """The sentence of the rules that says what to fill in."""

    def places(self, grid: Grid) -> Sequence[str]:
        return grid.cells

    @abstractmethod
    def values(self, puzzle: Puzzle) -> Sequence[Value]:
        """What a search must try at a place. `range(2**n)` is searched as n binary digits."""

    @abstractmethod
    def pens(self, grid: Grid) -> Iterable[Pen]:
        """Every mark that a solver may make for this layer, notes included."""

    @abstractmethod
    def read(self, grid: Grid, marks: Marks) -> Reading: ...

    @abstractmethod
    def write(self, values: Mapping[str, Value]) -> Iterable[Triple]:
        """The values as marks of the main notation."""

    @abstractmethod
    def parse(self, grid: Grid, text: str) -> dict[str, Value]:
        """The values in the text of a saved solution."""

    def units(self, grid: Grid, places: list[str]) -> list[str]:
        """The units in which mistakes at these places are counted."""
        return places
