"""What is given below the grid: a setting such as the number of stars, or a list to tick off."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from solvers.clues.kind import ClueKind
from solvers.errors import PuzzleError, blaming, quoted
from solvers.grids.grid import Grid
from solvers.puzzle import Given, Puzzle
from solvers.shapes import Shape, text

T = TypeVar("T", bound=Hashable)


@dataclass(frozen=True)
class Item:
    """Its shapes lie between the origin and `(width, height)`."""

    name: str
    width: float
    height: float
    shapes: Sequence[Shape]
    caption: bool = False  # it states a setting, so there is nothing to tick off


def caption(words: str) -> Item:
    width = 0.3 * len(words) + 0.2
    return Item(words, width, 0.6, [text(words, 0.45, at=(width / 2, 0.3))], caption=True)


class Bank(ClueKind, Generic[T]):
    """One value for the whole puzzle."""

    text = ""
    required = True

    @abstractmethod
    def parse(self, written: object) -> T: ...

    @abstractmethod
    def spell(self, value: T) -> object: ...

    @abstractmethod
    def items(self, value: T) -> Sequence[Item]: ...

    def of(self, puzzle: Puzzle) -> T:
        value: T = puzzle.clues(self.key)[""]
        return value

    def given(self, value: T) -> Given:
        return self.key, "", value

    def read(self, grid: Grid, written: object) -> dict[str, T]:
        with blaming(self.key):
            return {"": self.parse(written)}

    def write(self, grid: Grid, clues: Mapping[str, T]) -> object:
        return self.spell(clues[""])

    def ticks(self, clues: Mapping[str, T]) -> Iterable[str]:
        return [f"{self.key}.{n + 1}" for v in clues.values() for n in range(len(self.items(v)))]

    def largest(self, clues: Mapping[str, Any]) -> int:
        return 0


@dataclass(frozen=True)
class Amount(Bank[int]):
    key: str
    label: str  # "{}" stands for the number
    allowed: range

    def parse(self, written: object) -> int:
        if type(written) is not int or written not in self.allowed:
            span = f"{self.allowed[0]} to {self.allowed[-1]}"
            raise PuzzleError(f"`{self.key}` must be a number from {span}, not {quoted(written)}.")
        return written

    def spell(self, value: int) -> int:
        return value

    def items(self, value: int) -> Sequence[Item]:
        return [caption(self.label.format(value))]
