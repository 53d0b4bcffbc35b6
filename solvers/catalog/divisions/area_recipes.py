"""How Fillomino and its kin are generated."""

from collections.abc import Iterable

from solvers.catalog.divisions import areas
from solvers.catalog.divisions.forms import GREY, RING
from solvers.catalog.divisions.sketches import divided, extra, lawful, regions_of, sparse, tiled
from solvers.clues.cells import unblocked, unclued
from solvers.clues.forms import BLOCK, Clue
from solvers.generation import Doubt, Draft, Job, Recipe, random_regions
from solvers.generation.lookahead import GUESSING
from solvers.generation.packing import Tile, among, growing, packed
from solvers.generation.repair import repair
from solvers.notation.lines import BORDERED
from solvers.rules.region_snakes import ways_on
from solvers.rules.region_symmetry import symmetric_tiles


def fillomino(job: Job) -> Draft:
    grid, sizes = job.grid, (1, 2, 3, 3, 4, 4, 5, 5, 6, 7)
    regions = random_regions(grid, job.random, sizes)
    for _ in range(200):
        home = {cell: region for region in regions for cell in region}
        pairs = ((home[one], home[other]) for one, other in grid.links.ends.values())
        if not (twins := [(a, b) for a, b in pairs if a is not b and len(a) == len(b)]):
            break
        one, other = job.random.choice(twins)
        third = home[job.random.choice(grid.neighbours[job.random.choice(one)])]
        cells = dict.fromkeys([*one, *other, *third])
        regions = [region for region in regions if region[0] not in cells]
        regions += random_regions(grid, job.random, sizes, cells)
    return job.thinned(divided(job, regions).measured(grid.cells), ["cells"])


def _sparse(job: Job, full: Draft) -> Draft:
    """One clue of each sort stays: the largest, so that the solver labels areas up to it."""
    clues = [(key, *each) for key in ("cells", "edges") for each in full.puzzle.clues(key).items()]
    job.random.shuffle(clues)
    largest = {(g[0], g[2].symbol): g for g in sorted(clues, key=lambda g: g[2].number or 0)}
    holes = (given for given in clues if given[2].symbol == BLOCK.symbol)
    bare = full.with_givens([*largest.values(), *holes])
    return sparse(job, bare, extra(full, bare))


def _with_parts(job: Job, draft: Draft, share: float) -> Draft:
    """In this share of the cells, a circle or grey takes the place of the number."""
    parts = {
        cell: Clue((RING if len(ways_on(job.grid, cell, region)) == 1 else GREY).symbol)
        for region in regions_of(draft)
        for cell in job.some(region, share)
    }
    return draft.with_clues(parts)


def _with_sums(job: Job, draft: Draft, share: float) -> Draft:
    """Only between empty cells, so that no clue runs into another."""
    cells = set(unclued(draft.puzzle))
    edges = (edge for edge in draft.cells(BORDERED) if cells.issuperset(job.grid.beside[edge]))
    return draft.measured(job.some(edges, share), key="edges")


def symmetry_area(job: Job) -> Draft:
    sizes = (1, 2, 3, 4, 4, 5, 5, 6, 6, 6, 7, 7)
    draft = tiled(job, among(symmetric_tiles(job.grid, 7), job.random, sizes))
    return _sparse(job, draft.measured(job.grid.cells))


def snake_pit(job: Job) -> Draft:
    draft = tiled(job, growing(job.grid, job.random, (2, 3, 4, 4, 5, 5, 6, 6, 7), at_tip=True))
    return _sparse(job, _with_parts(job, draft.measured(job.grid.cells), 0.3))


def wafusuma(job: Job) -> Draft:
    draft = tiled(job, growing(job.grid, job.random, (1, 2, 2, 3, 3, 4, 4, 5)))
    return _sparse(job, _with_sums(job, draft, 1))


def subomino(job: Job) -> Draft:
    """Equal areas may lie side by side, so even a number in every cell can leave a doubt."""
    grid, offer = job.grid, growing(job.grid, job.random, (2, 3, 3, 3, 4, 4, 4, 5, 5, 6))

    def laid(kept: Iterable[Tile]) -> Draft:
        tiles = packed(grid, job.random, offer, lawful(job), kept=kept)
        return divided(job, tiles).measured(grid.cells)

    def change(draft: Draft, doubt: Doubt) -> Draft:
        near = set(grid.touching[doubt.cell])
        return laid(region for region in regions_of(draft) if near.isdisjoint(region))

    full = repair(laid([]), change, job.random, 20, 1, job.recipe.effort)
    return sparse(job, full.without(), extra(full, full.without()))


def hybrid_symmetry_area(job: Job) -> Draft:
    """Hardly any whole rectangle can be divided under all these rules, so some cells are black."""
    grid, suits = job.grid, lawful(job)
    snakes = (tile for tile in symmetric_tiles(grid, 7) if suits(tile, {}))
    offer = among(snakes, job.random, (2, 3, 4, 4, 5, 5, 6, 6, 7))
    draft = divided(job, packed(grid, job.random, offer, suits, gaps=len(grid.cells) // 7))
    numbered = draft.measured(job.some(unblocked(draft.puzzle), 0.3))
    return _sparse(job, _with_sums(job, _with_parts(job, numbered, 0.25), 1))


RECIPES = {
    areas.FILLOMINO: Recipe(fillomino, ceilings=(6, GUESSING + 10, GUESSING + 60)),
    areas.SYMMETRY_AREA: Recipe(symmetry_area, sizes=range(5, 11)),
    areas.SNAKE_PIT: Recipe(snake_pit, ceilings=(6, 20, GUESSING)),
    areas.WAFUSUMA: Recipe(wafusuma, ceilings=(6, 20, GUESSING)),
    areas.SUBOMINO: Recipe(subomino, size=8, sizes=range(5, 11), ceilings=(6, 20, GUESSING)),
    areas.HYBRID_SYMMETRY_AREA: Recipe(hybrid_symmetry_area, size=8, sizes=range(5, 9)),
}
