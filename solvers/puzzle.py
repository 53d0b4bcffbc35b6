"""A genre is a declaration; a puzzle is a genre, a grid and clues."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from solvers.grids.grid import Grid
from solvers.grids.square import SquareGrid

if TYPE_CHECKING:
    from solvers.clues.kind import ClueKind
    from solvers.notation.layer import Layer
    from solvers.rules.rule import Rule

Given = tuple[str, str, Hashable]  # the key of a kind of clue, a place, and the clue there


@dataclass(frozen=True, eq=False, repr=False)
class Genre:
    """What a solver fills in, what a setter gives, and the rules between the two.

    A variant is `dataclasses.replace` of its base, with a slug of its own.
    """

    slug: str
    name: str
    answer: tuple[Layer, ...]
    clues: tuple[ClueKind, ...]
    rules: tuple[Rule[Any], ...]
    tiling: type[Grid] = SquareGrid

    @property
    def rules_text(self) -> str:
        texts = [
            *(layer.text for layer in self.answer),
            *(rule.text for rule in self.rules),
            *(kind.text for kind in self.clues),
        ]
        return " ".join(dict.fromkeys(filter(None, texts)))

    @cached_property
    def example(self) -> Puzzle:
        # Imported late: reading a file needs the catalog, which is made of genres.
        from solvers.catalog import example_path
        from solvers.formats.dispatch import load

        return load(example_path(self))

    def __eq__(self, other: object) -> bool:
        return self.slug == other.slug if isinstance(other, Genre) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.slug)

    def __repr__(self) -> str:
        return f"<Genre {self.slug}>"


@dataclass(frozen=True)
class Puzzle:
    genre: Genre
    grid: Grid
    givens: frozenset[Given] = field(repr=False)

    def clues(self, key: str) -> Mapping[str, Any]:
        """The clues of one kind, by place, in an order that is the same in every process."""
        return self._clues.get(key, {})

    @cached_property
    def _clues(self) -> dict[str, dict[str, Hashable]]:
        clues: dict[str, dict[str, Hashable]] = {}
        for key, place, clue in sorted(self.givens, key=lambda given: given[:2]):
            clues.setdefault(key, {})[place] = clue
        return clues
