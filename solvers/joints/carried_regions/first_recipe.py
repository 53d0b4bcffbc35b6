"""The first puzzle, whose regions must be fit to be placed in small grids."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from string import ascii_uppercase

from solvers.catalog.divisions.sketches import regions_of
from solvers.catalog.partitions import COUNTRIES
from solvers.catalog.partitions.recipes import clued_countries
from solvers.clues.margins import Margins
from solvers.errors import PuzzleError
from solvers.generation import (
    Difficulty,
    Doubt,
    Draft,
    Job,
    Rejected,
    grown_regions,
    moved_cell,
    require,
)
from solvers.generation.generator import recipe_of
from solvers.generation.lookahead import GUESSING, depth, within
from solvers.generation.repair import Change
from solvers.grids.grid import Grid
from solvers.joints.carried_regions.middle_recipe import difficulty_of
from solvers.joints.rule import Slot
from solvers.rules.jigsaw import piece_of

REGIONS = 4

_SIDE = 7
_AREAS = range(9, 16)
_WIDEST = 5
_GAPS = 3  # in a region's box, at least
_MOVES = 600
_ATTEMPTS = 500
_PROMISING = GUESSING + 100  # a depth from which easing is worth while
_EASING = 400  # steps, most of which end at once
_DEAD_ENDS = 25  # that a search of the finished puzzle may meet


def _awkwardness(grid: Grid, regions: Sequence[Sequence[str]]) -> int:
    """It is 0 if the regions differ, and none is too large, too small or too plain."""
    pieces = [piece_of(grid, tuple(region)) for region in regions]
    found = len(pieces) - len(set(pieces))
    for piece, area in zip(pieces, map(len, regions), strict=True):
        height, width = len(piece), len(piece[0])
        excesses = height - _WIDEST, width - _WIDEST, _GAPS - (height * width - area)
        found += sum(max(0, n) for n in (*excesses, _AREAS[0] - area, area - _AREAS[-1]))
    return found


def _layout(grid: Grid, random: Random) -> list[list[str]]:
    regions = grown_regions(grid, random, zip(random.sample(grid.cells, REGIONS)), uneven=0)
    least = _awkwardness(grid, regions)
    for _ in range(_MOVES):
        with suppress(Rejected):
            moved = moved_cell(grid, random, regions, random.choice(grid.cells))
            if (now := _awkwardness(grid, moved)) <= least:
                regions, least = moved, now
    require(not least, "a region is awkward")
    return regions


class _Careful(Job):
    """Few large regions tend to need guessing, so changes go on while they make that less."""

    def repaired(self, draft: Draft, change: Change, *, steps: int = 100, count: int = 1) -> Draft:
        def careful(draft: Draft, doubt: Doubt) -> Draft:
            changed = change(draft, doubt)
            assert isinstance(changed, Draft)
            require(not _awkwardness(self.grid, regions_of(changed)))
            return changed

        effort, cells = self.recipe.effort, self.grid.cells
        draft = super().repaired(draft, careful, steps=steps, count=count)
        least = depth(draft, GUESSING, effort) or GUESSING
        require(least <= _PROMISING, "it needs deep guessing")
        for _ in range(_EASING):
            if least <= GUESSING:
                break
            with suppress(Rejected):
                changed = careful(draft, Doubt(self.random.choice(cells), None, self.random))
                if changed.valid and (now := depth(changed, GUESSING, effort)) and now <= least:
                    draft, least = changed, now
        require(least <= GUESSING + _DEAD_ENDS, "it needs deep guessing")
        return draft


def first_for(slot: Slot, wanted: Sequence[str], random: Random) -> Draft:
    """With a region for each of the wanted letters, and with spare ones if those are few."""
    letters = "".join(dict.fromkeys([*wanted, *ascii_uppercase]))[:REGIONS]
    recipe = recipe_of(COUNTRIES)
    job = _Careful(COUNTRIES, recipe, _SIDE, _SIDE, difficulty_of(slot.points), random)
    ceiling = GUESSING + _DEAD_ENDS * (job.difficulty is Difficulty.HARD)
    for _ in range(_ATTEMPTS):
        with suppress(Rejected):
            draft = clued_countries(job, letters, _layout(job.grid, random))
            for place in random.sample(list(job.grid.lane_at), len(job.grid.lane_at)):
                fewer = draft.with_clues({place: None}, Margins.key)
                with suppress(Rejected):
                    draft = fewer if within(fewer, ceiling, recipe.effort) else draft
            return draft
    raise PuzzleError(f"No {COUNTRIES.name} was found for {slot.slug}. Try another seed.")
