"""Thinning for clues that go in pairs or in a list."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from solvers.generation.draft import Draft, Rejected, require
from solvers.generation.job import Job
from solvers.generation.lookahead import depth

T = TypeVar("T")


def pared(job: Job, items: Sequence[T], build: Callable[[list[T]], Draft]) -> Draft:
    """Built from as few of the items as the difficulty allows. Earlier ones are dropped first."""

    def acceptable(kept: list[T]) -> bool:
        with suppress(Rejected):
            found = depth(build(kept), job.ceiling, job.recipe.effort)
            return found is not None and found <= job.ceiling
        return False

    kept = list(items)
    require(acceptable(kept), "even all the clues are not enough")
    for item in items:
        if acceptable(fewer := [each for each in kept if each != item]):
            kept = fewer
    return build(kept)
