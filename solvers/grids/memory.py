"""What has been worked out about a grid is kept with it, and so is freed with it."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple

from solvers.grids.grid import Grid

T = TypeVar("T")
More = TypeVarTuple("More")

_MOST_KEPT = 4096  # results of one function for one grid; then it starts afresh


def per_grid(work: Callable[[Grid, *More], T]) -> Callable[[Grid, *More], T]:
    """Like `lru_cache`, which would keep the grid, and all its geometry, however large it is."""
    name = f"{work.__module__}.{work.__qualname__}"

    @wraps(work)
    def remembered(grid: Grid, *more: *More) -> T:
        found: T
        try:
            found = grid.__dict__[name][more]
            return found
        except KeyError:
            known = grid.__dict__.setdefault(name, {})
        if len(known) >= _MOST_KEPT:
            known.clear()
        found = known[more] = work(grid, *more)
        return found

    return remembered
