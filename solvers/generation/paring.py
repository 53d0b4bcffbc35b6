"""Entries of an answer as givens, and thinning for clues that go in pairs or in a list."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import TypeVar

from solvers.clues.forms import Clue
from solvers.generation.draft import Draft, Rejected, require
from solvers.generation.job import Job
from solvers.generation.lookahead import depth
from solvers.notation.characters import VACANT
from solvers.notation.entries import CELLS

T = TypeVar("T")


def with_entries(draft: Draft, cells: Iterable[str] | None = None) -> Draft:
    """With the number or letter of each of these cells given; by default, of every cell."""
    values = draft.answer[CELLS]
    entries = ((cell, values[cell]) for cell in (values if cells is None else cells))
    return draft.with_clues(
        {c: Clue(v) if isinstance(v, str) else Clue("", (v,)) for c, v in entries if v != VACANT}
    )


def pared(job: Job, items: Sequence[T], build: Callable[[list[T]], Draft]) -> Draft:
    """Built from as few of the items as the difficulty allows. Earlier ones are dropped first."""
    ceiling = job.recipe.ceilings[job.difficulty - 1]

    def acceptable(kept: list[T]) -> bool:
        with suppress(Rejected):
            found = depth(build(kept), ceiling, job.recipe.effort)
            return found is not None and found <= ceiling
        return False

    kept = list(items)
    require(acceptable(kept), "even all the clues are not enough")
    for item in items:
        if acceptable(fewer := [each for each in kept if each != item]):
            kept = fewer
    return build(kept)
