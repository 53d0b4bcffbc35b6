"""What every rule must be able to do."""

import re
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from solvers.answer import Answer, State
from solvers.candidates import Candidates, Narrowed
from solvers.clues.forms import Clue
from solvers.grids.grid import Grid
from solvers.puzzle import Given, Puzzle
from solvers.sat.unknowns import Unknowns

Part = TypeVar("Part", bound=Hashable)


@dataclass(frozen=True)
class Violation:
    rule: str
    message: str
    places: tuple[str, ...]


class Rule(ABC, Generic[Part]):
    """A sentence of a rulebook.

    A rule applies to a puzzle in parts, each what a person looks at in one go: one clue, say.
    `check` and `encode` share no logic, so that each tests the other.

    An organizer may drop a rule by its `slug`, but only where it and the rules that stay have
    declared their `needs`.
    """

    naming: ClassVar[str] = ""  # of `slug`, with fields in braces; by default from the class
    # The classes of rule without which this one's text, check or clauses would be wrong, if its
    # genre has them. An `essential` rule goes without saying. None stands for every rule.
    needs: ClassVar[tuple[type, ...] | None] = None
    essential: ClassVar[bool] = False  # it says what an answer is, and is never dropped
    implied: ClassVar[bool] = False  # it only speeds up the search, and goes with its `needs`

    @property
    def slug(self) -> str:
        """Its name in puzzle files, which must not change once it is released."""
        fields = {
            key: value.name if isinstance(value, State) else getattr(value, "__name__", value)
            for key, value in vars(self).items()
        }
        words = re.sub("(?<=.)(?=[A-Z])", " ", type(self).__name__)
        naming = self.naming or ("{state} " if "state" in fields else "") + words
        return "-".join(re.findall("[a-z0-9]+", naming.format_map(fields).lower()))

    @property
    @abstractmethod
    def text(self) -> str: ...

    @property
    def plain(self) -> "Rule[Any]":
        """The rule itself; or, in a hybrid, the one that it borrows."""
        return self

    @property
    def direct(self) -> "DirectRule[Any] | None":
        """The rule itself, if it is direct. Asking `isinstance` is slow for each new class."""
        return None

    @abstractmethod
    def parts(self, puzzle: Puzzle) -> Iterable[Part]: ...

    @abstractmethod
    def check(self, part: Part, answer: Answer) -> Iterator[Violation]: ...

    @abstractmethod
    def encode(self, part: Part, unknowns: Unknowns) -> None:
        """Add clauses that every solution satisfies. If they allow more, `cuts` makes up for it.

        They may rely on this rule's other parts, since a rule is kept or dropped whole.
        """

    def cuts(self, part: Part, unknowns: Unknowns, answer: Answer) -> Iterable[list[int]]:
        """Clauses that every solution satisfies and this answer, if it is wrong, does not."""
        return ()

    def clues(self, grid: Grid, answer: Answer) -> Iterable[Given]:
        """Every clue that this rule could give about an answer."""
        return ()

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        """This clue with the numbers that make it true of the answer; None if it is not ours."""
        return None


class DirectRule(Rule[Part]):
    """A rule that can also draw its conclusions without a SAT solver, which is much faster."""

    @property
    def direct(self) -> "DirectRule[Any]":
        return self

    @abstractmethod
    def scope(self, part: Part) -> tuple[str, Sequence[str]]:
        """The layer and the places that the part is about."""

    @abstractmethod
    def narrow(self, part: Part, candidates: Candidates) -> Narrowed:
        """Rule out every value that this part alone makes impossible, or raise Contradiction.

        A part whose scope ends up settled is encoded only if an answer then fails its check.
        """


class WholeBoard(Rule[Puzzle]):
    """Its one part is the puzzle."""

    def parts(self, puzzle: Puzzle) -> list[Puzzle]:
        return [puzzle]


class WholeGrid(Rule[Grid]):
    """Its one part is the grid, since it reads no clue."""

    def parts(self, puzzle: Puzzle) -> list[Grid]:
        return [puzzle.grid]


class Shortcut(Rule[Part]):
    """Its clauses follow from the rules that it `needs`, so it has no text and rejects nothing."""

    implied = True
    text = ""

    def check(self, part: Part, answer: Answer) -> Iterator[Violation]:
        return iter(())


class Worded:
    """For a rule that each genre words for itself. It declares `wording` among its fields."""

    wording: str

    @property
    def text(self) -> str:
        return self.wording
