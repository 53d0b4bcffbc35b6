"""What every kind of clue must be able to do."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from solvers.grids.grid import Grid


class ClueKind(ABC):
    key: str  # in a puzzle file, and in `Puzzle.clues`
    text: str  # what the rules say about how such clues are written
    required = False

    @abstractmethod
    def read(self, grid: Grid, written: object) -> Mapping[str, Hashable]:
        """The clues by place, from the value of `key` in a puzzle file."""

    @abstractmethod
    def write(self, grid: Grid, clues: Mapping[str, Any]) -> object: ...

    def ticks(self, clues: Mapping[str, Any]) -> Iterable[str]:
        """The places of whatever a solver can tick off."""
        return clues

    def vaguer(self, clue: Any) -> list[Hashable]:
        """Clues that say a little less than this one, short of leaving it out."""
        return []

    def largest(self, clues: Mapping[str, Any]) -> int:
        """The largest number in the clues."""
        return max((clue for clue in clues.values() if isinstance(clue, int)), default=0)
