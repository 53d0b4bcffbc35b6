"""For answers that are typed: one long box for each."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from solvers.errors import PuzzleError
from solvers.grids.grid import Grid, Table
from solvers.limits import MAX_FIELDS, MAX_TYPED
from solvers.shapes import Point

WIDTH = 14
_PITCH = 1.8  # from box to box, with room for the labels


@dataclass(frozen=True)
class Fields(Grid):
    labels: tuple[str, ...]

    keys = ("fields",)

    @classmethod
    def read(cls, document: Mapping[str, object]) -> Self:
        labels = document.get("fields", ["Answer"])
        if not (
            isinstance(labels, list)
            and 1 <= len(labels) <= MAX_FIELDS
            and all(isinstance(each, str) and each.isprintable() for each in labels)
            and all(1 <= len(each.strip()) <= MAX_TYPED for each in labels)
        ):
            raise PuzzleError(
                f"`fields` must be a list of 1 to {MAX_FIELDS} labels, "
                f"each of up to {MAX_TYPED} characters.",
                key=("fields",),
            )
        return cls(tuple(each.strip() for each in labels))

    def write(self) -> dict[str, object]:
        return {"fields": list(self.labels)}

    @cached_property
    def table(self) -> Table:
        return tuple((f"answer{number}",) for number, _ in enumerate(self.labels, 1))

    def corners(self, cell: str) -> tuple[Point, ...]:
        y = self.cells.index(cell) * _PITCH
        return (0, y), (WIDTH, y), (WIDTH, y + 1), (0, y + 1)
