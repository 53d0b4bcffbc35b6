"""A genre is a declaration; a puzzle is a genre, a grid and clues."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import itemgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from solvers.errors import PuzzleError, quoted
from solvers.grids.grid import Grid
from solvers.grids.square import SquareGrid

if TYPE_CHECKING:
    from solvers.clues.kind import ClueKind
    from solvers.combining.parts import Part
    from solvers.notation.layer import Layer
    from solvers.rules.derived import Derived
    from solvers.rules.rule import Rule

Given = tuple[str, str, Hashable]  # the key of a kind of clue, a place, and the clue there

WITH, ADD, DROP, GRID = "with", "add", "drop", "grid"  # a file's keys for the fields of a `Variant`


class Variant(NamedTuple):
    """What an organizer has changed of a genre."""

    combined: tuple[str, ...] = ()  # the slugs of the other genres
    added: tuple[str, ...] = ()  # the names of rules
    dropped: tuple[str, ...] = ()
    grid: str = ""  # the name of a tiling other than the genre's own


@dataclass(frozen=True, eq=False, repr=False)
class Genre:
    """What a solver fills in, what a setter gives, and the rules between the two.

    One that differs a little from another is `dataclasses.replace` of it, with a slug of its own.
    """

    slug: str
    name: str
    answer: tuple[Layer, ...]
    clues: tuple[ClueKind, ...]
    rules: tuple[Rule[Any], ...]
    tiling: type[Grid] = SquareGrid
    derived: tuple[Derived, ...] = ()  # layers that follow from the answer, for rules to use
    options: Mapping[str, Callable[[Genre], Genre]] = field(default_factory=dict)
    chosen: tuple[str, ...] = ()  # the options that have been applied
    verified: bool = True  # false of the stand-ins for unknown rules, which have no example
    casual: bool = False  # a puzzle of observation, which a setter draws and no recipe makes
    parts: tuple[Part, ...] = ()  # of a hybrid
    variant: Variant | None = None  # its `slug` and `example` are then those of its first genre
    joint: str = ""  # the name of the rule that links its puzzles to others

    def with_options(self, names: Iterable[object]) -> Genre:
        """The genre as a puzzle with these options has it, in its rules and in their text."""
        wanted, genre = list(names), self
        for name in wanted:
            if not isinstance(name, str) or name not in self.options:
                known = (
                    f"Its options: {', '.join(self.options)}." if self.options else "It has none."
                )
                cause = f"{self.name} has no option {quoted(name)}. {known}"
                raise PuzzleError(cause, key=("options",))
        for name, change in self.options.items():
            if name in wanted and name not in self.chosen:
                genre = replace(change(genre), chosen=(*genre.chosen, name))
        return genre

    @property
    def rules_text(self) -> str:
        if self.variant and self.variant.grid:
            from solvers.combining.retiling import retold

            return retold(self._own_text, self.variant.grid)
        return self._own_text

    @property
    def _own_text(self) -> str:
        if self.parts:
            from solvers.combining.hybrids import paragraphs

            return "\n\n".join(paragraphs(self))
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

    @property
    def full_slug(self) -> str:
        """Unlike `slug`, it tells an organizer's hybrid or variant from its first genre."""
        combined, added, dropped, grid = self.variant or Variant()
        changes = [grid and f"on-{grid}", "variant" if added or dropped else ""]
        return "-".join([self.slug, *combined, *filter(None, changes)])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Genre):
            return NotImplemented
        return self._identity == other._identity

    @property
    def _identity(self) -> tuple[object, ...]:
        return self.slug, self.chosen, self.variant, self.joint

    def __reduce__(self) -> tuple[Any, ...]:
        from solvers.catalog import genre_named

        return genre_named, self._identity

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

    @property
    def rules_text(self) -> str:
        """The genre's rules, after any of the puzzle's own. Those may give the puzzle away."""
        return "\n\n".join([*self.clues("rules").values(), self.genre.rules_text])

    @cached_property
    def regions(self) -> tuple[tuple[str, ...], ...]:
        """The outlined regions, each with its cells in the grid's order."""
        numbers, regions = self.clues("regions"), dict[int, list[str]]()
        for cell in self.grid.cells:
            if cell in numbers:
                regions.setdefault(numbers[cell], []).append(cell)
        return tuple(map(tuple, regions.values()))

    @cached_property
    def _clues(self) -> dict[str, dict[str, Hashable]]:
        clues: dict[str, dict[str, Hashable]] = {}
        for key, place, clue in sorted(self.givens, key=itemgetter(0, 1)):
            clues.setdefault(key, {})[place] = clue
        return clues
