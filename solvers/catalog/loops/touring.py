"""How loops that tour regions are generated."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from itertools import groupby

from solvers.catalog.loops import hybrids, tours
from solvers.catalog.loops.glyphs import MOON, SUN
from solvers.catalog.loops.sketches import (
    EVEN,
    blocked_off,
    full_tour,
    nudged_or_redrawn,
    settled,
    sweeping_loop,
    thinned_to_every_genre,
    winding_loop,
)
from solvers.catalog.loops.stretches import cut_up, in_order, paired, with_surroundings
from solvers.clues.forms import BLACK_CIRCLE, WHITE_CIRCLE, Clue
from solvers.generation import (
    Doubt,
    Draft,
    Job,
    Recipe,
    grown_regions,
    random_regions,
    require,
    shift_border,
)
from solvers.generation.repair import shift_border_freely
from solvers.generation.sampling import nearest
from solvers.puzzle import Given, Puzzle
from solvers.rules.derived import TURNING, VISITED

_STYLES = ("", WHITE_CIRCLE.symbol, BLACK_CIRCLE.symbol)


def _numbered_regions(job: Job, draft: Draft) -> Draft:
    return job.thinned(settled(job, draft, Draft.measured_in_regions, nudged_or_redrawn))


def country_road(job: Job) -> Draft:
    draft = winding_loop(job, 0.75)
    stretches = cut_up(in_order(draft), job.random, range(2, 7))
    return _numbered_regions(job, draft.with_regions(with_surroundings(job, stretches)))


def _through_regions(job: Job, sizes: range) -> Draft:
    return full_tour(job, random_regions(job.grid, job.random, sizes))


def detour(job: Job) -> Draft:
    return _numbered_regions(job, _through_regions(job, range(2, 7)))


def maxi_loop(job: Job) -> Draft:
    return _numbered_regions(job, _through_regions(job, range(3, 8)))


def rail_pool(job: Job) -> Draft:
    def vaguer(given: Given) -> list[Hashable | None]:
        clue = given[2]
        assert isinstance(clue, Clue)
        kept = job.random.sample(clue.numbers, len(clue.numbers) - 1)
        return [None, Clue(numbers=(*(n for n in clue.numbers if n in kept), None))]

    draft = _through_regions(job, range(2, 7))
    draft = settled(job, draft, Draft.measured_in_regions, nudged_or_redrawn)
    return job.thinned(draft, weaker=vaguer)


def all_or_nothing(job: Job) -> Draft:
    """Stretches of a loop are regions, and so are the patches that it leaves out."""

    def changed(draft: Draft, doubt: Doubt) -> Draft | Puzzle:
        if job.random.random() < 0.5:
            return shift_border_freely(draft, doubt, range(1, 14))
        near = {doubt.cell, job.random.choice(job.grid.neighbours[doubt.cell])}
        kept = [cells for cells in draft.puzzle.regions if near.isdisjoint(cells)]
        return laid(draft, kept)

    def laid(draft: Draft, kept: list[tuple[str, ...]]) -> Draft:
        taken, regions = {cell for cells in kept for cell in cells}, [*map(list, kept)]
        for fixed, cells in groupby(in_order(draft), taken.__contains__):
            if not fixed:
                regions += cut_up(list(cells), job.random, range(3, 10))
        missed = (cell for cell in draft.outside(VISITED) if cell not in taken)
        return draft.with_regions([*regions, *job.grid.groups(missed)])

    draft = job.repaired(laid(winding_loop(job, 0.8), []), changed)
    require(draft.share(VISITED) <= 0.94, "too little is left out")
    return draft


def dotchi_loop(job: Job) -> Draft:
    def circled(draft: Draft) -> Draft:
        clues = dict.fromkeys(draft.outside(VISITED), Clue(BLACK_CIRCLE.symbol))
        for region in draft.puzzle.regions:
            turns = [cell for cell in region if TURNING.holds(draft.whole, cell)]
            straights = [cell for cell in region if cell not in turns and cell not in clues]
            alike = turns if len(turns) > len(straights) else straights
            clues |= dict.fromkeys(alike, Clue(WHITE_CIRCLE.symbol))
        return draft.without().with_clues(clues)

    def make() -> Draft:
        """The longer the loop, the more circles it takes to settle it."""
        regions = random_regions(job.grid, job.random, range(8, 16))
        draft = winding_loop(job, 0.56).with_regions(regions)
        return job.thinned(settled(job, draft, circled, nudged_or_redrawn))

    return job.sparsest(make, lambda d: len(d.puzzle.clues("cells")) / len(d.grid.cells), 0.39)


def _regrouped(job: Job, draft: Draft, doubt: Doubt) -> Draft:
    if doubt.random.random() < 0.8:
        return shift_border(draft, doubt)
    near = {doubt.cell, doubt.random.choice(job.grid.neighbours[doubt.cell])}
    kept = [list(cells) for cells in draft.puzzle.regions if near.isdisjoint(cells)]
    loose = [[c] for cells in draft.puzzle.regions if not near.isdisjoint(cells) for c in cells]
    return draft.with_regions(paired(job, in_order(draft), [*kept, *loose]))


def double_back(job: Job) -> Draft:
    draft = blocked_off(winding_loop(job, 0.92))
    cells = in_order(draft)
    regions = paired(job, cells, cut_up(cells, job.random, range(1, 5)))
    return job.repaired(draft.with_regions(regions), partial(_regrouped, job))


def moon_or_sun(job: Job) -> Draft:
    def lit(draft: Draft) -> Draft:
        region = draft.puzzle.clues("regions")
        tour = list(dict.fromkeys(region[cell] for cell in in_order(draft)))
        require(len(tour) == len(draft.puzzle.regions), "the loop misses a region")
        kinds = {c: tour.index(n) + VISITED.holds(draft.whole, c) for c, n in region.items()}
        return draft.with_clues({c: Clue((MOON, SUN)[n % 2].symbol) for c, n in kinds.items()})

    draft = winding_loop(job, 0.75)
    stretches = cut_up(in_order(draft), job.random, range(3, 8))
    require(len(stretches) % 2 == 0, "an odd number of regions cannot alternate")
    draft = draft.with_regions(grown_regions(job.grid, job.random, stretches))
    return job.thinned(settled(job, draft, lit, nudged_or_redrawn))


def four_tours(job: Job) -> Draft:
    def clued(draft: Draft) -> Draft:
        draft = draft.without()
        for index, cells in enumerate(draft.puzzle.regions):
            for cell, symbol in zip(cells, (_STYLES * 2)[index % 3 : index % 3 + 3], strict=False):
                draft = draft.measured([cell], Clue(symbol, (0,)))
        return draft

    plain = replace(job.blank(), genre=tours.DETOUR)
    draft = job.draft(nearest(plain, sweeping_loop(job, 1).answer).answer)
    cells = in_order(draft)
    draft = draft.with_regions(paired(job, cells, cut_up(cells, job.random, range(2, 6))))
    return thinned_to_every_genre(job, settled(job, draft, clued, partial(_regrouped, job)))


RECIPES = {
    tours.COUNTRY_ROAD: Recipe(country_road),
    tours.DETOUR: Recipe(detour, sizes=EVEN),
    tours.DOTCHI_LOOP: Recipe(dotchi_loop),
    tours.DOUBLE_BACK: Recipe(double_back),
    tours.MOON_OR_SUN: Recipe(moon_or_sun),
    tours.RAIL_POOL: Recipe(rail_pool, sizes=EVEN),
    tours.MAXI_LOOP: Recipe(maxi_loop, sizes=EVEN),
    tours.ALL_OR_NOTHING: Recipe(all_or_nothing),
    hybrids.RAIL_POOL: Recipe(four_tours, size=8, sizes=EVEN[1:]),
}
