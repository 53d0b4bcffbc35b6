"""A genre's recipe, and the steps that it can take."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any

from solvers.answer import Answer, State
from solvers.generation.draft import Draft, Rejected, region_givens, require
from solvers.generation.lookahead import GUESSING, Difficulty, depth, within
from solvers.generation.repair import Change, ease, repair
from solvers.generation.sampling import EFFORT, random_answer, rivals
from solvers.generation.thinning import Weaker, thin
from solvers.grids.grid import Grid
from solvers.puzzle import Genre, Given, Puzzle
from solvers.rules.rule import Rule

# How much thinning may add to a draft that is already deeper than was wanted, by difficulty.
_LEEWAY = (0, 5, 15)
_EASING = 25  # steps after a repair
_DRAFTS = 5  # from which the sparsest is taken


@dataclass(frozen=True)
class Recipe:
    make: Callable[[Job], Draft | Puzzle]
    size: int = 10  # by default
    sizes: Sequence[int] = range(5, 13)  # beyond these, puzzles are too slow to make or too dull
    square: bool = False  # whether the rules need as many rows as columns
    attempts: int = 200
    choices: int = 3  # how many finished puzzles may be made in search of the wanted difficulty
    ceilings: tuple[int, int, int] = (3, 10, GUESSING + 5)  # the depths of easy, medium and hard
    deepest: int = GUESSING + 300  # a puzzle that is deeper is never handed out
    effort: int = EFFORT  # conflicts, after which a search is given up
    customs: Callable[[Genre], Genre] | None = None  # adds what solvers assume, for rating only

    def as_solved(self, draft: Draft) -> Draft:
        """The draft under the rules by which its depth is measured."""
        if self.customs is None:
            return draft
        return Draft(replace(draft.puzzle, genre=self.customs(draft.puzzle.genre)), draft.answer)

    def level(self, depth: int) -> Difficulty:
        if depth > self.deepest:
            return Difficulty.BEYOND
        return Difficulty(1 + sum(depth > ceiling for ceiling in self.ceilings[:2]))


@dataclass(frozen=True)
class Job:
    """One request for a puzzle. Each step raises Rejected if it fails."""

    genre: Genre
    recipe: Recipe
    rows: int
    columns: int
    difficulty: Difficulty
    random: Random
    own_grid: Grid | None = None  # in place of the plain one of this size

    @cached_property
    def grid(self) -> Grid:
        return self.own_grid or self.genre.tiling.read({"rows": self.rows, "columns": self.columns})

    @property
    def cells(self) -> Sequence[str]:
        """Those that a division is to fill. A subclass may keep some out, as black cells."""
        return self.grid.cells

    @property
    def ceiling(self) -> int:
        """The greatest depth of the wanted difficulty."""
        return self.recipe.ceilings[self.difficulty - 1]

    def blank(self, regions: Iterable[Iterable[str]] = (), givens: Iterable[Given] = ()) -> Puzzle:
        outlined = region_givens(self.grid, regions)
        return Puzzle(self.genre, self.grid, frozenset([*outlined, *givens]))

    def draft(self, answer: Answer) -> Draft:
        """An answer of the recipe's own making, with no clues yet."""
        return Draft(self.blank(), answer)

    def some(self, places: Iterable[str], share: float) -> list[str]:
        """This share of the places, in a random order."""
        places = list(places)
        return self.random.sample(places, round(share * len(places)))

    def answered(
        self,
        puzzle: Puzzle,
        shares: Mapping[State, float] | None = None,
        *,
        ignoring: tuple[type, ...] = (),
        adding: Iterable[Rule[Any]] = (),
    ) -> Draft:
        """The puzzle with a random solution, in which about these shares of places have a state.

        `ignoring` names the classes of rules that cannot hold until there are clues, and `adding`
        gives further rules that make for a better answer.
        """
        kept = (rule for rule in puzzle.genre.rules if not isinstance(rule.plain, ignoring))
        loose = replace(puzzle, genre=replace(puzzle.genre, rules=(*kept, *adding)))
        return Draft(puzzle, random_answer(loose, self.random, shares or {}, self.recipe.effort))

    def unique(self, draft: Draft) -> bool:
        return draft.valid and not rivals(draft, 1, self.recipe.effort)

    def deducible(self, draft: Draft) -> Draft:
        """The draft as it is, provided that it needs no nested guess or is to be hard."""
        if self.difficulty < Difficulty.HARD:
            plain = within(self.recipe.as_solved(draft), GUESSING - 1, self.recipe.effort)
            require(plain, "it needs guessing")
        return draft

    def sparsest(
        self, make: Callable[[], Draft], density: Callable[[Draft], float], enough: float
    ) -> Draft:
        """The first of a few deducible drafts that is no denser than `enough`, or else the best."""
        drafts: list[Draft] = []
        for _ in range(_DRAFTS):
            with suppress(Rejected):
                drafts.append(self.deducible(make()))
                if density(drafts[-1]) <= enough:
                    break
        require(drafts, "no draft comes through")
        return min(drafts, key=density)

    def repaired(self, draft: Draft, change: Change, *, steps: int = 100, count: int = 1) -> Draft:
        """Changed until it is unique, and then eased a little unless it is to be hard.

        With a `count` of 10, say, up to that many other solutions are counted, and a change that
        makes them more is undone. Steps are then slower, but do not wander.
        """
        effort = self.recipe.effort
        draft = repair(draft, change, self.random, steps, count, effort)
        if self.difficulty == Difficulty.EASY:
            return self.eased(draft, change, steps=_EASING)
        if self.difficulty == Difficulty.MEDIUM:
            return ease(draft, change, self.random, _EASING, GUESSING, effort)
        return draft

    def eased(self, draft: Draft, change: Change, *, steps: int = 60) -> Draft:
        """A unique draft, changed further where deduction of the wanted depth gets stuck."""
        return ease(draft, change, self.random, steps, self.ceiling, self.recipe.effort)

    def thinned(
        self,
        draft: Draft,
        keys: Collection[str] | None = None,
        *,
        staying: Callable[[Given], bool] = lambda given: False,
        weaker: Weaker | None = None,
    ) -> Draft:
        """A unique draft with as few clues as the difficulty allows.

        Each clue of the kinds in `keys`, by default all that a file may leave out, is dropped, or
        failing that made `ClueKind.vaguer`. One that is `staying`, like a wall with a number, is
        only made vaguer. Or else `weaker(given)` lists what to try for it, with None for no clue.
        """
        kinds = {kind.key: kind for kind in self.genre.clues}
        keys = [key for key, kind in kinds.items() if not kind.required] if keys is None else keys

        def usual(given: Given) -> list[Hashable | None]:
            return [*([] if staying(given) else [None]), *kinds[given[0]].vaguer(given[2])]

        require(draft.valid, "the answer does not solve the draft")
        if (start := depth(draft, effort=self.recipe.effort)) is None:
            raise Rejected("even all the clues allow another solution")
        require(start <= self.recipe.deepest, "even all the clues leave deep guessing")
        ceiling = max(self.ceiling, min(start + _LEEWAY[self.difficulty - 1], self.recipe.deepest))
        givens = [(key, *each) for key in keys for each in draft.puzzle.clues(key).items()]
        thinner = thin(draft, givens, weaker or usual, ceiling, self.recipe.effort, self.random)
        # The fewest clues may still be too easy for a hard puzzle, so that is left to be rated.
        return replace(thinner, steered=self.difficulty < Difficulty.HARD or ceiling > self.ceiling)
