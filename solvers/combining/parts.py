"""A genre within a hybrid, and its rules as they apply there."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

from solvers.answer import Answer
from solvers.candidates import Candidates, Narrowed
from solvers.clues.forms import BLOCK, Clue, Form
from solvers.clues.inside import Inside
from solvers.clues.margins import Margins
from solvers.combining.tags import Tagged
from solvers.grids.grid import Grid
from solvers.puzzle import Genre, Given, Puzzle
from solvers.rules.derived import Derived
from solvers.rules.rule import DirectRule, Rule, Violation
from solvers.sat.unknowns import Unknowns

WITH_FORMS = (Inside, Margins)
BLOCKED = Clue(BLOCK.symbol)


@dataclass(frozen=True, eq=False)
class Part:
    """`styles` maps a form of the genre to its form in the hybrid, or to None to leave it out.

    Any other form stays as it is, and is shared with each part that has it too.
    """

    genre: Genre
    styles: Mapping[Form, Form | None] = field(default_factory=dict)
    called: str = ""  # its clues in the rules' text, such as "numbers in boxes"
    others: Clue | None = None  # what it takes another part's clue in a cell for, if anything
    without: tuple[type | Rule[Any], ...] = ()  # rules, or classes of rules, that do not apply
    note: str = ""  # follows its rules, in place of its remarks on how clues are written
    blocks: tuple[Form, ...] = ()  # other parts' forms that it takes for a blocked cell
    independent: bool = False  # it was not made with the others, and shares no clauses with them

    @cached_property
    def rules(self) -> tuple[Rule[Any], ...]:
        classes = tuple(each for each in self.without if isinstance(each, type))
        rules = self.genre.rules
        return tuple(r for r in rules if r not in self.without and not isinstance(r, classes))

    @cached_property
    def forms(self) -> dict[str, list[tuple[Form, Form]]]:
        """By the key of each kind of clue that has forms: its own, each with the hybrid's."""
        return {
            kind.key: [(own, form) for own in kind.forms if (form := self.styles.get(own, own))]
            for kind in self.genre.clues
            if isinstance(kind, WITH_FORMS)
        }

    @property
    def heading(self) -> str:
        return f"{self.genre.name} ({self.called})" if self.called else self.genre.name

    def view(self, puzzle: Puzzle) -> Puzzle:
        """A puzzle of the hybrid as one of this part's genre."""
        return _view(self, puzzle.grid, puzzle.givens)

    def own(self, key: str, clue: Any) -> Any:
        """A clue of the hybrid as this genre writes it; None if it is another part's."""
        if key not in self.forms:
            return clue if any(kind.key == key for kind in self.genre.clues) else None
        fitting = (_respelt(clue, form, own) for own, form in self.forms[key] if form.fits(clue))
        return next(fitting, None)

    def shown(self, key: str, clue: Any) -> Any:
        """A clue of this genre as the hybrid writes it; None if it is left out."""
        if key not in self.forms:
            return clue
        fitting = (_respelt(clue, own, form) for own, form in self.forms[key] if own.fits(clue))
        return next(fitting, None)


def _respelt(clue: Clue, old: Form, new: Form) -> Clue:
    if isinstance(old, Tagged):
        return old.untagged(clue)
    if isinstance(new, Tagged):
        return new.tagged(clue)
    return replace(clue, symbol=new.symbol + clue.symbol.removeprefix(old.symbol))


@lru_cache(maxsize=16)
def _view(part: Part, grid: Grid, givens: frozenset[Given]) -> Puzzle:
    def seen(key: str, clue: Any) -> Hashable:
        own: Hashable = part.own(key, clue)
        if own is not None or key != "cells":
            return own
        return BLOCKED if any(form.fits(clue) for form in part.blocks) else part.others

    each = ((key, place, seen(key, clue)) for key, place, clue in givens)
    return Puzzle(part.genre, grid, frozenset(given for given in each if given[2] is not None))


@dataclass(frozen=True)
class Borrowed(Rule[Any]):
    """A rule of one or more parts, which it applies to the puzzle as each of them sees it."""

    rule: Rule[Any]
    owners: tuple[Part, ...]

    @property
    def text(self) -> str:
        return self.rule.text

    @property
    def plain(self) -> Rule[Any]:
        return self.rule.plain

    def parts(self, puzzle: Puzzle) -> Iterable[Any]:
        """Each is a part of the rule, and the owner whose helper variables it uses, if any."""
        if self.owners[0].independent and self.plain.needs is None:
            return [(part, o) for o in self.owners for part in self.rule.parts(o.view(puzzle))]
        views = {owner.view(puzzle).givens: owner for owner in reversed(self.owners)}
        found = [
            (part, owner if owner.independent else None)
            for owner in reversed(views.values())
            for part in self.rule.parts(owner.view(puzzle))
        ]
        return dict(found).items() if len(views) > 1 else found

    def check(self, part: Any, answer: Answer) -> Iterator[Violation]:
        return self.rule.check(part[0], answer)

    def encode(self, part: Any, unknowns: Unknowns) -> None:
        with unknowns.apart(part[1]):
            self.rule.encode(part[0], unknowns)

    def cuts(self, part: Any, unknowns: Unknowns, answer: Answer) -> Iterable[list[int]]:
        with unknowns.apart(part[1]):
            return list(self.rule.cuts(part[0], unknowns, answer))

    def clues(self, grid: Grid, answer: Answer) -> Iterator[Given]:
        for key, place, clue in self.rule.clues(grid, answer):
            if (shown := self.owners[0].shown(key, clue)) is not None:
                yield key, place, shown

    def remeasure(
        self, puzzle: Puzzle, key: str, place: str, clue: Clue, answer: Answer
    ) -> Clue | None:
        for owner in self.owners:
            if (own := owner.own(key, clue)) is not None:
                found = self.rule.remeasure(owner.view(puzzle), key, place, own, answer)
                shown: Clue | None = found and owner.shown(key, found)
                return shown
        return None


@dataclass(frozen=True)
class _BorrowedDirect(Borrowed, DirectRule[Any]):
    rule: DirectRule[Any]

    def scope(self, part: Any) -> tuple[str, Sequence[str]]:
        return self.rule.scope(part[0])

    def narrow(self, part: Any, candidates: Candidates) -> Narrowed:
        return self.rule.narrow(part[0], candidates)


def borrowed(rule: Rule[Any], owners: Iterable[Part]) -> Borrowed:
    if isinstance(rule, DirectRule):
        return _BorrowedDirect(rule, tuple(owners))
    return Borrowed(rule, tuple(owners))


class BorrowedLayer(Derived):
    """A derived layer, as it follows from the puzzle that one part sees."""

    def __init__(self, layer: Derived, part: Part) -> None:
        self.name, self.plain, self._part = layer.name, layer, part

    def derive(self, puzzle: Puzzle, answer: Answer) -> Mapping[str, bool]:
        return self.plain.derive(self._part.view(puzzle), answer)

    def define(self, puzzle: Puzzle, unknowns: Unknowns) -> Mapping[str, int]:
        return self.plain.define(self._part.view(puzzle), unknowns)
